package warden.server.clients.live;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.syntax.Expr;

/**
 * The names under which a chunk keeps its metamethods: {@code __add}, and {@code add} too if it
 * says {@code __add = Vector.add}. Variables and fields of one name are not told apart.
 */
final class MetamethodNames {
  private final Map<String, List<String>> sources = new HashMap<>();
  private final Set<String> events = new HashSet<>();

  /** The last name in a variable or a field. */
  static @Nullable String of(Expr expression) {
    return switch (expression) {
      case Expr.LocalRef e -> e.local().name();
      case Expr.Global e -> e.name();
      case Expr.Field e -> e.name();
      case Expr.Index(_, _, _, Expr.Str key) -> key.bytes();
      case Expr.Group e -> of(e.inner());
      default -> null;
    };
  }

  /** Notes a name or a string, since any string may be used as a key. */
  void mention(String name) {
    if (name.startsWith("__")) {
      events.add(name);
    }
  }

  /** Notes that {@code name} is given {@code value}. */
  void bind(String name, Expr value) {
    mention(name);
    String source = of(value);
    if (source != null) {
      sources.computeIfAbsent(name, _ -> new ArrayList<>()).add(source);
    }
  }

  Set<String> all() {
    Set<String> found = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(events);
    while (!open.isEmpty()) {
      String name = open.remove();
      if (found.add(name)) {
        open.addAll(sources.getOrDefault(name, List.of()));
      }
    }
    return found;
  }
}
