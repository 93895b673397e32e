# shellcheck shell=sh
# Finds a JDK 25. It reads each candidate's release file, since starting a JVM to ask is slow.

# If the folder $1 is a JDK 25, exports it as JAVA_HOME and sets jdk_build to its exact version.
use_jdk() {
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  jdk_build=
  while IFS='="' read -r key _ value _; do
    case $key in
      JAVA_RUNTIME_VERSION) jdk_build=$value ;;
      JAVA_VERSION) jdk_build=${jdk_build:-$value} ;;
    esac
  done <"$1/release"
  case $jdk_build in
    25 | 25[.+-]*) export JAVA_HOME="$1" ;;
    *) return 1 ;;
  esac
}

find_jdk() {
  use_jdk "${JAVA_HOME:-}" && return
  for jdk in /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/jdk* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* \
    "${HOME:-}"/.asdf/installs/java/* "${HOME:-}"/.local/share/mise/installs/java/*; do
    use_jdk "$jdk" && return
  done
  # PATH comes last because following its links costs a process.
  jdk=$(readlink -f "$(command -v javac)" 2>/dev/null) && use_jdk "${jdk%/bin/javac}"
}

require_jdk() {
  find_jdk && return
  cat >&2 <<'END'
Luau Warden needs a JDK 25, and found none in JAVA_HOME, on PATH or in the usual folders.
Install one, or point JAVA_HOME at yours:
  macOS           brew install --cask temurin@25
  Debian, Ubuntu  sudo apt install openjdk-25-jdk-headless
  Fedora          sudo dnf install java-25-openjdk-devel
  Others          https://adoptium.net/temurin/releases/?version=25
END
  exit 1
}
