package warden.server.clients.live;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.syntax.Block;
import warden.luau.syntax.Expr;
import warden.luau.syntax.Local;
import warden.luau.syntax.Stat;

/** Where in a chunk {@link Checkpoints} inserts text, and how much room its functions have left. */
final class CheckpointSites {
  private static final Set<String> WATCHED_METHODS =
      Set.of("Connect", "ConnectParallel", "Once", "Wait", "WaitForChild");

  /** Sites at one offset come in this order. */
  enum Kind {
    CHUNK,
    FUNCTION,
    LOOPING_FUNCTION,
    LOOP,
    BEFORE_WATCHED,
    AFTER_WATCHED
  }

  record Site(int offset, Kind kind) {}

  /** What the walk has seen of one function, leaving out the functions inside it. */
  private static final class Frame {
    final int depth;
    final Set<Local> upvalues = new HashSet<>();
    int locals;
    int mostLocals;
    int loops;
    int loopsAndCalls;

    Frame(int depth) {
      this.depth = depth;
    }
  }

  /**
   * Where a function pays for being called. Most pay only on their way to a call or a loop, which
   * spares the leaves of a recursion. A metamethod can recurse by any operator, so it pays first.
   */
  private record Entry(@Nullable String name, List<Site> usually, Site asMetamethod) {}

  private final List<Site> sites = new ArrayList<>();
  private final List<Entry> entries = new ArrayList<>();
  private final MetamethodNames names = new MetamethodNames();
  private final Frame top = new Frame(0);
  private Frame frame = top;
  private int mostLocals;
  private int mostUpvalues;

  CheckpointSites(Expr.Function chunk) {
    sites.addAll(block(chunk.body()));
    mostLocals = Math.max(mostLocals, top.mostLocals);
    Set<String> metamethods = names.all();
    for (Entry entry : entries) {
      // Where a function with no name ends up is not known.
      if (entry.name() == null ? !metamethods.isEmpty() : metamethods.contains(entry.name())) {
        sites.add(entry.asMetamethod());
      } else {
        sites.addAll(entry.usually());
      }
    }
    if (!sites.isEmpty()) {
      // Not at offset 0, since a hot comment counts only in front of the first token.
      sites.add(new Site(chunk.body().statements().getFirst().start(), Kind.CHUNK));
    }
    sites.sort(Comparator.comparingInt(Site::offset).thenComparing(Site::kind));
  }

  List<Site> inOrder() {
    return sites;
  }

  /** The most locals in scope at once at the top level. Constants count, as in a debug build. */
  int topLevelLocals() {
    return top.mostLocals;
  }

  /** The most locals in scope at once in any one function. */
  int mostLocals() {
    return mostLocals;
  }

  int mostUpvalues() {
    return mostUpvalues;
  }

  private void function(Expr.Function function, @Nullable String name) {
    Frame outer = frame;
    Frame inner = new Frame(outer.depth + 1);
    frame = inner;
    declare(function.parameters().size());
    List<Site> usually = block(function.body());
    frame = outer;
    mostLocals = Math.max(mostLocals, inner.mostLocals);
    mostUpvalues = Math.max(mostUpvalues, inner.upvalues.size());
    inner.upvalues.forEach(this::use);
    entries.add(new Entry(name, usually, entry(function.body().start(), inner.loops > 0)));
  }

  private static Site entry(int offset, boolean loops) {
    return new Site(offset, loops ? Kind.LOOPING_FUNCTION : Kind.FUNCTION);
  }

  private void declare(int count) {
    frame.locals += count;
    frame.mostLocals = Math.max(frame.mostLocals, frame.locals);
  }

  private void use(Local local) {
    if (local.functionDepth() < frame.depth) {
      frame.upvalues.add(local);
    }
  }

  /** Gives the latest sites at which to pay before any of the block's calls and loops. */
  private List<Site> block(Block block) {
    int locals = frame.locals;
    int loops = frame.loops;
    Stat first = null;
    List<Site> inBranches = List.of();
    for (Stat statement : block.statements()) {
      int before = frame.loopsAndCalls;
      List<Site> inside = List.of();
      if (statement instanceof Stat.If branches) {
        inside = branches(branches);
      } else {
        statement(statement);
      }
      if (frame.loopsAndCalls > before) {
        inBranches = first == null ? inside : List.of();
        first = first == null ? statement : first;
      }
    }
    frame.locals = locals;
    return first == null || !inBranches.isEmpty()
        ? inBranches
        : List.of(entry(first.start(), frame.loops > loops));
  }

