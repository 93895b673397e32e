package warden.luau.interpreter;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Prototype;

/** Watches one prototype once it is warm, and has a faster tier take over its hot parts. */
public interface Tiering {
  /** Decides when watching starts. */
  interface Policy {
    /** How many calls and rounds of loops make a prototype warm. */
    int warmAfter();

    Tiering watch(Prototype prototype, Interpreter interpreter);
  }

  /**
   * Before each instruction while {@link Interpreter#observeNext} lasts; {@code frame.pc} is the
   * last.
   */
  void observe(LuaThread thread, InterpretedFrame frame, int pc, @Nullable Object open);

  /** At the start of each call. Like {@link #onLoop}, it may run some of the code. */
  int onCall(LuaThread thread, InterpretedFrame frame);

  /** The same for a bare frame, at its start and after each yield that leaves no values open. */
  int onResume(LuaThread thread, InterpretedFrame frame, int pc);

  /** Before {@link #onCall}, if the caller is in the faster tier. */
  void onCallFromCompiledCode();

  /**
   * At the jump from {@code frame.pc} back to {@code header}. It may run the rest of the loop.
   *
   * @return where to go on, with the values in {@code frame.open}
   */
  int onLoop(LuaThread thread, InterpretedFrame frame, int header);
}
