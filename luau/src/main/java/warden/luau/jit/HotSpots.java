package warden.luau.jit;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Op;
import warden.luau.interpreter.InterpretedFrame;
import warden.luau.interpreter.Interpreter;
import warden.luau.interpreter.Tiering;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Prototype;

/**
 * Counts one prototype's calls and loops, has the hot ones compiled, and drops code that guessed
 * wrong.
 */
final class HotSpots implements Tiering {
  private static final int CALL_HEAT = 3;

  /** What it costs the code around a compiled loop to enter it, in rounds of a loop. */
  private static final int LOOP_ENTRY_HEAT = 30;

  private static final int INSTRUCTIONS_OBSERVED_AHEAD = 2000;
  private static final int COLD_EXITS_BEFORE_RECOMPILING = 20;
  private static final int MOST_VERSIONS = 40;
  private static final int LONGEST_CODE = 100_000 * Op.WIDTH;

  /** A function or a loop, and the code that it has at present. */
  final class Spot {
    /** The offsets of its first and last instruction. */
    final int first;

    final int last;
    final boolean isLoop;

    /** Registers that have held something other than a number at its entry. */
    private final BitSet notNumbers = new BitSet();

    private volatile @Nullable CompiledCode code;
    private boolean requested;
    private int heat;
    private int versions;
    private int coldExits;

    private Spot(int first, int last, boolean isLoop) {
      this.first = first;
      this.last = last;
      this.isLoop = isLoop;
    }

    /** Compiled code has left by {@code exit}, and the interpreter is about to go on. */
    void onExit(CompiledCode left, Exit exit, InterpretedFrame frame) {
      boolean current = left.equals(code);
      switch (exit.kind()) {
        case WRONG_ENTRY -> noteEntry(frame);
        case WRONG_GUESS, WRONG_RESULT -> {
          if (current) {
            profile.noteFailure(exit.pc(), exit.end());
          }
        }
        case COLD ->
            current &= ++coldExits >= Math.min(jit.hotAfter, COLD_EXITS_BEFORE_RECOMPILING);
        case END_OF_LOOP, STACK_BOUNDARY -> {
          return;
        }
      }
      interpreter.observeNext(INSTRUCTIONS_OBSERVED_AHEAD);
      if (current) {
        code = null;
        requested = versions >= MOST_VERSIONS;
        coldExits = 0;
        // Long enough to see what else has changed, and longer each time.
        heat = jit.hotAfter - jit.hotAfter * versions / 4;
        if (!isLoop) {
          prototype.setExecutable(interpreter);
        }
      }
    }

    private void warm(InterpretedFrame frame, int amount) {
      if (requested) {
        return;
      }
      noteEntry(frame);
      interpreter.observeNext(INSTRUCTIONS_OBSERVED_AHEAD);
      heat += amount + LOOP_ENTRY_HEAT * loopEntries;
      loopEntries = 0;
      if (heat > jit.hotAfter && profile.way(first) != Way.COLD) {
        requested = true;
        versions++;
        Unit unit =
            new Unit(
                this, prototype, interpreter, new Profile(profile), (BitSet) notNumbers.clone());
        jit.submit(() -> code = ClassMaker.compile(unit, liveness()));
      }
    }

    private void noteEntry(InterpretedFrame frame) {
      for (int i = 0; i < frame.registers.length; i++) {
        if (!(frame.registers[i] instanceof Double)) {
          notNumbers.set(i);
        }
      }
    }
  }

  private final Jit jit;
  private final Prototype prototype;
  private final Interpreter interpreter;
  private final Profile profile;
  private final Profiler profiler;
  private final Spot function;

  /** By the instruction that jumps back. */
  private final @Nullable Spot[] loops;

  private int loopEntries;
  private @Nullable Liveness liveness;

  HotSpots(Jit jit, Prototype prototype, Interpreter interpreter) {
    int length = prototype.bytecode().code().length;
    this.jit = jit;
    this.prototype = prototype;
    this.interpreter = interpreter;
    this.profile = new Profile(length);
    this.profiler = new Profiler(profile, prototype);
    this.function = new Spot(0, length - Op.WIDTH, false);
    this.loops = new Spot[length / Op.WIDTH];
  }

  @Override
  public void observe(LuaThread thread, InterpretedFrame frame, int pc, @Nullable Object open) {
    profiler.observe(thread, frame, pc, open);
  }

  @Override
  public void onCall(InterpretedFrame frame) {
    // A thread that sleeps in compiled code must keep its Java stack, which is most of its memory.
    if (interpreter.hasSlept() && jit != Jit.AT_ONCE) {
      return;
    }
    CompiledCode code = function.code;
    if (code != null) {
      prototype.setExecutable(code);
    } else if (function.last < LONGEST_CODE) {
      function.warm(frame, CALL_HEAT);
    }
  }

  @Override
  public int onLoop(LuaThread thread, InterpretedFrame frame, int header) {
    Spot loop = loops[frame.pc / Op.WIDTH];
    if (loop == null) {
      loop = new Spot(header, frame.pc, true);
      loops[frame.pc / Op.WIDTH] = loop;
    }
    CompiledCode code = loop.code;
    if (code == null) {
      if (function.last < LONGEST_CODE) {
        loop.warm(frame, 1);
      }
      return header;
    }
    loopEntries = Math.min(loopEntries + 1, jit.hotAfter);
    return code.runLoop(thread, frame);
  }

  /** Only the thread that compiles uses it. */
  private Liveness liveness() {
    if (liveness == null) {
      liveness = new Liveness(prototype.bytecode());
    }
    return liveness;
  }
}
