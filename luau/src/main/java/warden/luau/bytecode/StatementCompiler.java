package warden.luau.bytecode;

import java.util.List;
import warden.luau.bytecode.Assembler.Label;
import warden.luau.syntax.Block;
import warden.luau.syntax.Expr;
import warden.luau.syntax.Local;
import warden.luau.syntax.Stat;
import warden.luau.syntax.SyntaxError;

/** Compiles statements, but for assignments and loops. */
final class StatementCompiler {
  private final FunctionCompiler function;
  private final Assembler code;
  private final Scope scope;

  StatementCompiler(FunctionCompiler function) {
    this.function = function;
    this.code = function.code;
    this.scope = function.scope;
  }

  void compileBlock(Block block) {
    int top = scope.top();
    compileAll(block.statements());
    scope.release(top);
  }

  /** Compiles statements, and leaves the locals that they declare in scope. */
  void compileAll(List<Stat> statements) {
    for (Stat statement : statements) {
      compile(statement);
    }
  }

  void compile(Stat statement) {
    function.compiler.safePoint.run();
    code.setLine(statement);
    if (statement instanceof Stat.Declare declaration) {
      declare(declaration);
    } else if (statement instanceof Stat.DeclareFunction declaration) {
      declareFunction(declaration);
    } else {
      int top = scope.top();
      compileOther(statement);
      scope.release(top);
    }
  }

  private void compileOther(Stat statement) {
    if (statement instanceof Stat.Evaluate evaluation) {
      function.calls.multiple(evaluation.call(), 0);
    } else if (statement instanceof Stat.Assign assignment) {
      function.assignments.assign(assignment);
    } else if (statement instanceof Stat.CompoundAssign assignment) {
      function.assignments.compound(assignment);
    } else if (statement instanceof Stat.If choice) {
      compileIf(choice);
    } else if (statement instanceof Stat.Return exit) {
      compileReturn(exit);
    } else if (statement instanceof Stat.Do block) {
      compileBlock(block.body());
    } else {
      function.loops.compile(statement);
    }
  }

  private void declare(Stat.Declare declaration) {
    List<Local> locals = declaration.locals();
    List<Expr> values = declaration.values();
    if (defineConstants(locals, values) && values.size() <= locals.size()) {
      return;
    }
    int first = function.calls.pushExactly(declaration, values, locals.size());
    function.declareAll(locals, first);
    if (locals.size() == 1
        && values.size() == 1
        && isSecondName(locals.getFirst(), values.getFirst())) {
      scope.discount(first);
    }
  }

  /** Notes which of the locals are constants, and says whether all are. */
  private boolean defineConstants(List<Local> locals, List<Expr> values) {
    Constant missing = CallCompiler.endsOpen(values) ? null : new Constant.Nil();
    boolean all = true;
    for (int i = 0; i < locals.size(); i++) {
      Local local = locals.get(i);
      Constant value = i < values.size() ? function.fold(values.get(i)) : missing;
      if (value != null && !local.isReassigned()) {
        function.compiler.folder.define(local, value);
      } else {
        all = false;
        if (i < values.size()) {
          function.compiler.likelyConstants.consider(local, values.get(i));
        }
      }
    }
    return all;
  }

  /** In the reference, such a local shares the other one's register. */
  private boolean isSecondName(Local local, Expr value) {
    Local other = function.expressions.ownLocal(value);
    return other != null && !other.isReassigned() && !local.isReassigned();
  }

  private void declareFunction(Stat.DeclareFunction declaration) {
    Local local = declaration.local();
    int register = scope.reserve(declaration, 1);
    function.declare(local, register);
    if (Scope.needsCell(local)) {
      int closure = scope.temporary();
      function.closure(declaration.function(), null, closure);
      code.emit(Op.SET_CELL, register, closure, 0);
      scope.release(closure);
    } else {
      function.closure(declaration.function(), local, register);
    }
  }

  private void compileIf(Stat.If choice) {
    Constant known = function.fold(choice.condition());
    if (known != null) {
      Block taken = known.isTruthy() ? choice.then() : choice.otherwise();
      if (taken != null) {
        compileBlock(taken);
      }
      return;
    }
    Label otherwise = new Label();
    Label end = new Label();
    function.conditions.jumpIf(false, choice.condition(), otherwise);
    compileBlock(choice.then());
    if (choice.otherwise() != null) {
      code.jump(end);
    }
    code.place(otherwise);
    if (choice.otherwise() != null) {
      compileBlock(choice.otherwise());
    }
    code.place(end);
  }

  private void compileReturn(Stat.Return exit) {
    List<Expr> values = exit.values();
    if (values.size() >= Scope.MAX_REGISTERS) {
      throw new SyntaxError(exit, "Exceeded return count limit; simplify the code to compile");
    }
    boolean open = CallCompiler.endsOpen(values);
    if (values.size() == 1 && !open) {
      code.emit(Op.RETURN_ONE, 0, function.expressions.operand(values.getFirst()), 0);
    } else {
      int first = scope.top();
      // The reference can return locals from where they are.
      if (!values.isEmpty() && function.expressions.ownLocal(values.getFirst()) == null) {
        scope.checkRoom(exit, values.size());
      }
      function.calls.pushOpenList(values);
      code.emit(open ? Op.RETURN_OPEN : Op.RETURN, first, scope.top() - first, 0);
    }
  }
}
