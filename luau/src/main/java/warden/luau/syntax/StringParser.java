package warden.luau.syntax;

import java.util.ArrayList;
import java.util.List;

/** Strings, plain and interpolated. */
final class StringParser extends GrammarPart {
  static final String UNFINISHED = "Malformed string; did you forget to finish it?";
  static final String DOUBLE_BRACE =
      "Double braces are not permitted within interpolated strings; did you mean '\\{'?";
  static final String BAD_ESCAPE = "String literal contains malformed escape sequence";

  private static final String MISSING_BACKTICK =
      "Malformed interpolated string; did you forget to add a '`'?";
  private static final String MISSING_BRACE =
      "Malformed interpolated string; did you forget to add a '}'?";

  StringParser(Parser parser) {
    super(parser);
  }

  Expr string() {
    Token token = tokens.take();
    String bytes = StringLiterals.decode(parser.source, token);
    if (bytes == null) {
      throw token.error(BAD_ESCAPE);
    }
    return new Expr.Str(token.start(), token.end(), bytes);
  }

  // interpolation ::= Start exp {Middle exp} End | BacktickString
  Expr interpolation() {
    Token first = tokens.current();
    List<String> pieces = new ArrayList<>(4);
    List<Expr> values = new ArrayList<>(4);
    while (true) {
      Token piece = tokens.take();
      String bytes = StringLiterals.decode(parser.source, piece);
      if (bytes == null) {
        throw first.error("Interpolated string literal contains malformed escape sequence");
      }
      pieces.add(bytes);
      if (piece.kind() == TokenKind.INTERPOLATION_END
          || piece.kind() == TokenKind.BACKTICK_STRING) {
        return new Expr.Interpolated(first.start(), tokens.end(), pieces, values);
      }
      if (atNextPiece()) {
        throw piece.error("Malformed interpolated string, expected expression inside '{}'");
      }
      if (tokens.at(TokenKind.UNFINISHED_STRING)) {
        throw piece.error(MISSING_BACKTICK);
      }
      values.add(parser.expressions.expression());
      // Luau lets a second opening piece stand for a middle one.
      if (!atNextPiece() && !tokens.at(TokenKind.INTERPOLATION_START)) {
        throw notResumed(piece);
      }
    }
  }

  private boolean atNextPiece() {
    return tokens.at(TokenKind.INTERPOLATION_MIDDLE) || tokens.at(TokenKind.INTERPOLATION_END);
  }

  /**
   * The error when the string does not go on after the expression that follows {@code piece}. Luau
   * overlooks this fault in a table inside another backtick string; here it is always reported.
   */
  private SyntaxError notResumed(Token piece) {
    if (tokens.accept(TokenKind.UNFINISHED_STRING) || tokens.at(TokenKind.END_OF_SOURCE)) {
      return tokens.previous().error(tokens.isInterpolating() ? MISSING_BRACE : MISSING_BACKTICK);
    }
    return piece.error(
        tokens.at(TokenKind.DOUBLE_BRACE)
            ? DOUBLE_BRACE
            : "Malformed interpolated string, got " + tokens.found());
  }
}
