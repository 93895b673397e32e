package warden.luau.bytecode;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.syntax.Expr;
import warden.luau.syntax.Local;

/** Compiles one function, and holds the parts that work on it together. */
final class FunctionCompiler {
  final Compiler compiler;
  final Assembler code;
  final Scope scope;
  final ExpressionCompiler expressions;
  final ConditionCompiler conditions;
  final CallCompiler calls;
  final TableCompiler tables;
  final AssignmentCompiler assignments;
  final StatementCompiler statements;
  final LoopCompiler loops;

  private final @Nullable FunctionCompiler enclosing;
  private final Expr.Function function;
  private final List<Bytecode> children = new ArrayList<>();

  /** Locals whose value is the same whenever a closure captures them. */
  private final Set<Local> stableLocals;

  FunctionCompiler(
      Compiler compiler, @Nullable FunctionCompiler enclosing, Expr.Function function) {
    this.compiler = compiler;
    this.enclosing = enclosing;
    this.function = function;
    stableLocals = enclosing == null ? new HashSet<>() : enclosing.stableLocals;
    scope = new Scope(compiler.likelyConstants);
    code = new Assembler(compiler.lines, compiler.safePoint);
    expressions = new ExpressionCompiler(this);
    conditions = new ConditionCompiler(this);
    calls = new CallCompiler(this);
    tables = new TableCompiler(this);
    assignments = new AssignmentCompiler(this);
    statements = new StatementCompiler(this);
    loops = new LoopCompiler(this);
  }

  /** {@code self} is the local, if any, that is declared as this very function. */
  Bytecode compile(@Nullable Local self) {
    compiler.safePoint.run();
    code.setLine(function);
    List<Local> parameters = function.parameters();
    declareAll(parameters, scope.reserve(function, parameters.size()));
    statements.compileAll(function.body().statements());
    code.setLineAt(function.end());
    code.emit(Op.RETURN, 0, 0, 0);

    List<Local> upvalues = scope.upvalues();
    int[] captures = new int[upvalues.size()];
    boolean shareable = true;
    for (int i = 0; i < captures.length; i++) {
      Local local = upvalues.get(i);
      Scope outer = Objects.requireNonNull(enclosing).scope;
      int register = outer.registerOf(local);
      captures[i] = register >= 0 ? register : ~outer.upvalueOf(local);
      shareable &= local.equals(self) || stableLocals.contains(local);
    }
    if (shareable && self != null) {
      stableLocals.add(self);
    }
    return new Bytecode(
        function.name(),
        compiler.lines.at(function.start()),
        parameters.size(),
        function.variadic(),
        scope.size(),
        code.code(),
        code.lines(),
        code.constants(),
        children,
        captures,
        upvalues.indexOf(self),
        shareable);
  }

  void closure(Expr.Function inner, @Nullable Local self, int target) {
    children.add(new FunctionCompiler(compiler, this, inner).compile(self));
    code.emit(Op.CLOSURE, target, children.size() - 1, 0);
  }

  /** Brings a local into scope, with the value that {@code register} holds. */
  void declare(Local local, int register) {
    scope.declare(local, register);
    if (Scope.needsCell(local)) {
      code.emit(Op.NEW_CELL, register, 0, 0);
    } else if (enclosing == null && local.isCaptured() && !loops.isInLoop()) {
      stableLocals.add(local);
    }
  }

  void declareAll(List<Local> locals, int firstRegister) {
    for (int i = 0; i < locals.size(); i++) {
      declare(locals.get(i), firstRegister + i);
    }
  }

  @Nullable Constant fold(Expr expr) {
    return compiler.folder.fold(expr);
  }
}
