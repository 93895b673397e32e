package warden.roblox.datatypes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import warden.roblox.reflection.Bundled;

/** Reads the tables of figures that are kept beside these classes. */
final class Figures {
  private Figures() {}

  /** The rows after the heading. No field holds a comma. */
  static List<String[]> rows(String file) {
    return Bundled.text(Figures.class, file, UTF_8)
        .lines()
        .skip(1)
        .map(row -> row.split(",", -1))
        .toList();
  }
}
