package warden.luau.syntax;

import java.util.ArrayList;
import java.util.List;

/** The statements that declare locals, functions and types. */
final class DeclarationParser extends GrammarPart {
  DeclarationParser(Parser parser) {
    super(parser);
  }

  // local ::= ('local' | 'const') (localfunction | bindings ['=' explist])
  Stat local(Token keyword, boolean constant) {
    if (tokens.at(TokenKind.FUNCTION)) {
      return localFunction(keyword, tokens.current(), constant);
    }
    List<Token> names = bindings();
    List<Expr> values = tokens.accept(TokenKind.ASSIGN) ? parser.expressions.list() : List.of();
    if (constant && values.size() != names.size() && !endsInMany(values)) {
      throw keyword.error("Missing initializer in const declaration");
    }
    return new Stat.Declare(
        keyword.start(), tokens.end(), scopes.declareAll(names, constant), values);
  }

  // bindings ::= binding {',' binding}
  List<Token> bindings() {
    List<Token> names = new ArrayList<>(2);
    do {
      names.add(binding());
    } while (tokens.accept(TokenKind.COMMA));
    return names;
  }

  // binding ::= Name [':' type]
  Token binding() {
    Token name = tokens.expectName("variable name");
    if (tokens.accept(TokenKind.COLON)) {
      parser.types.type();
    }
    return name;
  }

  // attributed ::= attributes (function | ('local' | 'const') localfunction)
  Stat attributed() {
    Token first = parser.attributes.attributes();
    if (tokens.at(TokenKind.FUNCTION)) {
      return function(first);
    }
    boolean constant = tokens.acceptWord("const");
    if (!constant && !tokens.accept(TokenKind.LOCAL)) {
      throw tokens.error(
          tokens.expectedInstead(
              "'function', 'local function', 'const function', 'declare function'"
                  + " or a function type declaration after attribute"));
    }
    if (!tokens.at(TokenKind.FUNCTION)) {
      throw tokens.error(
          tokens.expectedInstead("'function' after local declaration with attribute"));
    }
    return localFunction(first, first, constant);
  }

  // localfunction ::= 'function' Name signature body
  private Stat localFunction(Token statementStart, Token functionStart, boolean constant) {
    Token keyword = tokens.take();
    // People line the 'end' up with the start of the statement, not with 'function'.
    Token opener =
        keyword.line() == statementStart.line()
            ? keyword.atColumn(statementStart.column())
            : keyword;
    Token name = tokens.expectName("variable name");
    FunctionParser.Signature signature = parser.functions.signature();
    Local local = scopes.declare(name, constant);
    Expr.Function function = parser.functions.body(functionStart, opener, name.name(), signature);
    return new Stat.DeclareFunction(statementStart.start(), tokens.end(), local, function);
  }

  // function ::= 'function' Name {'.' Name} [':' Name] signature body
  Stat function(Token first) {
    Token keyword = tokens.take();
    Expr target = scopes.reference(parser.suffixes.variableName("function name"));
    int mark = nesting.mark();
    while (tokens.accept(TokenKind.DOT)) {
      target = field(target, "field name");
      nesting.enter("function name");
    }
    nesting.restore(mark);
    boolean isMethod = tokens.accept(TokenKind.COLON);
    if (isMethod) {
      target = field(target, "method name");
    }
    scopes.assignTo(target);
    String name = tokens.previous().name();
    FunctionParser.Signature signature = parser.functions.signature();
    if (isMethod) {
      signature.parameters().addFirst(tokens.self(first));
    }
    Expr function = parser.functions.body(first, keyword, name, signature);
    return new Stat.Assign(function.start(), function.end(), List.of(target), List.of(function));
  }

  // typedeclaration ::= ['export'] 'type' (Name [generics] '=' type | typefunction)
  void type() {
    if (tokens.at(TokenKind.FUNCTION)) {
      typeFunction();
      return;
    }
    tokens.expectName("type name");
    parser.generics.optionalParameters(true);
    tokens.expect(TokenKind.ASSIGN, "type alias");
    parser.types.type();
  }

  // typefunction ::= 'function' Name signature body
  private void typeFunction() {
    Token keyword = tokens.take();
    tokens.expectName("type function name");
    int outer = scopes.enterTypeFunction();
    parser.functions.body(keyword, keyword, null, parser.functions.signature());
    scopes.leaveTypeFunction(outer);
  }

  private Expr field(Expr object, String context) {
    String name = tokens.expectName(context).name();
    return new Expr.Field(object.start(), tokens.end(), object, name);
  }

  private static boolean endsInMany(List<Expr> values) {
    return !values.isEmpty()
        && (SuffixParser.isCall(values.getLast()) || values.getLast() instanceof Expr.Varargs);
  }
}
