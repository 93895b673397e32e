package warden.roblox.datatypes;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaStringBuilder;

/** The format strings of {@link DateTime}, in the locale en-us. Square brackets quote text. */
final class DateTokens {
  private static final int LONGEST_TOKEN = 4;
  private static final Map<String, Function<LocalDateTime, String>> TOKENS = new HashMap<>();

  static {
    for (String same :
        List.of(
            "M", "MM", "MMM", "MMMM", "H", "HH", "h", "hh", "m", "mm", "s", "ss", "S", "SS",
            "SSS")) {
      define(same, same);
    }
    define("YY", "yy");
    define("YYYY", "yyyy");
    define("D", "d");
    define("DD", "dd");
    define("DDD", "D");
    define("DDDD", "DDD");
    define("ddd", "EEE");
    define("dddd", "EEEE");
    define("A", "a");
    define("LT", "h:mm a");
    define("LTS", "h:mm:ss a");
    define("L", "MM/dd/yyyy");
    define("l", "M/d/yyyy");
    define("LL", "MMMM d, yyyy");
    define("ll", "MMM d, yyyy");
    define("LLL", "MMMM d, yyyy h:mm a");
    define("lll", "MMM d, yyyy h:mm a");
    define("LLLL", "EEEE, MMMM d, yyyy h:mm a");
    define("llll", "EEE, MMM d, yyyy h:mm a");
    DateTimeFormatter weekday = DateTimeFormatter.ofPattern("EEE", Locale.US);
    TOKENS.put("dd", date -> weekday.format(date).substring(0, 2));
    TOKENS.put("d", date -> Integer.toString(date.getDayOfWeek().getValue() % 7));
    TOKENS.put("a", date -> date.getHour() < 12 ? "am" : "pm");
  }

  private DateTokens() {}

  /** A method whose arguments are the format and the locale. */
  static LuaString format(Call call, LocalDateTime date) {
    String format = call.string(2).toLatin1();
    String locale = call.string(3).toLatin1();
    if (!locale.equalsIgnoreCase("en-us")) {
      throw Datatypes.notEmulated(call, "Formatting a DateTime in any locale but en-us");
    }
    LuaStringBuilder text = new LuaStringBuilder(call.heap());
    int lastBracket = format.lastIndexOf(']');
    for (int at = 0; at < format.length(); ) {
      call.thread().safePoint();
      if (format.charAt(at) == '[' && at < lastBracket) {
        int close = format.indexOf(']', at);
        text.append(format.substring(at + 1, close));
        at = close + 1;
      } else {
        at += appendToken(format, at, date, text);
      }
    }
    return text.build();
  }

  /** Writes the longest token at {@code at}, or else one byte, and returns how much it read. */
  private static int appendToken(String format, int at, LocalDateTime date, LuaStringBuilder text) {
    for (int length = Math.min(LONGEST_TOKEN, format.length() - at); length > 0; length--) {
      Function<LocalDateTime, String> token = TOKENS.get(format.substring(at, at + length));
      if (token != null) {
        text.append(token.apply(date));
        return length;
      }
    }
    text.appendByte(format.charAt(at));
    return 1;
  }

  private static void define(String token, String javaPattern) {
    TOKENS.put(token, DateTimeFormatter.ofPattern(javaPattern, Locale.US)::format);
  }
}
