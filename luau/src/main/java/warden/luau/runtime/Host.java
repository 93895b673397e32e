package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/** What the program around a VM can watch and decide. Each method runs on the VM's thread. */
public interface Host {
  /**
   * Called at the first safe point after {@link Vm#interrupt}. It must run no Luau code. It may
   * close any thread, and {@link LuaThread#pause} the running one.
   */
  default void onSafePoint(LuaThread running) {}

  /** Called when a script has made a coroutine. */
  default void onCreate(LuaThread thread, LuaThread creator) {}

  /** Called just before {@code thread} runs; {@code resumer} is null if the host resumed it. */
  default void onResume(LuaThread thread, @Nullable LuaThread resumer) {}

  /** Called when {@code thread} has yielded, ended or been closed, but not when it is paused. */
  default void onStop(LuaThread thread, LuaThread.Outcome outcome) {}

  /** Whether a suspended thread must not run just now. Scripts then see it as {@code normal}. */
  default boolean isHeld(LuaThread thread) {
    return false;
  }

  /** Takes over a script's attempt to resume a held thread. */
  default void resumeLater(LuaThread thread, @Nullable Object[] arguments) {}
}
