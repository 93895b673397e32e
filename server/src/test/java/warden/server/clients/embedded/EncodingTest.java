package warden.server.clients.embedded;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import warden.server.clients.Activity;
import warden.server.jobs.EncodedValue;
import warden.server.jobs.Outcome;

class EncodingTest {
  @AutoClose private static final Bench BENCH = new Bench();

  private static EncodedValue encoded(String code) {
    return ((Outcome.Returned) BENCH.run(code, Bench.AMPLE).job().outcome()).first();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          nil                                          | nil      | null
          false                                        | boolean  | false
          2^53                                         | number   | 9007199254740992
          -0.0                                         | number   | -0.0
          0.1                                          | number   | 0.1
          0/0                                          | number   | nan
          -1/0                                         | number   | -inf
          "é"                                          | string   | é
          {}                                           | table    | {}
          { 1, 2, name = "x", at = vector.one / 10 }   | table    | { 1, 2, at = Vector3.new(0.1, 0.1, 0.1), name = "x" }
          { 1, nil, 3, [0] = 0, [1.5] = 1, [true] = 1 }| table    | { 1, [0] = 0, [1.5] = 1, [3] = 3, [true] = 1 }
          { ["end"] = 1, ["a b"] = "\\n\\xff", [""] = 0/0 } | table | { [""] = nan, ["a b"] = "\\n\\xFF", ["end"] = 1 }
          (function() local t = {} t.me = t return { t, t } end)() | table | { { me = <cycle> }, { me = <cycle> } }
          print                                        | function | function: print (built-in)
          coroutine.create(print)                      | thread   | thread: suspended
          buffer.fromstring("a\\0")                    | buffer   | buffer.fromstring("a\\x00")
          Instance.new("Part", workspace)              | Instance | Part "Workspace.Part"
          Font.new("é 日")                             | Font     | Font.new("é 日", Enum.FontWeight.Regular, Enum.FontStyle.Normal)
          (function(p) p.Name = 'é"' return p end)(Instance.new("Part")) | Instance | Part "é\\""
          (function(p) p.Name = "a\\xFF" return p end)(Instance.new("Part")) | Instance | Part "a\\xFF"
          { CFrame.new(1, 2, 3), Enum.Axis.X }         | table    | { CFrame.new(1, 2, 3), Enum.Axis.X }
          """)
  void encodes(String expression, String type, String text) {
    EncodedValue value = encoded("return " + expression);
    assertEquals(type + " " + text, value.type() + " " + value.value());
  }

  @Test
  void bytesThatAreNotUtf8BecomeALiteral() {
    assertEquals(
        new EncodedValue("\"x\\xE2y\\x00\"", "string", true, false),
        encoded("return 'x\\xE2y\\0'"));
  }

  @Test
  void runsNoMetamethod() {
    String code =
        "local function hang() while true do end end "
            + "return setmetatable({ a = 1 }, { __tostring = hang, __index = hang, __iter = hang, __len = hang })";
    assertEquals("{ a = 1 }", encoded(code).value());
  }

  @Test
  void cutsWhatIsTooLargeOrTooDeep() {
    assertTrue(encoded("local t = {} for i = 1, 100 do t = { t, t } end return t").cut());
    assertTrue(encoded("local t = {} for i = 1, 1e5 do t = { t } end return t").cut());
    assertTrue(encoded("return { string.rep('é', 3e6) }").cut());
    assertEquals(
        new EncodedValue("x" + "é".repeat((2 << 20) - 1), "string", false, true),
        encoded("return 'x' .. string.rep('é', 3e6)"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          { code = 1 }                                                                 | { code = 1 }
          setmetatable({}, { __tostring = function() return "said" end })              | said
          setmetatable({ a = 1 }, { __tostring = function() while true do end end })   | { a = 1 }
          setmetatable({ a = 1 }, { __tostring = function() task.wait(100) end })      | { a = 1 }
          setmetatable({ a = 1 }, { __tostring = error })                              | { a = 1 }
          nil                                                                          | nil
          """)
  void describesAnyError(String value, String text) {
    Bench.Ran ran = BENCH.run("error(" + value + ")", Bench.AMPLE);
    assertEquals(text, ran.error());
    assertEquals(Activity.NONE, BENCH.activity(ran.job()));
  }
}
