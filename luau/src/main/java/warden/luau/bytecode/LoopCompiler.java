package warden.luau.bytecode;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Assembler.Label;
import warden.luau.syntax.Expr;
import warden.luau.syntax.Local;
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
      code.jump(statement.span().line(), open.getLast().exit);
    } else if (statement instanceof Stat.Continue skip) {
      Loop loop = open.getLast();
      code.jump(statement.span().line(), loop.next);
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
    int start = code.here();
    function.conditions.jumpIf(false, statement.condition(), loop.exit);
    function.statements.compileBlock(statement.body());
    code.place(loop.next);
    code.emit(statement.span().line(), Op.LOOP, start, 0, 0);
  }

  private void repeat(Stat.Repeat statement, Loop loop) {
    int start = code.here();
    Set<Local> skipped = new HashSet<>();
    for (Stat inner : statement.body().statements()) {
      if (loop.firstContinue != null && inner instanceof Stat.Declare declaration) {
        skipped.addAll(declaration.locals());
      } else if (loop.firstContinue != null && inner instanceof Stat.DeclareFunction declaration) {
        skipped.add(declaration.local());
      }
      function.statements.compile(inner);
    }
    code.place(loop.next);
    Set<Local> used =
        function.compiler.folder.localsSeenDuring(
            () -> function.conditions.jumpIf(true, statement.condition(), loop.exit));
    for (Local local : used) {
      if (loop.firstContinue != null && skipped.contains(local)) {
        throw new SyntaxError(
            statement.condition().span(),
            "Local "
                + local.name()
                + " used in the repeat..until condition is undefined because continue statement on line "
                + loop.firstContinue.span().line()
                + " jumps over it");
      }
    }
    code.emit(statement.condition().span().line(), Op.LOOP, start, 0, 0);
  }

  private void numericFor(Stat.NumericFor statement, Loop loop) {
    int line = statement.span().line();
    Expr step = statement.step() == null ? new Expr.Num(statement.span(), 1) : statement.step();
    int base = function.expressions.toTemporary(statement.from());
    function.expressions.toTemporary(statement.to());
    function.expressions.toTemporary(step);
    code.jump(line, Op.FOR_PREPARE, loop.exit, base, 0);
    int start = code.here();
    function.declare(statement.variable(), scope.reserve(statement.span(), 1));
    function.statements.compileBlock(statement.body());
    code.place(loop.next);
    code.emit(line, Op.FOR_LOOP, start, base, 0);
  }

  private void genericFor(Stat.GenericFor statement, Loop loop) {
    int line = statement.span().line();
    List<Local> variables = statement.variables();
    int base = function.calls.pushExactly(statement.span(), statement.values(), 3);
    code.jump(line, Op.ITERATE_PREPARE, loop.next, base, 0);
    int start = code.here();
    function.declareAll(variables, scope.reserve(statement.span(), variables.size()));
    function.statements.compileBlock(statement.body());
    code.place(loop.next);
    code.emit(line, Op.ITERATE_LOOP, start, base, variables.size());
  }
}
