package warden.luau.interpreter;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Bytecode;
import warden.luau.bytecode.Op;
import warden.luau.runtime.Arithmetic;
import warden.luau.runtime.BareCall;
import warden.luau.runtime.Calls;
import warden.luau.runtime.Cell;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Comparison;
import warden.luau.runtime.Executable;
import warden.luau.runtime.Indexing;
import warden.luau.runtime.Iteration;
import warden.luau.runtime.KeyLayout;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Prototype;
import warden.luau.runtime.Results;
import warden.luau.runtime.Text;
import warden.luau.runtime.Values;

/**
 * Runs one prototype's bytecode. A Luau call is a Java call, with registers of its own.
 *
 * <p>Only the cases of numbers and plain tables are handled in the loop; the meaning of everything
 * else is in the runtime. {@link #run} must stay under 8,000 bytes, or the JVM will not compile it.
 */
public final class Interpreter extends Executable {
  private final int[] code;
  private final @Nullable Object[] constants;
  private final int parameters;
  private final int registerCount;
  private final boolean variadic;

  /** For each instruction, the table slot in which it last found its key. */
  private final int[] hints;

  private final Tiering.@Nullable Policy policy;
  private @Nullable Tiering tiering;
  private int untilWarm;
  private int toObserve;
  private boolean slept;
  private boolean needsFiber;

  /** With no {@code policy}, it runs the prototype for good. */
  public Interpreter(
      Bytecode bytecode, @Nullable Object[] constants, Tiering.@Nullable Policy policy) {
    this.policy = policy;
    this.untilWarm = policy == null ? 0 : policy.warmAfter();
    this.code = bytecode.code();
    this.constants = constants;
    this.parameters = bytecode.parameters();
    this.registerCount = bytecode.registers();
    this.variadic = bytecode.variadic();
    this.hints = new int[code.length / Op.WIDTH];
  }

  @Override
  public @Nullable Object call(
      LuaThread thread, Closure closure, @Nullable Object[] source, int start, int count) {
    if (thread.isAtStackBoundary()) {
      return thread.callBeyondBoundary(() -> call(thread, closure, source, start, count));
    }
    InterpretedFrame frame = enter(thread, closure, source, start, count);
    thread.safePoint();
    Tiering watcher = tieringIfWarm(closure);
    Object results = resume(thread, frame, watcher == null ? 0 : watcher.onCall(thread, frame));
    thread.leave(frame);
    return results;
  }

  @Override
  public boolean mayRunBare() {
    return !needsFiber;
  }

  @Override
  public BareCall enterBare(LuaThread thread, Closure closure, @Nullable Object[] arguments) {
    return new BareBody(this, enter(thread, closure, arguments, 0, arguments.length));
  }

  private InterpretedFrame enter(
      LuaThread thread, Closure closure, @Nullable Object[] source, int start, int count) {
    @Nullable Object[] registers = new Object[registerCount];
    for (int i = Math.min(count, parameters) - 1; i >= 0; i--) {
      registers[i] = source[start + i];
    }
    @Nullable Object[] varargs =
        variadic ? Results.varargs(thread, source, start, count, parameters) : Results.NONE;
    // Only now: a charge can start a collection, which clears the caller's copy of the arguments.
    Results.charged(thread.heap(), registers);
    InterpretedFrame frame = new InterpretedFrame(thread, this, closure, registers, varargs);
    thread.enter(frame);
    return frame;
  }

  /** Only compiled code calls this way. */
  @Override
  protected @Nullable Object callWith(
      LuaThread thread, Closure closure, @Nullable Object... arguments) {
    untilWarm = 0;
    if (tiering != null) {
      tiering.onCallFromCompiledCode();
    }
    return super.callWith(thread, closure, arguments);
  }

  /** Runs the rest of a call, whose frame is the thread's innermost, from {@code pc}. */
  public @Nullable Object resume(LuaThread thread, InterpretedFrame frame, int pc) {
    return run(thread, frame, pc, frame.takeOpen());
  }

  /** Lets a faster tier run a bare frame from {@code pc}, and gives where that has got to. */
  int advanceBare(LuaThread thread, InterpretedFrame frame, int pc) {
    Tiering watcher = tieringIfWarm(frame.closure);
    return watcher == null ? pc : watcher.onResume(thread, frame, pc);
  }

  boolean isObserved() {
    return toObserve > 0;
  }

  void noteNeedForFiber() {
    needsFiber = true;
  }

  /** Shows the next {@code count} instructions that it runs to its {@link Tiering}. */
  public void observeNext(int count) {
    toObserve = count;
  }

  /** Whether a thread has ever gone to sleep in it. */
  public boolean hasSlept() {
    return slept;
  }

  void noteSleep() {
    slept = true;
  }

