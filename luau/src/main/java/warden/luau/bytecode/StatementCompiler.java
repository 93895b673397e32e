package warden.luau.bytecode;

import java.util.List;
import warden.luau.bytecode.Assembler.Label;
import warden.luau.syntax.Block;
import warden.luau.syntax.Expr;
import warden.luau.syntax.Local;
import warden.luau.syntax.Stat;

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
    if (!defineAsConstants(declaration)) {
      List<Local> locals = declaration.locals();
      function.declareAll(
          locals,
          function.calls.pushExactly(declaration.span(), declaration.values(), locals.size()));
    }
  }

  private boolean defineAsConstants(Stat.Declare declaration) {
    List<Local> locals = declaration.locals();
    if (locals.size() != declaration.values().size()) {
      return false;
    }
    Constant[] values = new Constant[locals.size()];
    for (int i = 0; i < values.length; i++) {
      Constant value =
          locals.get(i).isReassigned() ? null : function.fold(declaration.values().get(i));
      if (value == null) {
        return false;
      }
      values[i] = value;
    }
    for (int i = 0; i < values.length; i++) {
      function.compiler.folder.define(locals.get(i), values[i]);
    }
    return true;
  }

  private void declareFunction(Stat.DeclareFunction declaration) {
    Local local = declaration.local();
    int register = scope.reserve(declaration.span(), 1);
    function.declare(local, register);
    if (Scope.needsCell(local)) {
      int closure = scope.temporary();
      function.closure(declaration.function(), null, closure);
      code.emit(declaration.span().line(), Op.SET_CELL, register, closure, 0);
      scope.release(closure);
    } else {
      function.closure(declaration.function(), local, register);
    }
  }

  private void compileIf(Stat.If choice) {
    Label otherwise = new Label();
    Label end = new Label();
    function.conditions.jumpIf(false, choice.condition(), otherwise);
    compileBlock(choice.then());
    if (choice.otherwise() != null) {
      code.jump(choice.span().line(), end);
    }
    code.place(otherwise);
    if (choice.otherwise() != null) {
      compileBlock(choice.otherwise());
    }
    code.place(end);
  }

  private void compileReturn(Stat.Return exit) {
    List<Expr> values = exit.values();
    int line = exit.span().line();
    boolean open = CallCompiler.endsOpen(values);
    if (values.size() == 1 && !open) {
      code.emit(line, Op.RETURN_ONE, 0, function.expressions.operand(values.getFirst()), 0);
    } else {
      int first = scope.top();
      function.calls.pushOpenList(exit.span(), values);
      code.emit(line, open ? Op.RETURN_OPEN : Op.RETURN, first, scope.top() - first, 0);
    }
  }
}
