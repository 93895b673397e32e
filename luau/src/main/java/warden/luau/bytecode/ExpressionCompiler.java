package warden.luau.bytecode;

import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Assembler.Label;
import warden.luau.syntax.BinaryOperator;
import warden.luau.syntax.Expr;
import warden.luau.syntax.Local;
import warden.luau.syntax.UnaryOperator;

/** Compiles expressions for one value. */
final class ExpressionCompiler {
  /** Added to a register by {@link #lateOperand}: the value is still in the cell there. */
  private static final int IN_CELL = 1 << 30;

  private final FunctionCompiler function;
  private final Assembler code;
  private final Scope scope;

  ExpressionCompiler(FunctionCompiler function) {
    this.function = function;
    this.code = function.code;
    this.scope = function.scope;
  }

  static Expr ungrouped(Expr expr) {
    Expr inner = expr;
    while (inner instanceof Expr.Group group) {
      inner = group.inner();
    }
    return inner;
  }

  /** The instruction for an arithmetic operator, or -1 for any other. */
  static int arithmeticOp(BinaryOperator operator) {
    return switch (operator) {
      case ADD -> Op.ADD;
      case SUBTRACT -> Op.SUBTRACT;
      case MULTIPLY -> Op.MULTIPLY;
      case DIVIDE -> Op.DIVIDE;
      case FLOOR_DIVIDE -> Op.FLOOR_DIVIDE;
      case MODULO -> Op.MODULO;
      case POWER -> Op.POWER;
      default -> -1;
    };
  }

  /** The value as an RK operand. The caller releases any temporary that it took. */
  int operand(Expr expr) {
    return resolve(lateOperand(expr));
  }

  /**
   * Like {@link #operand}, to be finished by {@link #resolve} just before its use. Luau reads a
   * local only then, so in {@code n + f()} it sees what {@code f} did to {@code n}; a local in a
   * cell must behave alike.
   */
  int lateOperand(Expr expr) {
    Constant constant = function.fold(expr);
    Local local = ownLocal(expr);
    if (local == null) {
      code.setLine(expr);
    }
    if (constant != null) {
      return code.operand(constant);
    }
    return local == null
        ? toTemporary(expr)
        : scope.registerOf(local) + (Scope.needsCell(local) ? IN_CELL : 0);
  }

  int resolve(int lateOperand) {
    if (lateOperand < IN_CELL) {
      return lateOperand;
    }
    int register = scope.temporary();
    code.emit(Op.GET_CELL, register, lateOperand - IN_CELL, 0);
    return register;
  }

  /** Like {@link #operand}, for the right side of arithmetic, where a number has no line. */
  int rightOperand(Expr expr) {
    return function.fold(expr) instanceof Constant.Num number
        ? code.operand(number)
        : operand(expr);
  }

  /** The local that this expression is, if it has a register in this function. */
  @Nullable Local ownLocal(Expr expr) {
    return ungrouped(expr) instanceof Expr.LocalRef ref && scope.registerOf(ref.local()) >= 0
        ? ref.local()
        : null;
  }

  /** The register that is this expression, if it is a local without a cell; otherwise -1. */
  int plainRegisterOf(Expr expr) {
    Local local = ownLocal(expr);
    return local == null || Scope.needsCell(local) ? -1 : scope.registerOf(local);
  }

  int toTemporary(Expr expr) {
    int register = scope.temporary();
    into(expr, register, true);
    return register;
  }

  /** {@code scratch} says that {@code target} may be written before the value is complete. */
  void into(Expr grouped, int target, boolean scratch) {
    Expr expr = ungrouped(grouped);
    int top = scope.top();
    Constant constant = function.fold(expr);
    code.setLine(constant == null ? expr : grouped);
    if (constant != null) {
      code.move(target, code.operand(constant));
    } else if (expr instanceof Expr.LocalRef ref) {
      readLocal(ref.local(), target);
    } else if (expr instanceof Expr.Global global) {
      function.compiler.usesSetfenv |= global.name().equals("setfenv");
      code.emit(Op.GET_GLOBAL, target, code.name(global.name()), 0);
    } else if (expr instanceof Expr.Field field) {
      field(field, target, scratch);
    } else if (expr instanceof Expr.Index index) {
      index(index, target);
    } else if (expr instanceof Expr.Binary binary) {
      binary(binary, target, scratch);
    } else if (expr instanceof Expr.Unary unary) {
      code.emit(unaryOp(unary.operator()), target, operand(unary.operand()), 0);
    } else if (expr instanceof Expr.Function inner) {
      function.closure(inner, null, target);
    } else if (expr instanceof Expr.IfElse choice) {
      ifElse(choice, target, scratch);
    } else if (expr instanceof Expr.Interpolated text) {
      interpolate(text, target);
    } else {
      // Calls and tables are built at the top of the stack.
      if (scratch && target == top - 1) {
        scope.release(target);
      }
      int built = scope.top();
      if (expr instanceof Expr.Table table) {
        function.tables.compile(table);
      } else {
        function.calls.multiple(expr, 1);
      }
      code.move(target, built);
    }
    scope.release(top);
  }

