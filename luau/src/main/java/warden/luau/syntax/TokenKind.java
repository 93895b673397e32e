package warden.luau.syntax;

/** What a token is. */
enum TokenKind {
  AND("and"),
  BREAK("break"),
  DO("do"),
  ELSE("else"),
  ELSEIF("elseif"),
  END("end"),
  FALSE("false"),
  FOR("for"),
  FUNCTION("function"),
  IF("if"),
  IN("in"),
  LOCAL("local"),
  NIL("nil"),
  NOT("not"),
  OR("or"),
  REPEAT("repeat"),
  RETURN("return"),
  THEN("then"),
  TRUE("true"),
  UNTIL("until"),
  WHILE("while"),

  PLUS("+"),
  MINUS("-"),
  STAR("*"),
  SLASH("/"),
  DOUBLE_SLASH("//"),
  PERCENT("%"),
  CARET("^"),
  CONCAT(".."),
  HASH("#"),
  EQUAL("=="),
  NOT_EQUAL("~="),
  LESS("<"),
  LESS_OR_EQUAL("<="),
  GREATER(">"),
  GREATER_OR_EQUAL(">="),
  ASSIGN("="),
  PLUS_ASSIGN("+="),
  MINUS_ASSIGN("-="),
  STAR_ASSIGN("*="),
  SLASH_ASSIGN("/="),
  DOUBLE_SLASH_ASSIGN("//="),
  PERCENT_ASSIGN("%="),
  CARET_ASSIGN("^="),
  CONCAT_ASSIGN("..="),
  OPEN_PAREN("("),
  CLOSE_PAREN(")"),
  OPEN_BRACKET("["),
  CLOSE_BRACKET("]"),
  OPEN_BRACE("{"),
  CLOSE_BRACE("}"),
  DOT("."),
  ELLIPSIS("..."),
  COMMA(","),
  SEMICOLON(";"),
  COLON(":"),
  DOUBLE_COLON("::"),
  ARROW("->"),
  QUESTION("?"),
  PIPE("|"),
  AMPERSAND("&"),
  BANG("!"),
  OPEN_ATTRIBUTES("@["),

  NAME,
  ATTRIBUTE,
  NUMBER,
  QUOTED_STRING,
  LONG_STRING,
  /** A backtick string that holds no expression. */
  BACKTICK_STRING,
  /** From a backtick to the first expression. */
  INTERPOLATION_START,
  /** The text between two expressions, with its braces. */
  INTERPOLATION_MIDDLE,
  /** From the last expression to the closing backtick. */
  INTERPOLATION_END,
  END_OF_SOURCE,

  // Faults are tokens too, since the message depends on what the parser wanted in their place.
  UNFINISHED_STRING,
  UNFINISHED_COMMENT,
  DOUBLE_BRACE,
  STRAY_ASCII,
  STRAY_UNICODE,
  INVALID_UTF8;

  private final String spelling;

  TokenKind() {
    this("");
  }

  TokenKind(String spelling) {
    this.spelling = spelling;
  }

  /** The text of a keyword or of punctuation; empty for the kinds whose text varies. */
  String spelling() {
    return spelling;
  }

  boolean isKeyword() {
    return compareTo(WHILE) <= 0;
  }

  /** Whether it is a string that may stand as a call's argument or as a type. */
  boolean isPlainString() {
    return this == QUOTED_STRING || this == LONG_STRING;
  }

  boolean startsAttribute() {
    return this == ATTRIBUTE || this == OPEN_ATTRIBUTES;
  }

  boolean endsBlock() {
    return this == END || this == ELSE || this == ELSEIF || this == UNTIL || this == END_OF_SOURCE;
  }
}