  /** Gives the sites of each branch, or none if a condition makes a call. */
  private List<Site> branches(Stat.If statement) {
    int before = frame.loopsAndCalls;
    expression(statement.condition());
    boolean conditionCalls = frame.loopsAndCalls > before;
    List<Site> inside = new ArrayList<>(block(statement.then()));
    Block otherwise = statement.otherwise();
    if (otherwise != null) {
      List<Site> rest = block(otherwise);
      // Nothing can go in front of an elseif, which starts where its block does.
      conditionCalls |= !rest.isEmpty() && rest.getFirst().offset() == otherwise.start();
      inside.addAll(rest);
    }
    return conditionCalls ? List.of() : inside;
  }

  /** The checkpoint opens the body, where no {@code continue} can pass it by. */
  private void loop(List<Expr> header, int variables, Block body) {
    header.forEach(this::expression);
    frame.loops++;
    frame.loopsAndCalls++;
    sites.add(new Site(body.start(), Kind.LOOP));
    declare(variables);
    block(body);
    frame.locals -= variables;
  }

  private void statement(Stat statement) {
    switch (statement) {
      case Stat.Do s -> block(s.body());
      case Stat.Declare s -> {
        for (int i = 0; i < s.values().size(); i++) {
          bind(i < s.locals().size() ? s.locals().get(i).name() : null, s.values().get(i));
        }
        declare(s.locals().size());
      }
      case Stat.DeclareFunction s -> {
        declare(1);
        bind(s.local().name(), s.function());
      }
      case Stat.Assign s -> {
        s.targets().forEach(this::expression);
        for (int i = 0; i < s.values().size(); i++) {
          bind(
              i < s.targets().size() ? MetamethodNames.of(s.targets().get(i)) : null,
              s.values().get(i));
        }
      }
      case Stat.CompoundAssign s -> expressions(s.target(), s.value());
      case Stat.Evaluate s -> expression(s.call());
      case Stat.If s -> branches(s);
      case Stat.While s -> loop(List.of(s.condition()), 0, s.body());
      case Stat.Repeat s -> loop(List.of(s.condition()), 0, s.body());
      case Stat.NumericFor s ->
          loop(
              s.step() == null ? List.of(s.from(), s.to()) : List.of(s.from(), s.to(), s.step()),
              1,
              s.body());
      case Stat.GenericFor s -> loop(s.values(), s.variables().size(), s.body());
      case Stat.Return s -> s.values().forEach(this::expression);
      case Stat.Break _, Stat.Continue _ -> {}
    }
  }

  private void expression(Expr expression) {
    switch (expression) {
      case Expr.Nil _, Expr.Bool _, Expr.Num _, Expr.Varargs _, Expr.Global _ -> {}
      case Expr.Str e -> names.mention(e.bytes());
      case Expr.LocalRef e -> use(e.local());
      case Expr.Field e -> expression(e.object());
      case Expr.Index e -> expressions(e.object(), e.key());
      case Expr.Unary e -> expression(e.operand());
      case Expr.Binary e -> expressions(e.left(), e.right());
      case Expr.Interpolated e -> e.values().forEach(this::expression);
      case Expr.Call e -> call(e.function(), e.arguments());
      case Expr.MethodCall e -> {
        if (WATCHED_METHODS.contains(e.name())) {
          sites.add(new Site(e.object().start(), Kind.BEFORE_WATCHED));
          sites.add(new Site(e.object().end(), Kind.AFTER_WATCHED));
        }
        call(e.object(), e.arguments());
      }
      case Expr.Function e -> function(e, null);
      case Expr.Table e -> e.items().forEach(this::item);
      case Expr.IfElse e -> expressions(e.condition(), e.then(), e.otherwise());
      case Expr.Group e -> expression(e.inner());
    }
  }

  private void expressions(Expr... expressions) {
    for (Expr expression : expressions) {
      expression(expression);
    }
  }

  private void item(Expr.TableItem item) {
    if (item.key() != null) {
      expression(item.key());
    }
    bind(item.key() instanceof Expr.Str key ? key.bytes() : null, item.value());
  }

  private void bind(@Nullable String name, Expr value) {
    if (name != null) {
      names.bind(name, value);
    }
    if (value instanceof Expr.Function function) {
      function(function, name);
    } else {
      expression(value);
    }
  }

  private void call(Expr callee, List<Expr> arguments) {
    frame.loopsAndCalls++;
    expression(callee);
    arguments.forEach(this::expression);
  }
}
