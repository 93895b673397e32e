# shellcheck shell=sh disable=SC2154
# What the commands that use Node.js share. Needs $root.

# Whether Node.js is new enough for the MCP conformance suite.
node_is_current() {
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 22 ]
}

# Installs the npm packages, and builds ahead, so that no start-up timeout has to cover the build.
prepare_interop() {
  installed=$root/interop/node_modules/.package-lock.json
  if [ ! -f "$installed" ] || [ -n "$(find "$root/interop/package-lock.json" -newer "$installed")" ]; then
    npm --prefix "$root/interop" ci >&2
  fi
  "$root/scripts/build"
}
