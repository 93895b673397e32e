package warden.luau.bytecode;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import warden.luau.syntax.Expr;
import warden.luau.syntax.Local;

/**
 * The locals that are computed at run time here, but that the reference may work out as it
 * optimises, such as {@code local mask = bit32.lshift(1, 4)}. They cost it no register, so they do
 * not count towards a function's limits. A wrong guess only lets a larger function through.
 */
final class LikelyConstants {
  private static final Set<String> PURE_GLOBALS =
      Set.of("bit32", "math", "string", "type", "typeof", "vector");

  /** Bounds the size of frames and closures. */
  private static final int MOST_LOCALS = 2000;

  private final ConstantFolder folder;
  private final Set<Local> constants = new HashSet<>();

  /** Locals from which constants can come: a library, a function of one, a table of constants. */
  private final Set<Local> sources = new HashSet<>();

  LikelyConstants(ConstantFolder folder) {
    this.folder = folder;
  }

  boolean contains(Local local) {
    return constants.contains(local);
  }

  /** Looks at the value with which a local is declared. */
  void consider(Local local, Expr value) {
    if (local.isReassigned()) {
      return;
    }
    if (isSource(value)) {
      sources.add(local);
    } else if (constants.size() < MOST_LOCALS && isLikely(value)) {
      constants.add(local);
    }
  }

  private boolean isSource(Expr grouped) {
    Expr expr = ExpressionCompiler.ungrouped(grouped);
    if (expr instanceof Expr.Table table) {
      for (var item : table.items()) {
        if (item.key() == null || !isLikely(item.value())) {
          return false;
        }
      }
      return true;
    } else if (expr instanceof Expr.LocalRef ref) {
      return sources.contains(ref.local());
    }
    Expr root = expr instanceof Expr.Field field ? field.object() : expr;
    return root instanceof Expr.Global global && PURE_GLOBALS.contains(global.name());
  }

  private boolean isLikely(Expr grouped) {
    Expr expr = ExpressionCompiler.ungrouped(grouped);
    if (expr instanceof Expr.Call call) {
      return isSource(call.function())
          && !call.arguments().isEmpty()
          && areLikely(call.arguments());
    } else if (expr instanceof Expr.Field field) {
      return isSource(field.object()) || isLikely(field.object());
    } else if (expr instanceof Expr.Index index) {
      return isSource(index.object()) && isLikely(index.key());
    } else if (expr instanceof Expr.Unary unary) {
      return isLikely(unary.operand());
    } else if (expr instanceof Expr.Binary binary) {
      return isLikely(binary.left()) && isLikely(binary.right());
    } else if (expr instanceof Expr.IfElse choice) {
      return isLikely(choice.condition())
          && (isLikely(choice.then()) || isLikely(choice.otherwise()));
    } else if (expr instanceof Expr.Interpolated text) {
      return areLikely(text.values());
    }
    return (expr instanceof Expr.LocalRef ref && contains(ref.local()))
        || folder.fold(expr) != null;
  }

  private boolean areLikely(List<Expr> list) {
    for (Expr expr : list) {
      if (!isLikely(expr)) {
        return false;
      }
    }
    return true;
  }
}
