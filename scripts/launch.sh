# shellcheck shell=sh disable=SC2015,SC2034,SC2154
# What ./warden, scripts/build and scripts/archive share. Needs $root.
# launcher/Builds.java describes the folder of builds.

# The JVM decodes arguments and file names by the locale.
exec_java() { exec env LC_ALL=C.UTF-8 "$JAVA_HOME/bin/java" "$@"; }

# Sets $build, $jar and $cache; fails if there is no build.
find_build() {
  [ -f "$builds/current" ] && read -r build <"$builds/current" || return 1
  jar=$builds/$build/luau-warden.jar
  # An AOT cache fits one jar and one JDK.
  cache=$builds/$build/$jdk_build.aot
  [ -f "$jar" ]
}

# Builds what is missing or stale, and then does as find_build.
if [ -f "$root/lib/current" ]; then
  JAVA_HOME=$root/runtime jdk_build=runtime builds=$root/lib
  require_build() {
    find_build && [ -f "$cache" ] || prepare -cp "$builds/$build/launcher" Prepare || true
  }
else
  . "$root/scripts/jdk.sh"
  require_jdk
  builds=$root/target/builds
  require_build() {
    # launcher/Freshness.java has the same list.
    find_build && [ -f "$cache" ] && [ -z "$(find "$root/pom.xml" "$root"/*/pom.xml \
      "$root"/*/src/main "$root/scripts" "$root"/connector/*/*.luau \
      -newer "$builds/current" -print -quit)" ] || prepare "$root/scripts/launcher/Prepare.java"
  }
fi

# stdin and stdout belong to the protocol. A source that changes meanwhile waits for the next launch.
prepare() {
  (exec_java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "$@" "$root" "$jdk_build.aot") \
    </dev/null >&2 && find_build
}
