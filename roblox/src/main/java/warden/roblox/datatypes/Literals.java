package warden.roblox.datatypes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HexFormat;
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
    boolean isUtf8 = Arrays.equals(string.toString().getBytes(UTF_8), string.bytes());
    StringBuilder text = new StringBuilder();
    for (char c : string.toLatin1().toCharArray()) {
      switch (c) {
        case '"', '\\' -> text.append('\\').append(c);
        case '\n' -> text.append("\\n");
        case '\r' -> text.append("\\r");
        case '\t' -> text.append("\\t");
        default -> {
          if (c < ' ' || c == 0x7F || (c > 0x7F && !isUtf8)) {
            text.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
          } else {
            text.append(c);
          }
        }
      }
    }
    return text.toString();
  }

  static String call(String function, String... arguments) {
    return function + "(" + String.join(", ", arguments) + ")";
  }
}
