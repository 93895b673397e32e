package warden.luau.runtime;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the numerals that C's {@code strtod} and {@code strtoull} take, as Luau does. */
public final class NumberParser {
  private static final Pattern DECIMAL =
      Pattern.compile("(?:\\d++\\.?+\\d*+|\\.\\d++)(?:e[+-]?+\\d++)?+");
  private static final Pattern HEXADECIMAL =
      Pattern.compile("0x(?:[0-9a-f]++\\.?+[0-9a-f]*+|\\.[0-9a-f]++)(?:p[+-]?+\\d++)?+");
  private static final Pattern NAN = Pattern.compile("nan(?:\\(\\w*+\\))?+");
  private static final int MOST_EXACT_DIGITS = 15;

  private NumberParser() {}

  /** A decimal or hexadecimal numeral with optional space around it, or null. */
  public static @Nullable Double parse(LuaString text) {
    Double plain = parsePlainDigits(text);
    if (plain != null) {
      return plain;
    }
    String signed = trim(text);
    Double magnitude = parseMagnitude(withoutSign(signed));
    return magnitude != null && signed.startsWith("-") ? Double.valueOf(-magnitude) : magnitude;
  }

  /** A whole number in a base from 2 to 36, or null. As in C, it is unsigned and saturates. */
  public static @Nullable Double parse(LuaString text, int base) {
    String signed = trim(text);
    String digits = withoutSign(signed);
    if (base == 16 && digits.startsWith("0x")) {
      digits = digits.substring(2);
    }
    if (digits.isEmpty() || !digits.chars().allMatch(c -> Character.digit(c, base) >= 0)) {
      return null;
    }
    try {
      long value = Long.parseUnsignedLong(digits, base);
      return Double.valueOf(Long.toUnsignedString(signed.startsWith("-") ? -value : value));
    } catch (NumberFormatException tooLarge) {
      return 0x1p64;
    }
  }

  private static @Nullable Double parsePlainDigits(LuaString text) {
    if (text.length() == 0 || text.length() > MOST_EXACT_DIGITS) {
      return null;
    }
    long value = 0;
    for (byte digit : text.bytes()) {
      if (digit < '0' || digit > '9') {
        return null;
      }
      value = value * 10 + (digit - '0');
    }
    return (double) value;
  }

  private static @Nullable Double parseMagnitude(String numeral) {
    if (DECIMAL.matcher(numeral).matches()) {
      return Double.valueOf(numeral);
    }
    if (HEXADECIMAL.matcher(numeral).matches()) {
      return Double.valueOf(numeral.indexOf('p') < 0 ? numeral + "p0" : numeral);
    }
    if (numeral.equals("inf") || numeral.equals("infinity")) {
      return Double.POSITIVE_INFINITY;
    }
    return NAN.matcher(numeral).matches() ? Double.valueOf(Double.NaN) : null;
  }

  private static String withoutSign(String numeral) {
    return numeral.startsWith("-") || numeral.startsWith("+") ? numeral.substring(1) : numeral;
  }

  /** Lower case, without the space around it, and ending at a zero byte as a C string does. */
  private static String trim(LuaString text) {
    int start = 0;
    int end = 0;
    while (end < text.length() && text.byteAt(end) != 0) {
      end++;
    }
    while (start < end && isSpace(text.byteAt(start))) {
      start++;
    }
    while (end > start && isSpace(text.byteAt(end - 1))) {
      end--;
    }
    return new String(text.bytes(), start, end - start, StandardCharsets.ISO_8859_1)
        .toLowerCase(Locale.ROOT);
  }

  private static boolean isSpace(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }
}
