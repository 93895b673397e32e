package warden.luau.bytecode;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Assembler.Label;
import warden.luau.syntax.Local;
import warden.luau.syntax.Span;
import warden.luau.syntax.Stat;
import warden.luau.syntax.SyntaxError;

/** Compiles loops, {@code break} and {@code continue}. */
final class LoopCompiler {
  private static final class Loop {
    final Label next = new Label();
    final Label exit = new Label();
    Stat.@Nullable Continue firstContinue;
  }

  private final FunctionCompiler function;
  private final Assembler code;
  private final Scope scope;
  private final Deque<Loop> open = new ArrayDeque<>(2);

  LoopCompiler(FunctionCompiler function) {
    this.function = function;
    this.code = function.code;
    this.scope = function.scope;
  }

  boolean isInLoop() {
    return !open.isEmpty();
  }

  void compile(Stat statement) {
    if (statement instanceof Stat.Break) {
      code.jump(open.getLast().exit);
    } else if (statement instanceof Stat.Continue skip) {
      Loop loop = open.getLast();
      code.jump(loop.next);
      loop.firstContinue = loop.firstContinue == null ? skip : loop.firstContinue;
    } else {
      Loop loop = new Loop();
      open.addLast(loop);
      if (statement instanceof Stat.NumericFor counted) {
        numericFor(counted, loop);
      } else if (statement instanceof Stat.GenericFor iterated) {
        genericFor(iterated, loop);
      } else if (statement instanceof Stat.While guarded) {
        whileLoop(guarded, loop);
      } else {
        repeat((Stat.Repeat) statement, loop);
      }
      code.place(open.removeLast().exit);
    }
  }

  private void whileLoop(Stat.While statement, Loop loop) {
    Constant known = function.fold(statement.condition());
    if (known != null && !known.isTruthy()) {
      return;
    }
    int start = code.here();
    function.conditions.jumpIf(false, statement.condition(), loop.exit);
    function.statements.compileBlock(statement.body());
    code.place(loop.next);
    code.setLine(statement.condition());
    code.emit(Op.LOOP, start, 0, 0);
  }

  private void repeat(Stat.Repeat statement, Loop loop) {
    int start = code.here();
    Span condition = statement.condition();
    for (Stat inner : statement.body().statements()) {
      if (loop.firstContinue != null) {
        checkUnused(declaredBy(inner), condition, loop.firstContinue);
      }
      function.statements.compile(inner);
    }
    code.place(loop.next);
    code.setLine(condition);
    function.conditions.jumpIf(true, statement.condition(), loop.exit);
    code.emit(Op.LOOP, start, 0, 0);
  }

  private static List<Local> declaredBy(Stat statement) {
    if (statement instanceof Stat.DeclareFunction declaration) {
      return List.of(declaration.local());
    }
    return statement instanceof Stat.Declare declaration ? declaration.locals() : List.of();
  }

  private void checkUnused(List<Local> skipped, Span condition, Stat.Continue skip) {
    for (Local local : skipped) {
      if (local.isUsedBetween(condition.start(), condition.end())) {
        throw new SyntaxError(
            condition,
            "Local "
                + local.name()
                + " used in the repeat..until condition is undefined because continue statement on line "
                + function.compiler.lines.at(skip.start())
                + " jumps over it");
      }
    }
  }

  private void numericFor(Stat.NumericFor statement, Loop loop) {
    scope.checkRoom(statement, 3);
    int base = function.expressions.toTemporary(statement.from());
    function.expressions.toTemporary(statement.to());
    if (statement.step() == null) {
      code.move(scope.temporary(), code.operand(new Constant.Num(1)));
    } else {
      function.expressions.toTemporary(statement.step());
    }
    int step = smallStep(statement);
    code.jump(Op.FOR_PREPARE, loop.exit, base, step);
    int start = code.here();
    int variable = scope.temporary();
    if (!statement.variable().isReassigned()) {
      // The reference keeps such a variable in the index itself.
      scope.discount(variable);
    }
    function.declare(statement.variable(), variable);
    function.statements.compileBlock(statement.body());
    code.place(loop.next);
    code.setLine(statement);
    code.emit(Op.FOR_LOOP, start, base, step);
  }

  private int smallStep(Stat.NumericFor statement) {
    if (statement.step() == null) {
      return 1;
    }
    return function.fold(statement.step()) instanceof Constant.Num step
            && step.value() == (byte) step.value()
        ? (int) step.value()
        : 0;
  }

  private void genericFor(Stat.GenericFor statement, Loop loop) {
    List<Local> variables = statement.variables();
    int base = function.calls.pushExactly(statement, statement.values(), 3);
    code.jump(Op.ITERATE_PREPARE, loop.next, base, 0);
    int start = code.here();
    function.declareAll(variables, scope.reserve(statement, variables.size()));
    function.statements.compileBlock(statement.body());
    code.place(loop.next);
    code.setLine(statement);
    code.emit(Op.ITERATE_LOOP, start, base, variables.size());
  }
}