  private @Nullable Object run(
      LuaThread thread, InterpretedFrame frame, int start, @Nullable Object leftOpen) {
    int[] code = this.code;
    @Nullable Object[] r = frame.registers;
    Object open = leftOpen;
    int pc = start;
    while (true) {
      if (toObserve > 0) {
        toObserve--;
        Objects.requireNonNull(tiering).observe(thread, frame, pc, open);
      }
      frame.pc = pc;
      int op = code[pc];
      int a = code[pc + 1];
      int b = code[pc + 2];
      int c = code[pc + 3];
      pc += Op.WIDTH;
      switch (op) {
        case Op.MOVE -> r[a] = rk(r, b);
        case Op.GET_UPVALUE -> r[a] = frame.closure.upvalues()[b];
        case Op.GET_UPVALUE_CELL -> r[a] = cell(frame.closure.upvalues()[b]).value;
        case Op.SET_UPVALUE_CELL -> cell(frame.closure.upvalues()[a]).value = rk(r, b);
        case Op.NEW_CELL -> r[a] = new Cell(r[a]);
        case Op.GET_CELL -> r[a] = cell(r[b]).value;
        case Op.SET_CELL -> cell(r[a]).value = rk(r, b);
        case Op.GET_GLOBAL -> r[a] = getField(thread, frame.closure.globals(), name(b), pc);
        case Op.SET_GLOBAL -> setField(thread, frame.closure.globals(), name(b), rk(r, c), pc);
        case Op.GET_FIELD -> r[a] = getField(thread, rk(r, b), name(c), pc);
        case Op.SET_FIELD -> setField(thread, rk(r, a), name(b), rk(r, c), pc);
        case Op.GET_INDEX -> r[a] = Indexing.get(thread, rk(r, b), rk(r, c));
        case Op.SET_INDEX -> Indexing.set(thread, rk(r, a), rk(r, b), rk(r, c));
        case Op.GET_METHOD -> {
          Object object = rk(r, b);
          Object method = getOwn(object, name(c), pc);
          r[a + 1] = object;
          r[a] = method != null ? method : Indexing.getInheritedMethod(thread, object, name(c));
        }
        case Op.ADD -> r[a] = Arithmetic.add(thread, rk(r, b), rk(r, c));
        case Op.SUBTRACT -> r[a] = Arithmetic.subtract(thread, rk(r, b), rk(r, c));
        case Op.MULTIPLY -> r[a] = Arithmetic.multiply(thread, rk(r, b), rk(r, c));
        case Op.DIVIDE -> r[a] = Arithmetic.divide(thread, rk(r, b), rk(r, c));
        case Op.FLOOR_DIVIDE -> r[a] = Arithmetic.floorDivide(thread, rk(r, b), rk(r, c));
        case Op.MODULO -> r[a] = Arithmetic.modulo(thread, rk(r, b), rk(r, c));
        case Op.POWER -> r[a] = Arithmetic.power(thread, rk(r, b), rk(r, c), c < 0);
        case Op.NEGATE -> r[a] = Arithmetic.negate(thread, rk(r, b));
        case Op.NOT -> r[a] = !Values.isTruthy(rk(r, b));
        case Op.LENGTH -> r[a] = Indexing.length(thread, rk(r, b));
        case Op.CONCAT -> r[a] = Text.concatenate(thread, r, b, c);
        case Op.INTERPOLATE -> r[a] = Text.interpolate(thread, (LuaString[]) constant(c), r, b);
        case Op.JUMP -> pc = a;

        case Op.JUMP_IF, Op.JUMP_UNLESS -> {
          if (Values.isTruthy(rk(r, b)) == (op == Op.JUMP_IF)) {
            pc = a;
          }
        }
        case Op.JUMP_IF_EQUAL, Op.JUMP_UNLESS_EQUAL -> {
          if (Comparison.equal(thread, rk(r, b), rk(r, c)) == (op == Op.JUMP_IF_EQUAL)) {
            pc = a;
          }
        }
        case Op.JUMP_IF_LESS, Op.JUMP_UNLESS_LESS -> {
          if (Comparison.less(thread, rk(r, b), rk(r, c)) == (op == Op.JUMP_IF_LESS)) {
            pc = a;
          }
        }
        case Op.JUMP_IF_LESS_OR_EQUAL, Op.JUMP_UNLESS_LESS_OR_EQUAL -> {
          if (Comparison.lessOrEqual(thread, rk(r, b), rk(r, c))
              == (op == Op.JUMP_IF_LESS_OR_EQUAL)) {
            pc = a;
          }
        }
        case Op.NEW_TABLE -> r[a] = newTable(thread, b, c);
        case Op.SET_LIST -> table(r[a]).setAll(c, r, a + 1, b);
        case Op.SET_LIST_OPEN -> {
          table(r[a]).setResults(c, open);
          open = null;
        }
        case Op.CLOSURE -> r[a] = newClosure(frame, b);
        case Op.CALL -> {
          if (frame.bare && Calls.mayYield(r[a])) {
            return BareCall.Stop.NEEDS_FIBER;
          }
          Object results =
              r[a] instanceof Closure callee
                  ? callee.prototype().executable().call(thread, callee, r, a + 1, b)
                  : Calls.call(thread, r[a], Results.slice(r, a + 1, b));
          open = deliver(results, r, a, c);
        }
        case Op.CALL_OPEN -> {
          Object callee = r[a];
          if (frame.bare && Calls.mayYield(callee)) {
            frame.open = open;
            return BareCall.Stop.NEEDS_FIBER;
          }
          @Nullable Object[] arguments =
              Results.charged(thread.heap(), Results.join(r, a + 1, b, open));
          open = deliver(Calls.call(thread, callee, arguments), r, a, c);
        }
        case Op.VARARGS -> open = deliver(frame.varargs, r, a, c);
        case Op.RETURN_ONE -> {
          return rk(r, b);
        }
        case Op.RETURN -> {
          return Results.slice(r, a, b);
        }
        case Op.RETURN_OPEN -> {
          return b == 0 ? open : Results.join(r, a, b, open);
        }
        case Op.FOR_PREPARE -> {
          if (!Iteration.prepareNumeric(thread, r, b)) {
            pc = a;
          }
        }
        case Op.ITERATE_PREPARE -> {
          Iteration.prepare(thread, r, b);
          pc = a;
        }
        case Op.LOOP, Op.FOR_LOOP, Op.ITERATE_LOOP -> {
          if (frame.bare && op == Op.ITERATE_LOOP && Calls.mayYield(r[b])) {
            return BareCall.Stop.NEEDS_FIBER;
          }
          thread.safePoint();
          if (op == Op.LOOP
              || (op == Op.FOR_LOOP
                  ? Iteration.stepNumeric(r, b)
                  : Iteration.step(thread, r, b, c))) {
            Tiering watcher = tieringIfWarm(frame.closure);
            pc = watcher == null ? a : watcher.onLoop(thread, frame, a);
            open = frame.takeOpen();
          }
        }
        default -> throw new IllegalStateException("Unknown opcode " + op);
      }
    }
  }

