package warden.server.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
  private @Nullable List<String> lines;

  private Script(String name, byte[] source) {
    this.name = name;
    this.source = SourceText.cleaned(source);
  }

  static Script ofCode(String name, String code) {
    return new Script(name, code.getBytes(StandardCharsets.UTF_8));
  }

  static Script ofModule(String name, byte[] source) {
    return new Script(name, source);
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

  /** The error as compilers give it: the place, and then the line with a caret under it. */
  String explain(SyntaxRefusal error) {
    String line = lines().get(Math.clamp(error.line(), 1, lines().size()) - 1);
    String place = name + ":" + error.line() + ":" + error.column();
    return place + ": " + error.problem() + "\n" + excerpt(line, error.column() - 1, "  ");
  }

  /**
   * A line with a caret under the start of its code, since running code has no columns; null if
   * there is no such line.
   */
  @Nullable String show(int number, String margin) {
    return number > lines().size() ? null : excerpt(lines().get(number - 1).strip(), 0, margin);
  }

  private synchronized List<String> lines() {
    if (lines == null) {
      lines = List.of(new String(source, StandardCharsets.UTF_8).split("\r?\n", -1));
    }
    return lines;
  }

  private static String excerpt(String text, int column, String margin) {
    int[] line = text.codePoints().toArray();
    int at = Math.min(column, line.length);
    int from = line.length <= SHOWN_COLUMNS ? 0 : Math.max(0, at - SHOWN_COLUMNS / 2);
    int to = Math.min(line.length, from + SHOWN_COLUMNS);
    String before = margin + (from > 0 ? "..." : "") + new String(line, from, at - from);
    String after = new String(line, at, to - at) + (to < line.length ? "..." : "");
    return before + after + "\n" + before.replaceAll("[^\t]", " ") + "^";
  }

  private static Refusal unreadable(String name, String why) {
    return new Refusal("Cannot read " + name + ": " + why + ".");
  }
}
