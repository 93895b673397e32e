package warden.roblox.datatypes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** Reads the tables of figures that are kept beside these classes. */
final class Figures {
  private Figures() {}

  /** The rows after the heading. No field holds a comma. */
  static List<String[]> rows(String file) {
    try (InputStream in = Objects.requireNonNull(Figures.class.getResourceAsStream(file), file)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .skip(1)
          .map(row -> row.split(",", -1))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
