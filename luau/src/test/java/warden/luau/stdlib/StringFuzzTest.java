package warden.luau.stdlib;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import warden.luau.runtime.LuaString;
import warden.luau.stdlib.LibraryHarness.Reply;

/** Random patterns and formats give Luau values or Luau errors, and nothing else. */
class StringFuzzTest {
  private static final int ROUNDS = 5000;

  private static final List<Object> ODD_VALUES =
      List.of(
          0,
          1,
          -1,
          3,
          255,
          0.5,
          -1e9,
          0x1p31,
          0x1p63,
          1e308,
          Double.MIN_VALUE,
          Double.NaN,
          Double.NEGATIVE_INFINITY,
          "",
          "12",
          "a\0b",
          true);

  private final LibraryHarness luau = new LibraryHarness();
  private final Random random = new Random(1);
  private int successes;

  @AfterEach
  void someCallsGotPastTheChecks() {
    assertTrue(successes > ROUNDS / 10, "successes: " + successes);
  }

  @Test
  void patterns() {
    for (int i = 0; i < ROUNDS; i++) {
      String subject = text("aab()1 \0\377", 8);
      String pattern = text("aab.%%%[]]^$()*+-?bf1z\0\377", 7);
      call("string.find", subject, pattern, oddValue());
      call("string.match", subject, pattern);
      call("string.gsub", subject, pattern, text("%012x", 3));
    }
  }

  @Test
  void formats() {
    for (int i = 0; i < ROUNDS; i++) {
      String format = "%" + text("-+ #0.199", 4) + text("dixXoucsqeEfgG*%\0", 2);
      call("string.format", format, oddValue(), oddValue());
    }
  }

  @Test
  void packing() {
    for (int i = 0; i < ROUNDS; i++) {
      String format = text("bBhlLjfdiIszcxX<>! 0139\0", 5);
      call("string.pack", format, oddValue(), oddValue(), oddValue());
      call("string.packsize", format);
      call("string.unpack", format, text("\0\0\1a\377", 24), oddValue());
    }
  }

  @Test
  void floatsAreRoundedExactly() {
    for (int i = 0; i < ROUNDS; i++) {
      double number = Math.scalb((double) (random.nextLong() >> i % 64), random.nextInt(-80, 10));
      int precision = random.nextInt(20);
      BigDecimal exact = new BigDecimal(number);
      assertPrints(exact.setScale(precision, RoundingMode.HALF_EVEN), precision + "f", number);
      MathContext digits = new MathContext(precision + 1, RoundingMode.HALF_EVEN);
      assertPrints(exact.round(digits), precision + "e", number);
      assertPrints(exact.round(digits), (precision + 1) + "g", number);
    }
  }

  private void assertPrints(BigDecimal expected, String form, double number) {
    BigDecimal printed = new BigDecimal(call("string.format", "%." + form, number).text());
    assertEquals(expected.stripTrailingZeros(), printed.stripTrailingZeros(), form + " " + number);
  }

  private Reply call(String name, Object... arguments) {
    Reply reply = luau.call(name, arguments);
    String description = name + Arrays.toString(arguments);
    for (Object value : reply.values()) {
      assertTrue(
          value == null || value instanceof Double || value instanceof LuaString, description);
    }
    if (reply.ok()) {
      successes++;
    } else {
      assertFalse(reply.text().contains("internal error"), description);
    }
    return reply;
  }

  private Object oddValue() {
    return ODD_VALUES.get(random.nextInt(ODD_VALUES.size()));
  }

  private String text(String alphabet, int longest) {
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(longest + 1); left > 0; left--) {
      text.append(alphabet.charAt(random.nextInt(alphabet.length())));
    }
    return text.toString();
  }
}
