package warden.luau.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is in scope where the parser stands: locals, a loop, and {@code ...}. */
final class Scopes {
  /** What a declaration hid, to be put back when its scope closes. */
  private record Shadow(Symbol symbol, @Nullable Local hidden) {}

  /** The function being parsed. */
  static final class Frame {
    private final int depth;
    private final boolean variadic;
    private int loops;

    private Frame(int depth, boolean variadic) {
      this.depth = depth;
      this.variadic = variadic;
    }
  }

  private final List<Shadow> shadows = new ArrayList<>();
  private Frame frame = new Frame(0, true);

  /** How many erased constructs enclose the parser. Code in them never runs. */
  private int erasures;

  /** Locals of a lesser function depth lie outside the type function being parsed. */
  private int typeFunctionDepth;

  /** Opens a scope. The result is for {@link #close}. */
  int open() {
    return shadows.size();
  }

  void close(int scope) {
    while (shadows.size() > scope) {
      Shadow shadow = shadows.removeLast();
      shadow.symbol.binding = shadow.hidden;
    }
  }

  Local declare(Token name, boolean constant) {
    Symbol symbol = name.symbol();
    Local local = new Local(symbol.text, name.start(), frame.depth, constant);
    shadows.add(new Shadow(symbol, symbol.binding));
    symbol.binding = local;
    return local;
  }

  List<Local> declareAll(List<Token> names, boolean constant) {
    List<Local> locals = new ArrayList<>(names.size());
    for (Token name : names) {
      locals.add(declare(name, constant));
    }
    return locals;
  }

  /** A use of {@code name} as a variable. */
  Expr reference(Token name) {
    Local local = name.symbol().binding;
    if (local == null) {
      return new Expr.Global(name.start(), name.end(), name.name());
    }
    if (erasures == 0) {
      local.markUsed(name.start());
      if (local.functionDepth() < frame.depth) {
        local.markCaptured();
      }
    }
    return new Expr.LocalRef(name.start(), name.end(), local);
  }

  /** Whether {@code name} is a local outside the type function being parsed. */
  boolean isOutOfReach(Token name) {
    Local local = name.symbol().binding;
    return local != null && local.functionDepth() < typeFunctionDepth;
  }

  /** Checks that {@code target} can be assigned to, and notes that it is. */
  void assignTo(Expr target) {
    if (target instanceof Expr.LocalRef(_, _, Local local)) {
      if (local.isConstant()) {
        throw new SyntaxError(
            target,
            "Variable " + Source.quote(local.name()) + " is constant and may not be reassigned");
      }
      if (erasures == 0) {
        local.markReassigned();
      }
    } else if (!(target instanceof Expr.Global
        || target instanceof Expr.Field
        || target instanceof Expr.Index)) {
      throw new SyntaxError(target, "Assigned expression must be a variable or a field");
    }
  }

  /** The result is for {@link #leaveFunction}. */
  Frame enterFunction(boolean variadic) {
    Frame outer = frame;
    frame = new Frame(outer.depth + 1, variadic);
    return outer;
  }

  void leaveFunction(Frame outer) {
    frame = outer;
  }

  boolean isVariadic() {
    return frame.variadic;
  }

  void enterLoop() {
    frame.loops++;
  }

  void leaveLoop() {
    frame.loops--;
  }

  boolean isInLoop() {
    return frame.loops > 0;
  }

  void enterErased() {
    erasures++;
  }

  void leaveErased() {
    erasures--;
  }

  /** The result is for {@link #leaveTypeFunction}. */
  int enterTypeFunction() {
    int outer = typeFunctionDepth;
    typeFunctionDepth = frame.depth + 1;
    enterErased();
    return outer;
  }

  void leaveTypeFunction(int outer) {
    leaveErased();
    typeFunctionDepth = outer;
  }
}
