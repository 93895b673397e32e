package warden.luau.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.luau.syntax.Trees.expression;
import static warden.luau.syntax.Trees.statements;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          local a return a                                   | false | false
          local a a = 1                                      | true  | false
          local a b, a = 1                                   | true  | false
          local a a += 1                                     | true  | false
          local a function a() end                           | true  | false
          local a function a.b() end a.c = 1 a[1] += 1       | false | false
          local a function f() return a end                  | false | true
          local a function f() a = 1 end                     | true  | true
          local a function f(a) a = 1 end                    | false | false
          local a function f() local b: typeof(a) end        | false | false
          local a type T = typeof(function() a = 1 end)      | false | false
          local a type T = typeof(a) function f() a = 1 end  | true  | true
          local type function f() type T = number end        | false | false
          local self function t:m() self = 1 end             | false | false
          """)
  void usesAreMarked(String source, boolean reassigned, boolean captured) {
    Local local = declared(statements(source).getFirst());
    assertEquals(reassigned, local.isReassigned(), "reassigned");
    assertEquals(captured, local.isCaptured(), "captured");
  }

  @Test
  void hiddenLocalComesBackAfterItsBlock() {
    List<Stat> chunk = statements("local a do local a local a return a end return a");
    List<Stat> inner = ((Stat.Do) chunk.get(1)).body().statements();
    assertSame(declared(inner.get(1)), returned(inner.get(2)));
    assertSame(declared(chunk.get(0)), returned(chunk.get(2)));
  }

  @Test
  void everyOneOfManyNamesIsFound() {
    int count = 5000;
    StringBuilder source = new StringBuilder();
    for (int i = 0; i < count; i++) {
      source.append("local v%d = v%d\n".formatted(i, i / 2));
    }
    List<Stat> chunk = statements(source.toString());
    for (int i = 1; i < count; i++) {
      Expr value = ((Stat.Declare) chunk.get(i)).values().getFirst();
      assertSame(declared(chunk.get(i / 2)), ((Expr.LocalRef) value).local());
    }
  }

  @Test
  void declarationsRecordDepthAndConstness() {
    Expr.Function function = (Expr.Function) expression("function(a) const b = 1 end");
    assertEquals(1, function.parameters().getFirst().functionDepth());
    assertFalse(function.parameters().getFirst().isConstant());
    assertTrue(declared(function.body().statements().getFirst()).isConstant());
    assertEquals(0, declared(statements("do end local a").getLast()).functionDepth());
  }

  private static Local declared(Stat statement) {
    return ((Stat.Declare) statement).locals().getFirst();
  }

  private static Local returned(Stat statement) {
    return ((Expr.LocalRef) ((Stat.Return) statement).values().getFirst()).local();
  }
}
