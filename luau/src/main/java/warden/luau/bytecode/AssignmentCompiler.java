package warden.luau.bytecode;

import java.util.ArrayList;
import java.util.List;
import warden.luau.syntax.BinaryOperator;
import warden.luau.syntax.Expr;
import warden.luau.syntax.Local;
import warden.luau.syntax.Stat;

/** Compiles assignments, plain and compound. */
final class AssignmentCompiler {
  /** Where a value can be stored. */
  sealed interface Place {}

  private record Variable(Expr name) implements Place {}

  /** {@code object[key]}, with both evaluated as late operands. */
  private record Entry(int offset, int object, int key) implements Place {}

  /** In place of an operand: the target already has its value. */
  private static final int STORED = Integer.MIN_VALUE;

  private final FunctionCompiler function;
  private final ExpressionCompiler expressions;
  private final Assembler code;
  private final Scope scope;

  AssignmentCompiler(FunctionCompiler function) {
    this.function = function;
    this.expressions = function.expressions;
    this.code = function.code;
    this.scope = function.scope;
  }

  void assign(Stat.Assign assignment) {
    List<Expr> targets = assignment.targets();
    List<Expr> values = assignment.values();
    if (targets.size() > Scope.MAX_REGISTERS) {
      scope.checkRoom(assignment, targets.size());
    }
    List<Place> places = new ArrayList<>(targets.size());
    for (Expr target : targets) {
      places.add(evaluate(target));
    }
    int[] operands = new int[targets.size()];
    int paired = values.size() < targets.size() ? values.size() - 1 : targets.size();
    for (int i = 0; i < paired; i++) {
      if (expressions.ownLocal(targets.get(i)) == null) {
        operands[i] = expressions.lateOperand(values.get(i));
      } else if (isOldValueNeeded(assignment, i)) {
        operands[i] = expressions.toTemporary(values.get(i));
      } else {
        assignLocal(places.get(i), targets.get(i), values.get(i));
        operands[i] = STORED;
      }
    }
    List<Expr> rest = values.subList(paired, values.size());
    int first = function.calls.pushExactly(assignment, rest, targets.size() - paired);
    for (int i = paired; i < operands.length; i++) {
      operands[i] = first + i - paired;
    }
    // Locals go last, since the other targets may use their old values.
    for (int i = 0; i < operands.length; i++) {
      if (expressions.ownLocal(targets.get(i)) == null) {
        store(places.get(i), operands[i]);
      }
    }
    for (int i = 0; i < operands.length; i++) {
      if (expressions.ownLocal(targets.get(i)) != null && operands[i] != STORED) {
        store(places.get(i), operands[i]);
      }
    }
  }

  void compound(Stat.CompoundAssign assignment) {
    Expr target = assignment.target();
    int register = expressions.plainRegisterOf(target);
    Place place = evaluate(target);
    int result = register >= 0 ? register : scope.temporary();
    if (assignment.operator() == BinaryOperator.CONCAT) {
      int first = scope.temporary();
      load(place, first);
      expressions.concatenate(result, first, assignment.value());
    } else {
      int left = result;
      if (expressions.ownLocal(target) == null) {
        load(place, result);
      } else {
        left = expressions.lateOperand(target);
      }
      int right = expressions.rightOperand(assignment.value());
      int op = ExpressionCompiler.arithmeticOp(assignment.operator());
      code.emit(op, result, expressions.resolve(left), right);
    }
    store(place, result);
  }

  /** Evaluates a key of the late operand {@code object}. */
  Place entry(int object, Expr key) {
    return new Entry(key.start(), object, expressions.lateOperand(key));
  }

  void store(Place place, int lateOperand) {
    int top = scope.top();
    int value = expressions.resolve(lateOperand);
    if (place instanceof Entry entry) {
      int object = expressions.resolve(entry.object());
      code.setLineAt(entry.offset());
      if (code.isString(entry.key())) {
        code.emit(Op.SET_FIELD, object, ~entry.key(), value);
      } else {
        code.emit(Op.SET_INDEX, object, expressions.resolve(entry.key()), value);
      }
    } else {
      storeVariable(((Variable) place).name(), value);
    }
    scope.release(top);
  }

  /**
   * Whether the statement itself reads the local that is its target {@code index} after that
   * target's value is known. If not, the reference stores it at once, which closures can see.
   */
  private boolean isOldValueNeeded(Stat.Assign assignment, int index) {
    List<Expr> targets = assignment.targets();
    List<Expr> values = assignment.values();
    Local local = ((Expr.LocalRef) targets.get(index)).local();
    int firstStored = index;
    for (int i = 0; i < targets.size(); i++) {
      Local other = expressions.ownLocal(targets.get(i));
      if (local.equals(other)) {
        firstStored = Math.min(firstStored, i);
      } else if (isAddressedBy(targets.get(i), local)
          || (other == null && i < index && mentions(values.get(i), local))) {
        return true;
      }
    }
    return local.isUsedBetween(values.get(firstStored).end(), assignment.end());
  }

  private static boolean mentions(Expr expr, Local local) {
    return local.isUsedBetween(expr.start(), expr.end());
  }

  private boolean isAddressedBy(Expr target, Local local) {
    if (target instanceof Expr.Index index) {
      return local.equals(expressions.ownLocal(index.object()))
          || local.equals(expressions.ownLocal(index.key()));
    }
    return target instanceof Expr.Field field && local.equals(expressions.ownLocal(field.object()));
  }

  private void assignLocal(Place place, Expr target, Expr value) {
    int register = expressions.plainRegisterOf(target);
    if (register >= 0) {
      expressions.into(value, register, false);
    } else {
      int top = scope.top();
      store(place, expressions.lateOperand(value));
      scope.release(top);
    }
  }

  private Place evaluate(Expr target) {
    code.setLine(target);
    if (target instanceof Expr.Field field) {
      int object = expressions.lateOperand(field.object());
      return new Entry(field.start(), object, ~code.name(field.name()));
    }
    return target instanceof Expr.Index index
        ? entry(expressions.lateOperand(index.object()), index.key())
        : new Variable(target);
  }

  private void load(Place place, int register) {
    int top = scope.top();
    if (place instanceof Entry entry) {
      code.setLineAt(entry.offset());
      expressions.read(register, entry.object(), entry.key());
    } else {
      expressions.into(((Variable) place).name(), register, false);
    }
    scope.release(top);
  }

  private void storeVariable(Expr name, int value) {
    if (name instanceof Expr.Global global) {
      code.setLine(name);
      code.emit(Op.SET_GLOBAL, 0, code.name(global.name()), value);
      return;
    }
    Local local = ((Expr.LocalRef) name).local();
    int register = scope.registerOf(local);
    if (register < 0) {
      code.emit(Op.SET_UPVALUE_CELL, scope.upvalueOf(local), value, 0);
    } else if (Scope.needsCell(local)) {
      code.emit(Op.SET_CELL, register, value, 0);
    } else {
      code.move(register, value);
    }
  }
}
