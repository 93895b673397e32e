package warden.luau.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. */
public sealed interface Expr {
  Span span();

  record Nil(Span span) implements Expr {}

  record Bool(Span span, boolean value) implements Expr {}

  record Num(Span span, double value) implements Expr {}

  record Str(Span span, String bytes) implements Expr {}

  record Varargs(Span span) implements Expr {}

  record LocalRef(Span span, Local local) implements Expr {}

  record Global(Span span, String name) implements Expr {}

  /** {@code object.name} */
  record Field(Span span, Expr object, String name) implements Expr {}

  /** {@code object[key]} */
  record Index(Span span, Expr object, Expr key) implements Expr {}

  record Call(Span span, Expr function, List<Expr> arguments) implements Expr {}

  /** {@code object:name(arguments)} */
  record MethodCall(Span span, Expr object, String name, int nameLine, List<Expr> arguments)
      implements Expr {}

  /**
   * A function body. A method's {@code self} is its first parameter. {@code name} is what debug
   * information calls it: {@code c} for {@code function a.b:c()}.
   */
  record Function(
      Span span, @Nullable String name, List<Local> parameters, boolean variadic, Block body)
      implements Expr {}

  record Table(Span span, List<TableItem> items) implements Expr {}

  /** A list item has no key; {@code name = value} has a {@link Str} key and is {@code named}. */
  record TableItem(@Nullable Expr key, Expr value, boolean named) {}

  record Unary(Span span, UnaryOperator operator, Expr operand) implements Expr {}

  record Binary(Span span, BinaryOperator operator, Expr left, Expr right) implements Expr {}

  /** {@code if a then b else c}; an {@code elseif} nests in {@code otherwise}. */
  record IfElse(Span span, Expr condition, Expr then, Expr otherwise) implements Expr {}

  /** A backtick string: {@code pieces} has one more element than {@code values}. */
  record Interpolated(Span span, List<String> pieces, List<Expr> values) implements Expr {}

  /** Parentheses or an erased type annotation: either keeps only the first value. */
  record Group(Span span, Expr inner) implements Expr {}
}
