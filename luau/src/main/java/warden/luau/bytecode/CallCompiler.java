package warden.luau.bytecode;

import java.util.List;
import warden.luau.syntax.Expr;
import warden.luau.syntax.Span;

/** Compiles calls, {@code ...} and lists of expressions: all that can stand for several values. */
final class CallCompiler {
  private final FunctionCompiler function;
  private final Assembler code;
  private final Scope scope;

  CallCompiler(FunctionCompiler function) {
    this.function = function;
    this.code = function.code;
    this.scope = function.scope;
  }

  static boolean isMultiple(Expr expr) {
    return expr instanceof Expr.Call
        || expr instanceof Expr.MethodCall
        || expr instanceof Expr.Varargs;
  }

  static boolean endsOpen(List<Expr> list) {
    return !list.isEmpty() && isMultiple(list.getLast());
  }

  /** Pushes {@code wanted} values of a call or of {@code ...}, or leaves them {@link Op#OPEN}. */
  void multiple(Expr expr, int wanted) {
    int base = scope.top();
    code.setLine(expr);
    if (expr instanceof Expr.Call call) {
      scope.checkRoom(call, 1 + call.arguments().size());
      function.expressions.toTemporary(call.function());
      pushOpenList(call.arguments());
      code.setLineAt(call.function().end());
      emitCall(base, call.arguments(), wanted);
    } else if (expr instanceof Expr.MethodCall call) {
      methodCall(call, wanted);
    } else {
      code.emit(Op.VARARGS, base, 0, wanted);
    }
    scope.release(base);
    for (int i = 0; i < wanted; i++) {
      scope.temporary();
    }
  }

  /** Pushes the values of a list, leaving those of a final call or {@code ...} open. */
  void pushOpenList(List<Expr> list) {
    int fixed = endsOpen(list) ? list.size() - 1 : list.size();
    for (int i = 0; i < fixed; i++) {
      function.expressions.toTemporary(list.get(i));
    }
    if (fixed < list.size()) {
      multiple(list.getLast(), Op.OPEN);
    }
  }

  /** Pushes exactly {@code count} values from a list, and returns the first one's register. */
  int pushExactly(Span where, List<Expr> list, int count) {
    int base = scope.top();
    scope.checkRoom(where, count);
    for (int i = 0; i < list.size(); i++) {
      Expr expr = list.get(i);
      if (i == list.size() - 1 && isMultiple(expr)) {
        multiple(expr, Math.max(0, count - i));
      } else {
        function.expressions.toTemporary(expr);
        scope.release(Math.min(scope.top(), base + count));
      }
    }
    while (scope.top() < base + count) {
      code.move(scope.temporary(), code.operand(new Constant.Nil()));
    }
    return base;
  }

  private void methodCall(Expr.MethodCall call, int wanted) {
    ExpressionCompiler expressions = function.expressions;
    scope.checkRoom(call, 2 + call.arguments().size());
    int base = scope.top();
    // The object goes where the method will, so that a chain of calls needs no more registers.
    int object = expressions.lateOperand(call.object());
    while (scope.top() < base + 2) {
      scope.temporary();
    }
    pushOpenList(call.arguments());
    int top = scope.top();
    code.setLineAt(call.nameStart());
    code.emit(Op.GET_METHOD, base, expressions.resolve(object), code.name(call.name()));
    scope.release(top);
    emitCall(base, call.arguments(), wanted);
  }

  private void emitCall(int base, List<Expr> arguments, int wanted) {
    int op = endsOpen(arguments) ? Op.CALL_OPEN : Op.CALL;
    code.emit(op, base, scope.top() - base - 1, wanted);
  }
}
