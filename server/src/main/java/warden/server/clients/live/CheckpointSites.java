package warden.server.clients.live;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
    boolean loops;
    boolean calls;
    boolean mayCallMetamethods;

    Frame(int depth) {
      this.depth = depth;
    }
  }

  private final List<Site> sites = new ArrayList<>();

  /** Local functions that can recurse only as metamethods, which takes being passed around. */
  private final Map<Local, Site> sitesIfPassed = new HashMap<>();

  private final Set<Local> passed = new HashSet<>();
  private final Frame top = new Frame(0);
  private Frame frame = top;
  private int mostLocals;
  private int mostUpvalues;

  CheckpointSites(Expr.Function chunk) {
    block(chunk.body());
    mostLocals = Math.max(mostLocals, top.mostLocals);
    sitesIfPassed.keySet().retainAll(passed);
    sites.addAll(sitesIfPassed.values());
    if (top.calls || top.loops || !sites.isEmpty()) {
      // Not at offset 0, since a hot comment counts only in front of the first token.
      int start = chunk.body().statements().getFirst().span().start();
      sites.add(new Site(start, Kind.CHUNK));
      sites.add(new Site(start, top.loops ? Kind.LOOPING_FUNCTION : Kind.FUNCTION));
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

  private void function(Expr.Function function, @Nullable Local name) {
    Frame outer = frame;
    Frame inner = new Frame(outer.depth + 1);
    frame = inner;
    declare(function.parameters().size());
    block(function.body());
    frame = outer;
    mostLocals = Math.max(mostLocals, inner.mostLocals);
    mostUpvalues = Math.max(mostUpvalues, inner.upvalues.size());
    inner.upvalues.forEach(this::use);

    Site entry =
        new Site(
            function.body().span().start(), inner.loops ? Kind.LOOPING_FUNCTION : Kind.FUNCTION);
    if (inner.loops || inner.calls || (inner.mayCallMetamethods && name == null)) {
      sites.add(entry);
    } else if (inner.mayCallMetamethods) {
      sitesIfPassed.put(name, entry);
    }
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

  private void block(Block block) {
    int locals = frame.locals;
    block.statements().forEach(this::statement);
    frame.locals = locals;
  }

  /** The checkpoint opens the body, where no {@code continue} can pass it by. */
  private void loop(List<Expr> header, int variables, Block body) {
    header.forEach(this::expression);
    frame.loops = true;
    sites.add(new Site(body.span().start(), Kind.LOOP));
    declare(variables);
    block(body);
    frame.locals -= variables;
  }

  private void statement(Stat statement) {
    switch (statement) {
      case Stat.Do s -> block(s.body());
      case Stat.Declare s -> {
        s.values().forEach(this::expression);
        declare(s.locals().size());
      }
      case Stat.DeclareFunction s -> {
        declare(1);
        function(s.function(), s.local());
      }
      case Stat.Assign s -> {
        s.targets().forEach(this::expression);
        s.values().forEach(this::expression);
      }
      case Stat.CompoundAssign s -> operation(List.of(s.target(), s.value()));
      case Stat.Evaluate s -> expression(s.call());
      case Stat.If s -> {
        expression(s.condition());
        block(s.then());
        if (s.otherwise() != null) {
          block(s.otherwise());
        }
      }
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
      case Expr.Nil _, Expr.Bool _, Expr.Num _, Expr.Str _, Expr.Varargs _ -> {}
      case Expr.LocalRef e -> {
        use(e.local());
        passed.add(e.local());
      }
      case Expr.Global _ -> operation(List.of());
      case Expr.Field e -> operation(List.of(e.object()));
      case Expr.Index e -> operation(List.of(e.object(), e.key()));
      case Expr.Unary e -> operation(List.of(e.operand()));
      case Expr.Binary e -> operation(List.of(e.left(), e.right()));
      case Expr.Interpolated e -> operation(e.values());
      case Expr.Call e -> {
        if (e.function() instanceof Expr.LocalRef callee) {
          use(callee.local());
        } else {
          expression(e.function());
        }
        call(e.arguments());
      }
      case Expr.MethodCall e -> {
        if (WATCHED_METHODS.contains(e.name())) {
          sites.add(new Site(e.object().span().start(), Kind.BEFORE_WATCHED));
          sites.add(new Site(e.object().span().end(), Kind.AFTER_WATCHED));
        }
        expression(e.object());
        call(e.arguments());
      }
      case Expr.Function e -> function(e, null);
      case Expr.Table e -> e.items().forEach(this::item);
      case Expr.IfElse e ->
          List.of(e.condition(), e.then(), e.otherwise()).forEach(this::expression);
      case Expr.Group e -> expression(e.inner());
    }
  }

  private void item(Expr.TableItem item) {
    if (item.key() != null) {
      expression(item.key());
    }
    expression(item.value());
  }

  private void operation(List<Expr> operands) {
    frame.mayCallMetamethods = true;
    operands.forEach(this::expression);
  }

  private void call(List<Expr> arguments) {
    frame.calls = true;
    arguments.forEach(this::expression);
  }
}
