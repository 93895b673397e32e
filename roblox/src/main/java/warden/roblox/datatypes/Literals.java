package warden.roblox.datatypes;

import warden.luau.runtime.Escapes;
import warden.luau.runtime.LuaString;

/** Luau source for the parts of a value that are not numbers, with one char for each byte. */
public final class Literals {
  private Literals() {}

  /** A string literal that is valid UTF-8, and from which any bytes can be recovered. */
  public static String quoted(LuaString string) {
    return '"' + escaped(string) + '"';
  }

  /** What {@link #quoted} puts between its quotes. */
  public static String escaped(LuaString string) {
    return Escapes.of(string.toLatin1(), Escapes.isUtf8(string.bytes(), string.length()));
  }

  static String call(String function, String... arguments) {
    return function + "(" + String.join(", ", arguments) + ")";
  }
}
