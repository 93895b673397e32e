# shellcheck shell=sh disable=SC2034,SC2154
# What ./warden and scripts/build share. Needs $root.
#
# Each build has a folder of its own, whose files never change, so that a rebuild cannot disturb a
# running server. The file "current" names the newest, and is as old as the start of its build.

. "$root/scripts/jdk.sh"
builds=$root/target/builds

# Sets $jar and $cache; fails if there is no build, or a source is newer than it.
find_build() {
  [ -f "$builds/current" ] && read -r build <"$builds/current" || return 1
  jar=$builds/$build/luau-warden.jar
  # An AOT cache fits one jar and one JDK.
  cache=$builds/$build/$jdk_build.aot
  # Folders are compared too, which catches a deleted file.
  [ -f "$jar" ] && [ -z "$(find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main \
    "$root/scripts" "$root"/connector/*/*.luau -newer "$builds/current" -print -quit)" ]
}

# Replaces this shell with a JVM. An AOT cache needs the same flags when it is made and used.
# The JVM decodes arguments and file names by the locale.
exec_java() {
  exec env LC_ALL=C.UTF-8 "$JAVA_HOME/bin/java" "@$root/scripts/jvm.options" -cp "$jar" "$@"
}
