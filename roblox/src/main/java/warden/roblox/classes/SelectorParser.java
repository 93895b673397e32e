package warden.roblox.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Values;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.Attributes;
import warden.roblox.instances.Instance;
import warden.roblox.reflection.ApiMember;
import warden.roblox.reflection.Security;

/** Reads the selectors of {@code QueryDescendants}. */
final class SelectorParser {
  private static final int LONGEST = 10_000;
  private static final int DEEPEST = 32;

  private final Call call;
  private final String text;
  private int at;
  private int depth;

  private SelectorParser(Call call, String text) {
    this.call = call;
    this.text = text;
  }

  static List<Selector> parse(Call call, LuaString source) {
    if (source.length() > LONGEST) {
      throw call.error("Invalid selector: it is longer than " + LONGEST + " characters");
    }
    SelectorParser parser = new SelectorParser(call, source.toLatin1());
    List<Selector> alternatives = parser.list();
    if (parser.at < parser.text.length()) {
      throw parser.expected("'>', '>>' or ','");
    }
    return alternatives;
  }

  // list = selector {',' selector}
  private List<Selector> list() {
    if (++depth > DEEPEST) {
      throw call.error("Invalid selector: it is nested more than " + DEEPEST + " deep");
    }
    List<Selector> alternatives = new ArrayList<>();
    do {
      alternatives.add(selector());
    } while (take(","));
    depth--;
    return alternatives;
  }

  // selector = ['>' | '>>'] tests {('>' | '>>') tests}
  private Selector selector() {
    List<Selector.Step> steps = new ArrayList<>();
    do {
      skipSpaces();
      boolean direct = !take(">>") && take(">");
      steps.add(new Selector.Step(direct, tests()));
      skipSpaces();
    } while (text.startsWith(">", at));
    return new Selector(steps);
  }

  // tests = [class] {'.' tag | '#' name | '[' comparison ']' | (':not(' | ':has(') list ')'}
  private List<Selector.Test> tests() {
    skipSpaces();
    List<Selector.Test> tests = new ArrayList<>();
    if (isInWord("")) {
      String className = word("");
      tests.add(new Selector.Own(instance -> instance.isA(className)));
    }
    for (Selector.Test test = test(); test != null; test = test()) {
      tests.add(test);
    }
    if (tests.isEmpty()) {
      throw expected("a class, '.', '#', '[', ':not(' or ':has('");
    }
    return tests;
  }

  private Selector.@Nullable Test test() {
    if (take(".")) {
      LuaString tag = LuaString.latin1(name(""));
      return new Selector.Own(instance -> instance.world().tags().has(instance, tag));
    }
    if (take("#")) {
      LuaString name = LuaString.latin1(name(""));
      return new Selector.Own(instance -> instance.name().equals(name));
    }
    if (take("[")) {
      return closed(new Selector.Own(comparison()), "]");
    }
    if (take(":not(")) {
      return closed(new Selector.Not(list()), ")");
    }
    return take(":has(") ? closed(new Selector.Has(list()), ")") : null;
  }

  // comparison = property '=' value | '$' attribute ['=' value]
  private Predicate<Instance> comparison() {
    skipSpaces();
    boolean ofAttribute = take("$");
    String name = name(ofAttribute ? "./" : "");
    LuaString key = LuaString.latin1(name);
    skipSpaces();
    if (!take("=")) {
      if (!ofAttribute) {
        throw expected("'='");
      }
      return instance -> Attributes.get(instance, key) != null;
    }
    skipSpaces();
    LuaString wanted = LuaString.latin1(name("."));
    return ofAttribute
        ? instance -> matches(Attributes.get(instance, key), wanted, false)
        : instance -> hasProperty(instance, name, wanted);
  }

  private static boolean hasProperty(Instance instance, String name, LuaString wanted) {
    ApiMember property = instance.apiClass().findMember(name);
    return property != null
        && property.kind() == ApiMember.Kind.PROPERTY
        && property.read() == Security.EVERYBODY
        && matches(instance.get(name), wanted, property.type().equals("Float32"));
  }

  private static boolean matches(@Nullable Object value, LuaString wanted, boolean isFloat) {
    return switch (value) {
      case Double number -> {
        Double given = Values.toNumber(wanted);
        yield given != null && number == (isFloat ? given.floatValue() : given.doubleValue());
      }
      case Boolean flag -> wanted.toLatin1().equals(flag.toString());
      case EnumItem item -> wanted.toLatin1().equals(item.name());
      case null, default -> wanted.equals(value);
    };
  }

  /** A word, or any text in quotes. */
  private String name(String alsoAllowed) {
    for (String quote : List.of("\"", "'")) {
      if (take(quote)) {
        int start = at;
        int end = text.indexOf(quote, start);
        if (end < 0) {
          throw expected("a closing quote");
        }
        at = end + 1;
        return text.substring(start, end);
      }
    }
    return word(alsoAllowed);
  }

  private String word(String alsoAllowed) {
    int start = at;
    while (isInWord(alsoAllowed)) {
      at++;
    }
    if (at == start) {
      throw expected("a name");
    }
    return text.substring(start, at);
  }

  private boolean isInWord(String alsoAllowed) {
    if (at == text.length()) {
      return false;
    }
    char c = text.charAt(at);
    return c > 127
        || Character.isLetterOrDigit(c)
        || c == '_'
        || c == '-'
        || alsoAllowed.indexOf(c) >= 0;
  }

  private Selector.Test closed(Selector.Test test, String bracket) {
    skipSpaces();
    if (!take(bracket)) {
      throw expected("'" + bracket + "'");
    }
    return test;
  }

  private boolean take(String token) {
    boolean found = text.startsWith(token, at);
    at += found ? token.length() : 0;
    return found;
  }

  private void skipSpaces() {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
  }

  private LuaError expected(String what) {
    return call.error("Invalid selector: expected " + what + " at character " + (at + 1));
  }
}
