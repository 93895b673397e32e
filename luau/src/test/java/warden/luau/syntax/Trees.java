package warden.luau.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Parses text, and prints trees compactly enough to compare in a test. */
final class Trees {
  private Trees() {}

  static Expr.Function parse(String source) {
    return Parser.parse(source.getBytes(UTF_8), () -> {});
  }

  static List<Stat> statements(String source) {
    return parse(source).body().statements();
  }

  static Expr expression(String source) {
    return ((Stat.Return) statements("return " + source).getFirst()).values().getFirst();
  }

  static SyntaxError error(String source) {
    return assertThrows(SyntaxError.class, () -> parse(source));
  }

  /** A node as {@code Kind(parts)}, without spans. Locals are marked with {@code $}. */
  static String print(Object node) {
    return switch (node) {
      case null -> "_";
      case Expr.Global global -> global.name();
      case Expr.LocalRef reference -> print(reference.local());
      case Local local -> "$" + local.name();
      case Expr.Num number -> String.valueOf((long) number.value());
      case Expr.Str string -> "<" + string.bytes() + ">";
      case Expr.Binary binary ->
          "(%s %s %s)".formatted(print(binary.left()), binary.operator(), print(binary.right()));
      case Block block -> print(block.statements());
      case List<?> list ->
          list.stream().map(Trees::print).collect(Collectors.joining(" ", "[", "]"));
      case Record other -> printParts(other);
      default -> node.toString();
    };
  }

  private static String printParts(Record node) {
    StringJoiner parts = new StringJoiner(" ", node.getClass().getSimpleName() + "(", ")");
    for (RecordComponent part : node.getClass().getRecordComponents()) {
      if (!List.of("start", "end", "nameStart").contains(part.getName())) {
        try {
          parts.add(print(part.getAccessor().invoke(node)));
        } catch (ReflectiveOperationException e) {
          throw new LinkageError(part.getName(), e);
        }
      }
    }
    return parts.toString();
  }
}
