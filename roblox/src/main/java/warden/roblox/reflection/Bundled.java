package warden.roblox.reflection;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Objects;

/** Reads the tables of facts about Roblox that ship in the jar. */
public final class Bundled {
  private Bundled() {}

  public static String text(Class<?> neighbour, String file, Charset charset) {
    try (InputStream in = Objects.requireNonNull(neighbour.getResourceAsStream(file), file)) {
      return new String(in.readAllBytes(), charset);
    } catch (IOException damagedJar) {
      throw new UncheckedIOException(damagedJar);
    }
  }
}
