package warden.luau.syntax;

/** An operator with one operand. */
public enum UnaryOperator {
  NOT,
  NEGATE,
  LENGTH
}
