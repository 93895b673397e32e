package warden.luau.syntax;

import org.jspecify.annotations.Nullable;

/** The parser's place among the tokens, and the errors for a token that was not expected. */
final class Tokens {
  private final Source source;
  private final Lexer lexer;
  private Token previous = new Token(TokenKind.END_OF_SOURCE, 0, 0, 1, 1, 0, Symbol.NONE);
  private Token current;
  private @Nullable Token following;

  /**
   * The latest opener whose {@code end} was not lined up with it. If an {@code end} turns out to be
   * missing, this is probably the block that took another's.
   */
  private @Nullable Token misaligned;

  Tokens(Source source, Lexer lexer) {
    this.source = source;
    this.lexer = lexer;
    this.current = lexer.next();
  }

  Token previous() {
    return previous;
  }

  Token current() {
    return current;
  }

  TokenKind kind() {
    return current.kind();
  }

  /** The token after the current one. */
  Token following() {
    if (following == null) {
      following = lexer.next();
    }
    return following;
  }

  boolean at(TokenKind kind) {
    return current.kind() == kind;
  }

  boolean at(TokenKind first, TokenKind second) {
    return at(first) && following().kind() == second;
  }

  /** Steps over the current token and returns it. */
  Token take() {
    previous = current;
    current = following == null ? lexer.next() : following;
    following = null;
    return previous;
  }

  boolean accept(TokenKind kind) {
    if (!at(kind)) {
      return false;
    }
    take();
    return true;
  }

  boolean acceptWord(String word) {
    return current.isWord(word) && accept(TokenKind.NAME);
  }

  /** The end of the last token taken. */
  int end() {
    return previous.end();
  }

  /** Takes a keyword or punctuation that the construct named by {@code context} needs. */
  Token expect(TokenKind kind, String context) {
    if (!at(kind)) {
      throw expected(Source.quote(kind.spelling()) + " when parsing " + context);
    }
    return take();
  }

  Token expectName() {
    if (!at(TokenKind.NAME)) {
      throw expected("identifier");
    }
    return take();
  }

  Token expectName(String context) {
    if (!at(TokenKind.NAME)) {
      throw expected("identifier when parsing " + context);
    }
    return take();
  }

  /** Takes the bracket that closes {@code opener}. */
  void close(TokenKind closer, Token opener) {
    if (!accept(closer)) {
      throw unclosed(closer, opener, "");
    }
  }

  /** Takes the {@code end} or {@code until} that closes {@code opener}. */
  void closeBlock(TokenKind closer, Token opener) {
    Token suspect = misaligned;
    if (!at(closer)) {
      String hint = suspect != null && suspect.line() > opener.line() ? hint(suspect) : "";
      throw unclosed(closer, opener, hint);
    }
    boolean linedUp = current.line() == opener.line() || current.column() == opener.column();
    // Like Luau, never blame the first line.
    if (!linedUp && opener.line() > (suspect == null ? 1 : suspect.line())) {
      misaligned = opener;
    }
    take();
  }

  SyntaxError unclosed(TokenKind closer, Token opener, String hint) {
    String place =
        opener.line() == current.line()
            ? "column " + (opener.column() + 1)
            : "line " + opener.line();
    return error(
        "Expected %s (to close %s at %s), got %s%s"
            .formatted(
                Source.quote(closer.spelling()), source.describe(opener), place, found(), hint));
  }

  SyntaxError expected(String what) {
    return error("Expected " + what + ", got " + found());
  }

  /** The same complaint as {@link #expected}, in Luau's other wording. */
  String expectedInstead(String what) {
    return "Expected " + what + ", but got " + found() + " instead";
  }

  /** Refuses a list that ends in a comma, just after that comma was taken. */
  void refuseAfterComma(TokenKind closer, String element) {
    if (at(closer)) {
      throw error("Expected " + element + " after ',' but got " + found() + " instead");
    }
  }

  /** An error at the current token. */
  SyntaxError error(String reason) {
    return current.error(reason);
  }

  /** How a message refers to the current token. */
  String found() {
    return source.describe(current);
  }

  /** The name {@code self}, as though it had been written at {@code place}. */
  Token self(Token place) {
    return place.asName(lexer.self());
  }

  boolean isInterpolating() {
    return lexer.isInterpolating();
  }

  private String hint(Token suspect) {
    return "; did you forget to close "
        + source.describe(suspect)
        + " at line "
        + suspect.line()
        + "?";
  }
}
