package warden.luau.bytecode;

import warden.luau.bytecode.Assembler.Label;
import warden.luau.syntax.BinaryOperator;
import warden.luau.syntax.Expr;
import warden.luau.syntax.Local;
import warden.luau.syntax.Span;
import warden.luau.syntax.UnaryOperator;

/** Compiles expressions for one value. */
final class ExpressionCompiler {
  /** From {@link #lateOperand}: not evaluated yet. */
  private static final int LATE = Integer.MIN_VALUE;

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
    Constant constant = function.fold(expr);
    if (constant != null) {
      return code.operand(constant);
    }
    int register = plainRegisterOf(expr);
    return register >= 0 ? register : toTemporary(expr);
  }

  /**
   * Like {@link #operand}, to be finished by {@link #resolve} just before its use. Luau reads a
   * local only then, so in {@code n + f()} it sees what {@code f} did to {@code n}; a local in a
   * cell must behave alike.
   */
  int lateOperand(Expr expr) {
    return ungrouped(expr) instanceof Expr.LocalRef ref
            && Scope.needsCell(ref.local())
            && scope.registerOf(ref.local()) >= 0
        ? LATE
        : operand(expr);
  }

  int resolve(int lateOperand, Expr expr) {
    return lateOperand == LATE ? operand(expr) : lateOperand;
  }

  /** The register that is this expression, if it is a local without a cell; otherwise -1. */
  int plainRegisterOf(Expr expr) {
    return ungrouped(expr) instanceof Expr.LocalRef ref && !Scope.needsCell(ref.local())
        ? scope.registerOf(ref.local())
        : -1;
  }

  int toTemporary(Expr expr) {
    int register = scope.temporary();
    into(expr, register, true);
    return register;
  }

  /** {@code scratch} says that {@code target} may be written before the value is complete. */
  void into(Expr grouped, int target, boolean scratch) {
    Expr expr = ungrouped(grouped);
    int line = expr.span().line();
    int top = scope.top();
    Constant constant = function.fold(expr);
    if (constant != null) {
      move(line, target, code.operand(constant));
    } else if (expr instanceof Expr.LocalRef ref) {
      readLocal(line, ref.local(), target);
    } else if (expr instanceof Expr.Global global) {
      function.compiler.usesSetfenv |= global.name().equals("setfenv");
      code.emit(line, Op.GET_GLOBAL, target, code.name(global.name()), 0);
    } else if (expr instanceof Expr.Field field) {
      int object = operandIn(field.object(), target, scratch);
      code.emit(field.span().endLine(), Op.GET_FIELD, target, object, code.name(field.name()));
    } else if (expr instanceof Expr.Index index) {
      index(index, target);
    } else if (expr instanceof Expr.Binary binary) {
      binary(binary, target, scratch);
    } else if (expr instanceof Expr.Unary unary) {
      code.emit(line, unaryOp(unary.operator()), target, operand(unary.operand()), 0);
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
      move(line, target, built);
    }
    scope.release(top);
  }

  void move(int line, int target, int operand) {
    if (target != operand) {
      code.emit(line, Op.MOVE, target, operand, 0);
    }
  }

  /**
   * Puts {@code right}, flattened if it is a concatenation too, after the value in {@code first}.
   */
  void concatenate(int line, int target, int first, Expr right) {
    Expr rest = right;
    while (rest instanceof Expr.Binary link
        && link.operator() == BinaryOperator.CONCAT
        && function.fold(rest) == null) {
      toTemporary(link.left());
      rest = link.right();
    }
    toTemporary(rest);
    code.emit(line, Op.CONCAT, target, first, scope.top() - first);
  }

  /**
   * Like {@link #operand}, reusing {@code target} where it can, so that chains need one register.
   */
  private int operandIn(Expr expr, int target, boolean scratch) {
    if (!scratch || plainRegisterOf(expr) >= 0 || function.fold(expr) != null) {
      return operand(expr);
    }
    into(expr, target, true);
    return target;
  }

  private void readLocal(int line, Local local, int target) {
    int register = scope.registerOf(local);
    boolean cell = Scope.needsCell(local);
    if (register < 0) {
      code.emit(
          line, cell ? Op.GET_UPVALUE_CELL : Op.GET_UPVALUE, target, scope.upvalueOf(local), 0);
    } else if (cell) {
      code.emit(line, Op.GET_CELL, target, register, 0);
    } else {
      move(line, target, register);
    }
  }

  private void index(Expr.Index index, int target) {
    int line = index.key().span().line();
    int object = lateOperand(index.object());
    if (function.fold(index.key()) instanceof Constant.Str name) {
      code.emit(line, Op.GET_FIELD, target, resolve(object, index.object()), code.constant(name));
    } else {
      int key = operand(index.key());
      code.emit(line, Op.GET_INDEX, target, resolve(object, index.object()), key);
    }
  }

  private void binary(Expr.Binary binary, int target, boolean scratch) {
    int line = binary.span().line();
    BinaryOperator operator = binary.operator();
    int op = arithmeticOp(operator);
    if (op >= 0) {
      int left =
          ungrouped(binary.left()) instanceof Expr.LocalRef
              ? lateOperand(binary.left())
              : operandIn(binary.left(), target, scratch);
      int right = operand(binary.right());
      code.emit(line, op, target, resolve(left, binary.left()), right);
    } else if (operator == BinaryOperator.CONCAT) {
      concatenate(line, target, toTemporary(binary.left()), binary.right());
    } else if (operator == BinaryOperator.AND || operator == BinaryOperator.OR) {
      int result = scratch ? target : scope.temporary();
      Label end = new Label();
      into(binary.left(), result, true);
      code.jump(line, operator == BinaryOperator.OR ? Op.JUMP_IF : Op.JUMP_UNLESS, end, result, 0);
      into(binary.right(), result, true);
      code.place(end);
      move(line, target, result);
    } else {
      Span span = binary.span();
      ifElse(
          new Expr.IfElse(span, binary, new Expr.Bool(span, true), new Expr.Bool(span, false)),
          target,
          scratch);
    }
  }

  private void ifElse(Expr.IfElse choice, int target, boolean scratch) {
    Label otherwise = new Label();
    Label end = new Label();
    function.conditions.jumpIf(false, choice.condition(), otherwise);
    into(choice.then(), target, scratch);
    code.jump(choice.span().line(), end);
    code.place(otherwise);
    into(choice.otherwise(), target, scratch);
    code.place(end);
  }

  private void interpolate(Expr.Interpolated text, int target) {
    int first = scope.reserve(text.span(), text.values().size());
    for (int i = 0; i < text.values().size(); i++) {
      into(text.values().get(i), first + i, true);
    }
    int pieces = code.constant(new Constant.Pieces(text.pieces()));
    code.emit(text.span().line(), Op.INTERPOLATE, target, first, pieces);
  }

  private static int unaryOp(UnaryOperator operator) {
    return switch (operator) {
      case NOT -> Op.NOT;
      case NEGATE -> Op.NEGATE;
      case LENGTH -> Op.LENGTH;
    };
  }
}
