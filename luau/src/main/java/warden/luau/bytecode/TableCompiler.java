package warden.luau.bytecode;

import java.util.ArrayList;
import java.util.List;
import warden.luau.syntax.Expr;

/** Compiles table constructors. */
final class TableCompiler {
  /** List items are stored in batches of this many, so a long list needs few registers. */
  private static final int BATCH = 16;

  private final FunctionCompiler function;
  private final Assembler code;
  private final Scope scope;

  TableCompiler(FunctionCompiler function) {
    this.function = function;
    this.code = function.code;
    this.scope = function.scope;
  }

  /** Pushes the table. */
  void compile(Expr.Table table) {
    List<Expr.TableItem> items = table.items();
    int target = scope.temporary();
    allocate(target, items);
    int stored = 0;
    for (int i = 0; i < items.size(); i++) {
      Expr key = items.get(i).key();
      Expr value = items.get(i).value();
      code.setLine(value);
      boolean open = key == null && i == items.size() - 1 && CallCompiler.isMultiple(value);
      if (key != null || open || scope.top() - target > BATCH) {
        stored += flush(target, stored);
      }
      if (key != null) {
        storeKeyed(target, key, value);
      } else if (open) {
        function.calls.multiple(value, Op.OPEN);
        code.emit(Op.SET_LIST_OPEN, target, 0, stored + 1);
      } else {
        function.expressions.toTemporary(value);
      }
    }
    flush(target, stored);
  }

  /**
   * Sizes both parts as the reference does, since the length of a list with holes depends on it.
   */
  private void allocate(int target, List<Expr.TableItem> items) {
    List<String> names = new ArrayList<>();
    int listed = 0;
    int inSequence = 0;
    for (Expr.TableItem item : items) {
      Constant key = item.key() == null ? null : function.fold(item.key());
      if (item.key() == null) {
        listed++;
      } else if (key instanceof Constant.Str name) {
        names.add(name.bytes());
      } else if (key instanceof Constant.Num index && index.value() == inSequence + 1) {
        inSequence++;
      }
    }
    int arraySize = inSequence + names.size() == items.size() ? inSequence : listed;
    int hashSize = items.size() - arraySize;
    if (listed > 0
        && items.getLast().key() == null
        && items.getLast().value() instanceof Expr.Varargs) {
      arraySize--;
    }
    int keys = hashSize == 0 ? -1 : code.constant(new Constant.Keys(names, hashSize));
    code.emit(Op.NEW_TABLE, target, arraySize, keys);
  }

  private int flush(int target, int stored) {
    int pending = scope.top() - target - 1;
    if (pending > 0) {
      code.emit(Op.SET_LIST, target, pending, stored + 1);
      scope.release(target + 1);
    }
    return pending;
  }

  private void storeKeyed(int target, Expr key, Expr value) {
    AssignmentCompiler.Place place = function.assignments.entry(target, key);
    function.assignments.store(place, function.expressions.operand(value));
    scope.release(target + 1);
  }
}
