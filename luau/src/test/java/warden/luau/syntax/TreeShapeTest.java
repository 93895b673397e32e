package warden.luau.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static warden.luau.syntax.Trees.expression;
import static warden.luau.syntax.Trees.parse;
import static warden.luau.syntax.Trees.print;
import static warden.luau.syntax.Trees.statements;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TreeShapeTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          a - b - c               => ((a SUBTRACT b) SUBTRACT c)
          a + b * c // d % e / f  => (a ADD ((((b MULTIPLY c) FLOOR_DIVIDE d) MODULO e) DIVIDE f))
          a ^ b ^ c               => (a POWER (b POWER c))
          a .. b .. c + d         => (a CONCAT (b CONCAT (c ADD d)))
          -a ^ -b * c             => (Unary(NEGATE (a POWER Unary(NEGATE b))) MULTIPLY c)
          not a == #b             => (Unary(NOT a) EQUAL Unary(LENGTH b))
          a or b and c < d .. e   => (a OR (b AND (c LESS (d CONCAT e))))
          a <= b ~= c >= d > e    => ((((a LESS_OR_EQUAL b) NOT_EQUAL c) GREATER_OR_EQUAL d) GREATER e)
          a.b[c](nil, true, ...)  => Call(Index(Field(a b) c) [Nil() Bool(true) Varargs()])
          a:b "s" {}              => Call(MethodCall(a b [<s>]) [Table([])])
          (f())                   => Group(Call(f []))
          f() :: any              => Group(Call(f []))
          -a :: number + 1        => (Unary(NEGATE Group(a)) ADD 1)
          f<<T, (), U...>>(1)     => Call(Group(f) [1])
          a:m<<Map<K, V>>>(1)     => MethodCall(a m [1])
          {1; k = 2, [k] = 3,}    => Table([TableItem(_ 1 false) TableItem(<k> 2 true) TableItem(k 3 false)])
          if a then 1 elseif b then 2 else 3 + 4 => IfElse(a 1 IfElse(b 2 (3 ADD 4)))
          `plain`                 => <plain>
          `a{ {} }b{`c{d}e`}f`    => Interpolated([a b f] [Table([]) Interpolated([c e] [d])])
          function(a, ...) end    => Function(_ [$a] true [])
          @native function() end  => Function(_ [] false [])
          {f = function() end}    => Table([TableItem(<f> Function(f [] false []) true)])
          {["f"] = function() end} => Table([TableItem(<f> Function(_ [] false []) false)])
          """)
  void expressions(String source, String tree) {
    assertEquals(tree, print(expression(source)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          local a: T, b = a; a = b       => [Declare([$a $b] [a]) Assign([$a] [$b])]
          const a, b = ...               => [Declare([$a $b] [Varargs()])]
          local f = function() f() end   => [Declare([$f] [Function(_ [] false [Evaluate(Call(f []))])])]
          local function f() f() end     => [DeclareFunction($f Function(f [] false [Evaluate(Call($f []))]))]
          @checked const function f() end => [DeclareFunction($f Function(f [] false []))]
          function a.b:c(d) return self end => [Assign([Field(Field(a b) c)] [Function(c [$self $d] false [Return([$self])])])]
          @[deprecated {use = "g"}, native] function f() end => [Assign([f] [Function(f [] false [])])]
          a.b, c[1] = 1, 2               => [Assign([Field(a b) Index(c 1)] [1 2])]
          a ..= b a //= 2                => [CompoundAssign(CONCAT a b) CompoundAssign(FLOOR_DIVIDE a 2)]
          do local a end return a        => [Do([Declare([$a] [])]) Return([a])]
          if a then elseif b then else end => [If(a [] [If(b [] [])])]
          while a do continue; end       => [While(a [Continue()])]
          repeat local a break until a   => [Repeat([Declare([$a] []) Break()] $a)]
          for i = i, 2 do return i end   => [NumericFor($i i 2 _ [Return([$i])])]
          for i = 1, 2, 3 do end i = 1   => [NumericFor($i 1 2 3 []) Assign([i] [1])]
          for k, v in k do end           => [GenericFor([$k $v] [k] [])]
          type = 1 continue() const.a = 2 export "s" => [Assign([type] [1]) Evaluate(Call(continue [])) Assign([Field(const a)] [2]) Evaluate(Call(export [<s>]))]
          """)
  void statementForms(String source, String tree) {
    assertEquals(tree, print(statements(source)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "type A = nil | true | false | 'a' | [[b]] | m.T? | typeof(f(1).x)",
        "type A = | a | b",
        "type A = & {a} & (b | c)",
        "export type A<T, U = T, V... = ...T, W... = (a, b), X... = V...> = T",
        "type A = {read a: b, write [c]: d; ['e']: f, read: g, write: h,}",
        "type A = {read {a}}",
        "type A = <T, U...>(name: T, b, U...) -> (T, ...b)",
        "type A = () -> () -> (a) | b",
        "type A = (...a) -> ...b",
        "type A = B<(), (a), (a)?, (a, b), (a) -> b, ...c, D..., E<>>",
        "export type function f<T>(a: T, ...: T...): (a, b) local c = a return c end"
      })
  void typeDeclarationsLeaveNothing(String source) {
    assertEquals("[Return([])]", print(statements(source + " return")));
  }

  @Test
  void chunkIsAnUnnamedVariadicFunction() {
    assertEquals("Function(_ [] true [])", print(parse("-- a\n--[==[ ]] ]==] --[ b")));
  }

  @Test
  void zeroByteEndsTheSource() {
    assertEquals("[Return([1])]", print(statements("return 1\0 ) (")));
  }

  @Test
  void spansCoverTheirTokens() {
    Stat.While loop = (Stat.While) statements("\nwhile a\n  :b([[\n]]) do\n\nend").getFirst();
    assertEquals(List.of(1, 28), List.of(loop.start(), loop.end()));
    assertEquals(List.of(7, 20), List.of(loop.condition().start(), loop.condition().end()));
    assertEquals(12, ((Expr.MethodCall) loop.condition()).nameStart());
    assertEquals(List.of(23, 25), List.of(loop.body().start(), loop.body().end()));
  }

  @Test
  void functionBeginsAtItsFirstAttribute() {
    Expr function = expression("@native\nfunction() end");
    assertEquals("@native\nfunction() end".length(), function.end() - function.start());
  }
}
