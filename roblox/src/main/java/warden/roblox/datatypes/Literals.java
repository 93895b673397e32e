package warden.roblox.datatypes;

import java.util.Locale;
import warden.luau.runtime.LuaString;

/** Luau source for the parts of a datatype that are not numbers. */
final class Literals {
  private Literals() {}

  static String quoted(LuaString string) {
    StringBuilder text = new StringBuilder("\"");
    for (char c : string.toString().toCharArray()) {
      if (c < ' ') {
        text.append(String.format(Locale.ROOT, "\\%03d", (int) c));
      } else {
        text.append(c == '"' || c == '\\' ? "\\" : "").append(c);
      }
    }
    return text.append('"').toString();
  }

  static String call(String function, String... arguments) {
    return function + "(" + String.join(", ", arguments) + ")";
  }
}
