package warden.luau.jit;

import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Op;
import warden.luau.interpreter.InterpretedFrame;
import warden.luau.interpreter.Interpreter;
import warden.luau.interpreter.Tiering;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Prototype;

/** One warm prototype: its profile, and a {@link Spot} for itself and for each of its loops. */
final class HotSpots implements Tiering {
  private static final int CALL_HEAT = 3;
  private static final int HEAT_FROM_COMPILED_CALLER = 12;

  private static final int PIECE_HEAT = 10;
  private static final int LONGEST_CODE = 100_000 * Op.WIDTH;

  final Jit jit;
  final Prototype prototype;
  final Interpreter interpreter;
  final Profile profile;

  private final Profiler profiler;
  private final Spot function;

  /** By the instruction that jumps back. */
  private final @Nullable Spot[] loops;

  private @Nullable Liveness liveness;
  private @Nullable Pieces pieces;
  private @Nullable Pieces barePieces;

  HotSpots(Jit jit, Prototype prototype, Interpreter interpreter) {
    int[] code = prototype.bytecode().code();
    this.jit = jit;
    this.prototype = prototype;
    this.interpreter = interpreter;
    this.profile = new Profile(code.length);
    this.profiler = new Profiler(profile, prototype);
    this.function = new Spot(this, Spot.Kind.FUNCTION, 0, 0, code.length - Op.WIDTH);
    this.loops = new Spot[code.length / Op.WIDTH];
    for (int pc = function.last; pc >= 0 && function.last < LONGEST_CODE; pc -= Op.WIDTH) {
      if (code[pc] == Op.LOOP || code[pc] == Op.FOR_LOOP || code[pc] == Op.ITERATE_LOOP) {
        loops[pc / Op.WIDTH] = function.addLoop(code[pc + 1], pc);
      }
    }
  }

  @Override
  public void observe(LuaThread thread, InterpretedFrame frame, int pc, @Nullable Object open) {
    profiler.observe(thread, frame, pc, open);
  }

  @Override
  public int onCall(LuaThread thread, InterpretedFrame frame) {
    // A thread that sleeps in compiled code must keep its Java stack, which is most of its memory.
    if ((interpreter.hasSlept() && !jit.isEager()) || function.last >= LONGEST_CODE) {
      return 0;
    }
    CompiledCode code = function.code();
    if (code != null) {
      prototype.setExecutable(code);
    } else if (function.isTooLong()) {
      return runPieces(thread, frame, 0);
    } else {
      function.warm(frame, CALL_HEAT);
    }
    return 0;
  }

  @Override
  public int onResume(LuaThread thread, InterpretedFrame frame, int pc) {
    if (function.last >= LONGEST_CODE) {
      return pc;
    }
    if (barePieces == null) {
      barePieces = new Pieces(this, Spot.Kind.BARE_PIECE);
    }
    return barePieces.run(thread, frame, pc, 1);
  }

  /** If it is compiled after the JVM has optimised its caller, the JVM must do that again. */
  @Override
  public void onCallFromCompiledCode() {
    function.addHeat(HEAT_FROM_COMPILED_CALLER);
  }

  @Override
  public int onLoop(LuaThread thread, InterpretedFrame frame, int header) {
    Spot loop = loops[frame.pc / Op.WIDTH];
    if (loop == null) {
      return header;
    }
    if (frame.bare) {
      return onResume(thread, frame, header);
    }
    if (loop.isTooLong()) {
      return runPieces(thread, frame, header);
    }
    CompiledCode code = loop.code();
    if (code == null) {
      loop.warm(frame, 1);
      return header;
    }
    return code.runLoop(thread, frame);
  }

  private int runPieces(LuaThread thread, InterpretedFrame frame, int pc) {
    if (pieces == null) {
      pieces = new Pieces(this, Spot.Kind.PIECE);
    }
    return pieces.run(thread, frame, pc, PIECE_HEAT);
  }

  /** Two threads that compile may each make one, which does no harm. */
  Liveness liveness() {
    if (liveness == null) {
      liveness = new Liveness(prototype.bytecode());
    }
    return liveness;
  }
}
