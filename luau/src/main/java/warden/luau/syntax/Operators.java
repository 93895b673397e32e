package warden.luau.syntax;

import org.jspecify.annotations.Nullable;

/** Which tokens are operators, and how tightly they bind. */
final class Operators {
  /** Looser than every operator. */
  static final int LOOSEST = 0;

  static final int UNARY = 7;

  private Operators() {}

  static int precedence(BinaryOperator operator) {
    return switch (operator) {
      case OR -> 1;
      case AND -> 2;
      case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> 3;
      case CONCAT -> 4;
      case ADD, SUBTRACT -> 5;
      case MULTIPLY, DIVIDE, FLOOR_DIVIDE, MODULO -> 6;
      case POWER -> UNARY + 1;
    };
  }

  /** The right operand takes in the operators that bind more tightly than this. */
  static int rightPrecedence(BinaryOperator operator) {
    boolean groupsRight = operator == BinaryOperator.CONCAT || operator == BinaryOperator.POWER;
    return precedence(operator) - (groupsRight ? 1 : 0);
  }

  static @Nullable UnaryOperator unary(TokenKind kind) {
    return switch (kind) {
      case NOT -> UnaryOperator.NOT;
      case MINUS -> UnaryOperator.NEGATE;
      case HASH -> UnaryOperator.LENGTH;
      default -> null;
    };
  }

  static @Nullable BinaryOperator binary(TokenKind kind) {
    return switch (kind) {
      case PLUS -> BinaryOperator.ADD;
      case MINUS -> BinaryOperator.SUBTRACT;
      case STAR -> BinaryOperator.MULTIPLY;
      case SLASH -> BinaryOperator.DIVIDE;
      case DOUBLE_SLASH -> BinaryOperator.FLOOR_DIVIDE;
      case PERCENT -> BinaryOperator.MODULO;
      case CARET -> BinaryOperator.POWER;
      case CONCAT -> BinaryOperator.CONCAT;
      case EQUAL -> BinaryOperator.EQUAL;
      case NOT_EQUAL -> BinaryOperator.NOT_EQUAL;
      case LESS -> BinaryOperator.LESS;
      case LESS_OR_EQUAL -> BinaryOperator.LESS_OR_EQUAL;
      case GREATER -> BinaryOperator.GREATER;
      case GREATER_OR_EQUAL -> BinaryOperator.GREATER_OR_EQUAL;
      case AND -> BinaryOperator.AND;
      case OR -> BinaryOperator.OR;
      default -> null;
    };
  }

  /** The operator of a compound assignment. */
  static @Nullable BinaryOperator compound(TokenKind kind) {
    return switch (kind) {
      case PLUS_ASSIGN -> BinaryOperator.ADD;
      case MINUS_ASSIGN -> BinaryOperator.SUBTRACT;
      case STAR_ASSIGN -> BinaryOperator.MULTIPLY;
      case SLASH_ASSIGN -> BinaryOperator.DIVIDE;
      case DOUBLE_SLASH_ASSIGN -> BinaryOperator.FLOOR_DIVIDE;
      case PERCENT_ASSIGN -> BinaryOperator.MODULO;
      case CARET_ASSIGN -> BinaryOperator.POWER;
      case CONCAT_ASSIGN -> BinaryOperator.CONCAT;
      default -> null;
    };
  }
}
