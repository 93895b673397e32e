package warden.luau.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import warden.luau.Luau;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;

/** The assertions that are allowed to fail, each with its reason in {@code skips.txt}. */
final class Skips {
  private static final Path LIST = Path.of("src/test/resources/conformance/skips.txt");

  private final Set<String> listed = new HashSet<>();
  private final Set<String> unused = new HashSet<>();

  /** Replaces {@code assert} with one that lets a listed line fail, or a helper that it calls. */
  static Skips install(Luau luau, String file) throws IOException {
    Skips skips = new Skips();
    for (String line : Files.readAllLines(LIST)) {
      if (line.startsWith(file + ".luau:")) {
        skips.listed.add(line.substring(0, line.indexOf(' ') + 1));
      }
    }
    skips.unused.addAll(skips.listed);
    if (!skips.listed.isEmpty()) {
      Builtin.define(luau.library(), "assert", skips::assertUnlessListed);
    }
    return skips;
  }

  Set<String> unused() {
    return unused;
  }

  private Object assertUnlessListed(Call call) {
    if (Values.isTruthy(call.any(1))) {
      return call.from(1);
    }
    for (int level = 1; level <= 2 && call.outer(level) != null; level++) {
      String position = call.outer(level).position();
      if (listed.contains(position)) {
        unused.remove(position);
        return Results.NONE;
      }
    }
    throw call.error(call.string(2, LuaString.latin1("assertion failed!")).toLatin1());
  }
}
