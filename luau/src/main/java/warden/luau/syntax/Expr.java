package warden.luau.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. */
public sealed interface Expr extends Span {
  record Nil(int start, int end) implements Expr {}

  record Bool(int start, int end, boolean value) implements Expr {}

  record Num(int start, int end, double value) implements Expr {}

  record Str(int start, int end, String bytes) implements Expr {}

  record Varargs(int start, int end) implements Expr {}

  record LocalRef(int start, int end, Local local) implements Expr {}

  record Global(int start, int end, String name) implements Expr {}

  /** {@code object.name} */
  record Field(int start, int end, Expr object, String name) implements Expr {}

  /** {@code object[key]} */
  record Index(int start, int end, Expr object, Expr key) implements Expr {}

  record Call(int start, int end, Expr function, List<Expr> arguments) implements Expr {}

  /** {@code object:name(arguments)} */
  record MethodCall(
      int start, int end, Expr object, String name, int nameStart, List<Expr> arguments)
      implements Expr {}

  /**
   * A function body. A method's {@code self} is its first parameter. {@code name} is what debug
   * information calls it: {@code c} for {@code function a.b:c()}.
   */
  record Function(
      int start,
      int end,
      @Nullable String name,
      List<Local> parameters,
      boolean variadic,
      Block body)
      implements Expr {}

  record Table(int start, int end, List<TableItem> items) implements Expr {}

  /** A list item has no key; {@code name = value} has a {@link Str} key and is {@code named}. */
  record TableItem(@Nullable Expr key, Expr value, boolean named) {}

  record Unary(int start, int end, UnaryOperator operator, Expr operand) implements Expr {}

  record Binary(int start, int end, BinaryOperator operator, Expr left, Expr right)
      implements Expr {}

  /** {@code if a then b else c}; an {@code elseif} nests in {@code otherwise}. */
  record IfElse(int start, int end, Expr condition, Expr then, Expr otherwise) implements Expr {}

  /** A backtick string: {@code pieces} has one more element than {@code values}. */
  record Interpolated(int start, int end, List<String> pieces, List<Expr> values) implements Expr {}

  /** Parentheses or an erased type annotation: either keeps only the first value. */
  record Group(int start, int end, Expr inner) implements Expr {}
}
