package warden.luau.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parameters and the body that every form of function has. */
final class FunctionParser extends GrammarPart {
  /** The parameters are not yet in scope. */
  record Signature(List<Token> parameters, boolean variadic) {}

  FunctionParser(Parser parser) {
    super(parser);
  }

  // anonymous ::= [attributes] 'function' signature body
  Expr anonymous() {
    Token first = tokens.current();
    Token start = first.kind().startsAttribute() ? parser.attributes.attributes() : first;
    if (!tokens.at(TokenKind.FUNCTION)) {
      throw first.error(tokens.expectedInstead("'function' declaration after attribute"));
    }
    Token keyword = tokens.take();
    return body(start, keyword, null, signature());
  }

  // signature ::= [generics] '(' [parameters] ')' [':' returntype]
  Signature signature() {
    parser.generics.optionalParameters(false);
    Token open = tokens.expect(TokenKind.OPEN_PAREN, "function");
    List<Token> parameters = new ArrayList<>();
    boolean variadic = !tokens.at(TokenKind.CLOSE_PAREN) && parameters(parameters);
    tokens.close(TokenKind.CLOSE_PAREN, open);
    if (tokens.at(TokenKind.ARROW)) {
      throw tokens.error("Function return type annotations are written after ':' instead of '->'");
    }
    if (tokens.accept(TokenKind.COLON)) {
      returnAnnotation();
    }
    return new Signature(parameters, variadic);
  }

  // body ::= block 'end'
  Expr.Function body(Token first, Token opener, @Nullable String name, Signature signature) {
    Scopes.Frame outer = scopes.enterFunction(signature.variadic());
    int scope = scopes.open();
    List<Local> parameters = scopes.declareAll(signature.parameters(), false);
    Block body = parser.statements.blockInOpenScope();
    scopes.close(scope);
    scopes.leaveFunction(outer);
    tokens.closeBlock(TokenKind.END, opener);
    return new Expr.Function(
        first.start(), tokens.end(), name, parameters, signature.variadic(), body);
  }

  /** Adds the names to {@code names}, and returns whether {@code ...} follows them. */
  // parameters ::= {binding ','} (binding | '...' [':' (Name '...' | type)])
  private boolean parameters(List<Token> names) {
    while (!tokens.accept(TokenKind.ELLIPSIS)) {
      names.add(parser.declarations.binding());
      if (!tokens.accept(TokenKind.COMMA)) {
        return false;
      }
    }
    if (tokens.accept(TokenKind.COLON) && !parser.types.acceptGenericPack()) {
      parser.types.type();
    }
    return true;
  }

  private void returnAnnotation() {
    int mark = nesting.mark();
    parser.functionTypes.returnType();
    nesting.restore(mark);
    if (tokens.at(TokenKind.COMMA)) {
      throw tokens.error(
          "Expected a statement, got ','; did you forget to wrap the list of return types in"
              + " parentheses?");
    }
  }
}
