package warden.server.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import warden.roblox.project.FileErrors;
import warden.roblox.project.SourceText;
import warden.server.tools.Refusal;
import warden.server.tools.SourceCompiler;
import warden.server.tools.SyntaxRefusal;

/** Source for {@code warden run}, made ready for the compiler. Reading throws a {@link Refusal}. */
final class Script {
  private static final int SHOWN_COLUMNS = 120;

  private final String name;
  private final byte[] source;

  private Script(String name, byte[] source) {
    this.name = name;
    this.source = SourceText.cleaned(source);
  }

  static Script ofCode(String name, String code) {
    return new Script(name, code.getBytes(StandardCharsets.UTF_8));
  }

  static Script ofFile(String file, int maxBytes) {
    try {
      Path path = Path.of(file);
      if (Files.isDirectory(path)) {
        throw unreadable(file, "it is a folder");
      }
      try (InputStream in = Files.newInputStream(path)) {
        return ofStream(file, in, maxBytes);
      }
    } catch (InvalidPathException invalid) {
      throw unreadable(file, "the name is not valid here; try a UTF-8 locale");
    } catch (IOException failure) {
      throw unreadable(file, FileErrors.describe(failure));
    }
  }

  static Script ofStream(String name, InputStream in, int maxBytes) {
    byte[] bytes;
    try {
      bytes = in.readNBytes(maxBytes + 1);
    } catch (IOException failure) {
      throw unreadable(name, FileErrors.describe(failure));
    }
    if (bytes.length > maxBytes) {
      throw SourceCompiler.tooLong(maxBytes);
    }
    if (SourceText.isUtf16(bytes)) {
      throw unreadable(name, SourceText.UTF_16);
    }
    return new Script(name, bytes);
  }

  String name() {
    return name;
  }

  byte[] source() {
    return source;
  }

  private String text() {
    return new String(source, StandardCharsets.UTF_8);
  }

  /** The error as compilers give it: the place, and then the line with a caret under it. */
  String explain(SyntaxRefusal error) {
    String[] lines = text().split("\r?\n", -1);
    int[] line = lines[Math.clamp(error.line(), 1, lines.length) - 1].codePoints().toArray();
    int at = Math.min(error.column() - 1, line.length);
    int from = line.length <= SHOWN_COLUMNS ? 0 : Math.max(0, at - SHOWN_COLUMNS / 2);
    int to = Math.min(line.length, from + SHOWN_COLUMNS);
    String before = (from > 0 ? "..." : "") + new String(line, from, at - from);
    String after = new String(line, at, to - at) + (to < line.length ? "..." : "");
    String place = name + ":" + error.line() + ":" + error.column();
    return "%s: %s\n  %s%s\n  %s^"
        .formatted(place, error.problem(), before, after, before.replaceAll("[^\t]", " "));
  }

  private static Refusal unreadable(String name, String why) {
    return new Refusal("Cannot read " + name + ": " + why + ".");
  }
}