  private @Nullable Tiering tieringIfWarm(Closure closure) {
    if (tiering == null && policy != null && --untilWarm < 0) {
      tiering = policy.watch(closure.prototype(), this);
    }
    return tiering;
  }

  private @Nullable Object rk(@Nullable Object[] registers, int operand) {
    return operand >= 0 ? registers[operand] : constants[~operand];
  }

  private Object constant(int index) {
    return Objects.requireNonNull(constants[index]);
  }

  private LuaString name(int index) {
    return (LuaString) constant(index);
  }

  private static Cell cell(@Nullable Object holder) {
    return (Cell) Objects.requireNonNull(holder);
  }

  /** The index in {@link #hints} of the instruction that ends at {@code nextPc}. */
  private static int site(int nextPc) {
    return nextPc / Op.WIDTH - 1;
  }

  private @Nullable Object getOwn(@Nullable Object object, LuaString key, int nextPc) {
    return object instanceof LuaTable table ? table.get(key, hints, site(nextPc)) : null;
  }

  private @Nullable Object getField(
      LuaThread thread, @Nullable Object object, LuaString key, int nextPc) {
    Object value = getOwn(object, key, nextPc);
    return value != null ? value : Indexing.getInherited(thread, object, key);
  }

  private void setField(
      LuaThread thread,
      @Nullable Object object,
      LuaString key,
      @Nullable Object value,
      int nextPc) {
    if (!(object instanceof LuaTable table && table.replace(key, value, hints, site(nextPc)))) {
      Indexing.setNamed(thread, object, key, value);
    }
  }

  private LuaTable newTable(LuaThread thread, int arraySize, int keys) {
    return keys < 0
        ? new LuaTable(thread.heap(), arraySize)
        : new LuaTable(thread.heap(), arraySize, (KeyLayout) constant(keys));
  }

  private static LuaTable table(@Nullable Object made) {
    return (LuaTable) Objects.requireNonNull(made);
  }

  private static Closure newClosure(InterpretedFrame frame, int child) {
    Closure enclosing = frame.closure;
    Prototype prototype = enclosing.prototype().child(child);
    int[] captures = prototype.bytecode().captures();
    @Nullable Object[] upvalues = captures.length == 0 ? Results.NONE : new Object[captures.length];
    for (int i = 0; i < captures.length; i++) {
      int from = captures[i];
      upvalues[i] = from >= 0 ? frame.registers[from] : enclosing.upvalues()[~from];
    }
    return prototype.instantiate(upvalues, enclosing.globals());
  }

  /** Stores the results that an instruction wants, and returns those that it leaves open. */
  static @Nullable Object deliver(
      @Nullable Object results, @Nullable Object[] registers, int first, int wanted) {
    if (wanted == 1) {
      registers[first] = Results.first(results);
    } else if (wanted == Op.OPEN) {
      return results;
    } else {
      Results.spread(results, registers, first, wanted);
    }
    return null;
  }
}
