package warden.luau.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static warden.luau.syntax.Trees.expression;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LiteralsTest {
  @ParameterizedTest
  @CsvSource({
    "0, 0",
    "007, 7",
    "1_000_, 1000",
    "5., 5",
    ".25, 0.25",
    "1_._5, 1.5",
    "1E+3, 1000",
    "2.5e-1_0, 2.5e-10",
    "1e999, Infinity",
    "1e-999, 0",
    "9007199254740993, 9007199254740992",
    "0xfF, 255",
    "0_X_1e, 30",
    "0b1_01, 5",
    "0B0, 0",
    "0x8000000000000400, 0x1p63",
    "0x8000000000000401, 0x1.0000000000001p63",
    "0x123456789abcdef012, 0x1p64",
    "0x00000000000000000001, 1"
  })
  void numbers(String source, double value) {
    assertEquals(value, number(source));
  }

  @Test
  void decimalsAreCorrectlyRounded() {
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      String digits = Long.toString(random.nextLong(Long.MAX_VALUE) >> random.nextInt(60));
      String source =
          new StringBuilder(digits).insert(random.nextInt(digits.length()), '.').toString();
      assertEquals(Double.parseDouble(source), number(source), source);
    }
  }

  static List<Arguments> strings() {
    return List.of(
        arguments("'a\"b'", "a\"b"),
        arguments("'é'", "Ã©"),
        arguments("'\\a\\b\\f\\n\\r\\t\\v\\\\\\'\\q'", "\7\b\f\n\r\t\13\\'q"),
        arguments("'\\0\\65\\0651\\255'", "\0AA1\377"),
        arguments("'\\x41\\xfF'", "A\377"),
        arguments("'\\u{41}\\u{e9}\\u{20AC}'", "A\303\251\342\202\254"),
        arguments("'\\u{D800}\\u{10FFFF}'", "\355\240\200\364\217\277\277"),
        arguments("'a\\z \r\n\t b'", "ab"),
        arguments("'a\\\nb\\\r\nc\\\rd'", "a\nb\nc\nd"),
        arguments("`\\{\\`\\u{41}}`", "{`A}"),
        arguments("[[\n\na\\n]]", "\na\\n"),
        arguments("[[\r\na\r\nb\rc]]", "a\nb\rc"),
        arguments("[==[]]]=]]===]]==]", "]]]=]]===]"));
  }

  @ParameterizedTest
  @MethodSource
  void strings(String source, String bytes) {
    assertEquals(bytes, ((Expr.Str) expression(source)).bytes());
  }

  private static double number(String source) {
    return ((Expr.Num) expression(source)).value();
  }
}