  /** {@code target = object[key]}, for two late operands. */
  void read(int target, int object, int key) {
    if (code.isString(key)) {
      code.emit(Op.GET_FIELD, target, resolve(object), ~key);
    } else {
      code.emit(Op.GET_INDEX, target, resolve(object), resolve(key));
    }
  }

  /**
   * Puts {@code right}, flattened if it is a concatenation too, after the value in {@code first}.
   */
  void concatenate(int target, int first, Expr right) {
    Expr rest = right;
    while (rest instanceof Expr.Binary link && link.operator() == BinaryOperator.CONCAT) {
      toTemporary(link.left());
      rest = link.right();
    }
    toTemporary(rest);
    code.emit(Op.CONCAT, target, first, scope.top() - first);
  }

  /**
   * Like {@link #lateOperand}, reusing {@code target} where it can, so that chains need one
   * register.
   */
  private int operandIn(Expr expr, int target, boolean scratch) {
    if (!scratch || ownLocal(expr) != null || function.fold(expr) != null) {
      return lateOperand(expr);
    }
    into(expr, target, true);
    return target;
  }

  private void readLocal(Local local, int target) {
    int register = scope.registerOf(local);
    boolean cell = Scope.needsCell(local);
    if (register < 0) {
      code.emit(cell ? Op.GET_UPVALUE_CELL : Op.GET_UPVALUE, target, scope.upvalueOf(local), 0);
    } else if (cell) {
      code.emit(Op.GET_CELL, target, register, 0);
    } else {
      code.move(target, register);
    }
  }

  private void field(Expr.Field field, int target, boolean scratch) {
    int object = resolve(operandIn(field.object(), target, scratch));
    // The reference looks up a global and up to two of its fields in one step.
    Expr root = field.object() instanceof Expr.Field outer ? outer.object() : field.object();
    code.setLineAt(root instanceof Expr.Global ? field.start() : field.end());
    code.emit(Op.GET_FIELD, target, object, code.name(field.name()));
  }

  private void index(Expr.Index index, int target) {
    int object = lateOperand(index.object());
    int key = lateOperand(index.key());
    if (code.isString(key) || function.fold(index.key()) instanceof Constant.Num) {
      code.setLine(index.key());
    }
    read(target, object, key);
  }

  private void binary(Expr.Binary binary, int target, boolean scratch) {
    BinaryOperator operator = binary.operator();
    int op = arithmeticOp(operator);
    if (op >= 0) {
      int left = operandIn(binary.left(), target, scratch);
      int right = rightOperand(binary.right());
      code.emit(op, target, resolve(left), right);
    } else if (operator == BinaryOperator.CONCAT) {
      concatenate(target, toTemporary(binary.left()), binary.right());
    } else {
      function.conditions.into(binary, target, scratch);
    }
  }

  private void ifElse(Expr.IfElse choice, int target, boolean scratch) {
    Constant known = function.fold(choice.condition());
    if (known != null) {
      into(known.isTruthy() ? choice.then() : choice.otherwise(), target, scratch);
      return;
    }
    Label otherwise = new Label();
    Label end = new Label();
    function.conditions.jumpIf(false, choice.condition(), otherwise);
    into(choice.then(), target, scratch);
    code.jump(end);
    code.place(otherwise);
    into(choice.otherwise(), target, scratch);
    code.place(end);
  }

  private void interpolate(Expr.Interpolated text, int target) {
    int first = scope.top();
    for (Expr value : text.values()) {
      if (function.fold(value) instanceof Constant.Str constant) {
        int register = scope.temporary();
        scope.discount(register);
        code.move(register, code.operand(constant));
      } else {
        into(value, scope.reserve(text, 1), true);
      }
    }
    code.emit(Op.INTERPOLATE, target, first, code.constant(new Constant.Pieces(text.pieces())));
  }

  private static int unaryOp(UnaryOperator operator) {
    return switch (operator) {
      case NOT -> Op.NOT;
      case NEGATE -> Op.NEGATE;
      case LENGTH -> Op.LENGTH;
    };
  }
}
