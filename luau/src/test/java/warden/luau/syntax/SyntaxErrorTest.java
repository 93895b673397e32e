package warden.luau.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.luau.syntax.Trees.error;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Gatherers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxErrorTest {
  static List<Arguments> recorded() throws IOException {
    try (InputStream table = SyntaxErrorTest.class.getResourceAsStream("syntax-errors.txt")) {
      return new String(table.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isEmpty() && !line.startsWith("#"))
          .gather(Gatherers.windowFixed(2))
          .map(pair -> Arguments.of(pair.get(0).replace('⏎', '\n'), pair.get(1).strip()))
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("recorded")
  void wordingAndLineAreLuaus(String source, String expected) {
    SyntaxError error = error(source);
    assertEquals(expected, error.line(source.getBytes(UTF_8)) + ": " + error.reason());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x = = 1          | 5
          x = "é" + )      | 11
          do a.b.c end     | 4
          local x:   = 1   | 9
          x = `ab{}`       | 5
          """)
  void columnIsWhereLuauPoints(String source, int column) {
    assertEquals(column, error(source).column(source.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\377", "\200", "\342\200", "\300\200"})
  void bytesThatAreNotUtf8(String bytes) {
    SyntaxError error =
        assertThrows(SyntaxError.class, () -> Parser.parse(bytes.getBytes(ISO_8859_1), () -> {}));
    assertEquals(
        "Expected identifier when parsing expression, got invalid UTF-8 sequence", error.reason());
  }

  @Test
  void hugeTokenIsQuotedInPart() {
    assertEquals(
        "Expected identifier when parsing expression, got \"" + "a".repeat(512) + "...\"",
        error("'" + "a".repeat(100_000) + "'").reason());
  }

  @Test
  void unfinishedStringInATableInAStringIsRefused() {
    assertEquals(
        "Malformed interpolated string; did you forget to add a '`'?",
        error("return `{ {`{1}unfinished\n, 2} }`").reason());
  }

  @Test
  void splicedSourcesFailOnlyWithSyntaxErrors() throws IOException {
    List<String> seeds = recorded().stream().map(row -> (String) row.get()[0]).toList();
    Random random = new Random(735);
    Set<String> reasons = new HashSet<>();
    for (int i = 0; i < 20_000; i++) {
      String head = seeds.get(random.nextInt(seeds.size()));
      String tail = seeds.get(random.nextInt(seeds.size()));
      String spliced =
          head.substring(0, random.nextInt(head.length() + 1))
              + tail.substring(random.nextInt(tail.length()));
      byte[] source = spliced.getBytes(UTF_8);
      if (random.nextInt(4) == 0) {
        source[random.nextInt(source.length)] = (byte) random.nextInt(256);
      }
      try {
        Parser.parse(source, () -> {});
      } catch (SyntaxError error) {
        assertTrue(error.line(source) >= 1 && error.line(source) <= source.length + 1, spliced);
        reasons.add(error.reason());
      }
    }
    assertTrue(reasons.size() > 300, "the sources should fail in many ways");
  }
}
