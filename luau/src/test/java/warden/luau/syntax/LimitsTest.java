package warden.luau.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.luau.syntax.Trees.error;
import static warden.luau.syntax.Trees.statements;

import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
  private static final int STACK_BYTES = 3 << 20;
  private static final String ACCEPTED = "accepted";

  /** The counts are the most that Luau 0.735 parses. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          'x='             | '('                   | '1'      | ')'    | 998  | expression
          'x='             | '{'                   | ''       | '}'    | 999  | expression
          'x='             | 'f('                  | ''       | ')'    | 998  | expression
          'x='             | 'a:b{'                | ''       | '}'    | 998  | expression
          'x='             | 'not '                | '1'      | ''     | 998  | expression
          'x=1'            | '+1'                  | ''       | ''     | 998  | expression
          'x=a'            | '..a'                 | ''       | ''     | 998  | expression
          'x=a'            | '.b'                  | ''       | ''     | 998  | expression
          'f'              | '()'                  | ''       | ''     | 999  | expression
          'x='             | '`{ '                 | '1'      | ' }`'  | 998  | expression
          'x='             | 'function() x='       | '1'      | ' end' | 499  | block
          'x=if a then 1 ' | 'elseif a then 1 '    | 'else 2' | ''     | 997  | expression
          ''               | 'do '                 | ''       | ' end' | 1000 | block
          ''               | 'local function f() ' | ''       | ' end' | 1000 | block
          'if a then '     | 'elseif a then '      | 'end'    | ''     | 998  | expression
          'function a'     | '.b'                  | '() end' | ''     | 999  | function name
          'type T='        | '{'                   | 'a'      | '}'    | 499  | type annotation
          'type T='        | '('                   | 'a'      | ')'    | 499  | type annotation
          'type T='        | 'A<'                  | 'a'      | '>'    | 998  | type annotation
          'type T='        | '()->'                | 'a'      | ''     | 498  | type annotation
          """)
  void nestingEndsWhereLuausDoes(
      String prefix, String open, String core, String close, int most, String construct)
      throws Exception {
    assertEquals(ACCEPTED, outcome(prefix + open.repeat(most) + core + close.repeat(most)));
    assertEquals(
        tooDeep(construct),
        outcome(prefix + open.repeat(most + 1) + core + close.repeat(most + 1)));
    String huge = outcome(prefix + open.repeat(50_000) + core + close.repeat(50_000));
    assertTrue(huge.startsWith("Exceeded allowed recursion depth"), huge);
  }

  @Test
  void chainsThatBeginWithChainsCannotBuildATallTree() throws Exception {
    for (String link : new String[] {"+1", ".a"}) {
      String layer = link.repeat(900) + ")";
      assertEquals(ACCEPTED, outcome("return ((a" + layer.repeat(2)));
      assertEquals(tooDeep("expression"), outcome("return (((a" + layer.repeat(3)));
    }
  }

  @Test
  void siblingsDoNotAddUp() {
    String deep = "a" + ".b".repeat(900);
    assertEquals(10, statements("f(%s, %s, %s)\n".formatted(deep, deep, deep).repeat(10)).size());
  }

  @Test
  void unionHasAtMostAThousandMembers() {
    assertTrue(statements("type T = a" + "|a?".repeat(999)).isEmpty());
    assertEquals(
        "Exceeded allowed type length; simplify your type annotation to make the code compile",
        error("type T = a" + "|a".repeat(1000)).reason());
  }

  @ParameterizedTest
  @CsvSource({
    "'', f(), ''",
    "'', ' ', ''",
    "--, a, ''",
    "--[[, a, ]]",
    "x=[[], =, ]]",
    "x=\", a, \"",
    "x=`, \\n, `",
    "x=, a, ''",
    "x=, 1, ''"
  })
  void safePointIsPassedThroughoutLongSource(String prefix, String repeated, String suffix) {
    byte[] source = (prefix + repeated.repeat(100_000) + suffix).getBytes(UTF_8);
    AtomicInteger passes = new AtomicInteger();
    Runnable stopAtTheHundredth =
        () -> {
          if (passes.incrementAndGet() == 100) {
            throw new CancellationException();
          }
        };
    assertThrows(CancellationException.class, () -> Parser.parse(source, stopAtTheHundredth));
  }

  private static String tooDeep(String construct) {
    return "Exceeded allowed recursion depth; simplify your %s to make the code compile"
        .formatted(construct);
  }

  /** Parses with just the stack that {@link Parser#parse} asks for. */
  private static String outcome(String source) throws Exception {
    FutureTask<String> parse =
        new FutureTask<>(
            () -> {
              try {
                Trees.parse(source);
                return ACCEPTED;
              } catch (SyntaxError error) {
                return error.reason();
              }
            });
    Thread.ofPlatform().stackSize(STACK_BYTES).start(parse);
    return parse.get();
  }
}
