package warden.luau.bytecode;

import java.util.ArrayList;
import java.util.List;
import warden.luau.syntax.BinaryOperator;
import warden.luau.syntax.Expr;
import warden.luau.syntax.Stat;

/** Compiles assignments, plain and compound. */
final class AssignmentCompiler {
  /** A target whose object and key are evaluated, as late operands; a string key is a constant. */
  private record Place(Expr target, int object, int key, boolean named) {}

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
    if (targets.size() == 1 && assignment.values().size() == 1) {
      assignOne(targets.getFirst(), assignment.values().getFirst());
      return;
    }
    List<Place> places = new ArrayList<>();
    for (Expr target : targets) {
      places.add(evaluate(target));
    }
    int values = function.calls.pushExactly(assignment.span(), assignment.values(), places.size());
    // Locals go last, since the other targets may use their old values as object or key.
    for (int i = 0; i < places.size(); i++) {
      if (!(targets.get(i) instanceof Expr.LocalRef)) {
        store(places.get(i), values + i);
      }
    }
    for (int i = 0; i < places.size(); i++) {
      if (targets.get(i) instanceof Expr.LocalRef) {
        store(places.get(i), values + i);
      }
    }
  }

  void compound(Stat.CompoundAssign assignment) {
    Expr target = assignment.target();
    int line = assignment.span().line();
    int register = expressions.plainRegisterOf(target);
    Place place = evaluate(target);
    int result = register >= 0 ? register : scope.temporary();
    if (assignment.operator() == BinaryOperator.CONCAT) {
      int first = scope.temporary();
      load(place, first);
      expressions.concatenate(line, result, first, assignment.value());
    } else {
      boolean readLast = target instanceof Expr.LocalRef ref && scope.registerOf(ref.local()) >= 0;
      if (!readLast) {
        load(place, result);
      }
      int operand = expressions.operand(assignment.value());
      if (readLast) {
        load(place, result);
      }
      code.emit(
          line, ExpressionCompiler.arithmeticOp(assignment.operator()), result, result, operand);
    }
    store(place, result);
  }

  private void assignOne(Expr target, Expr value) {
    int register = expressions.plainRegisterOf(target);
    if (register >= 0) {
      expressions.into(value, register, false);
    } else {
      Place place = evaluate(target);
      store(place, expressions.operand(value));
    }
  }

  private Place evaluate(Expr target) {
    if (target instanceof Expr.Field field) {
      return new Place(
          target, expressions.lateOperand(field.object()), code.name(field.name()), true);
    }
    if (target instanceof Expr.Index index) {
      int object = expressions.lateOperand(index.object());
      return function.fold(index.key()) instanceof Constant.Str name
          ? new Place(target, object, code.constant(name), true)
          : new Place(target, object, expressions.lateOperand(index.key()), false);
    }
    return new Place(target, 0, 0, false);
  }

  private void load(Place place, int register) {
    Expr target = place.target();
    int top = scope.top();
    if (target instanceof Expr.LocalRef || target instanceof Expr.Global) {
      expressions.into(target, register, false);
    } else {
      int op = place.named() ? Op.GET_FIELD : Op.GET_INDEX;
      code.emit(target.span().line(), op, register, objectOf(place), keyOf(place));
    }
    scope.release(top);
  }

  private void store(Place place, int value) {
    int line = place.target().span().line();
    int top = scope.top();
    if (place.target() instanceof Expr.LocalRef ref) {
      int register = scope.registerOf(ref.local());
      if (register < 0) {
        code.emit(line, Op.SET_UPVALUE_CELL, scope.upvalueOf(ref.local()), value, 0);
      } else if (Scope.needsCell(ref.local())) {
        code.emit(line, Op.SET_CELL, register, value, 0);
      } else {
        expressions.move(line, register, value);
      }
    } else if (place.target() instanceof Expr.Global global) {
      code.emit(line, Op.SET_GLOBAL, 0, code.name(global.name()), value);
    } else {
      code.emit(
          line, place.named() ? Op.SET_FIELD : Op.SET_INDEX, objectOf(place), keyOf(place), value);
    }
    scope.release(top);
  }

  private int objectOf(Place place) {
    Expr object =
        place.target() instanceof Expr.Field field
            ? field.object()
            : ((Expr.Index) place.target()).object();
    return expressions.resolve(place.object(), object);
  }

  private int keyOf(Place place) {
    return place.target() instanceof Expr.Index index
        ? expressions.resolve(place.key(), index.key())
        : place.key();
  }
}
