# shellcheck shell=sh disable=SC2034
# Puts the tools for the connector that .ci/run has installed on the PATH, behind the user's own.
# They are kept outside the checkout, since Lune takes minutes to build.

connector_tools=${XDG_CACHE_HOME:-$HOME/.cache}/luau-warden/tools
for tool in lune stylua selene typecheck; do
  PATH=$PATH:$connector_tools/$tool/bin
done
export PATH
