package warden.roblox.scheduler;

/** The scheduler's owner. Its times are those of {@link System#nanoTime}, whatever the clock. */
public interface Supervisor {
  /**
   * Does what cannot wait for Luau code to yield. It must run none.
   *
   * @param busyNanos how long that code has run since it last yielded
   */
  void serveUrgentWork(long busyNanos);

  /** Whether it has Luau code to start, to which work in spare time must give way. */
  boolean hasCodeWaiting();

  /** Whether anyone waits for a job, started or not. */
  boolean hasCallerWaiting();

  /** Makes sure that the VM is interrupted at {@code time}, or sooner. */
  void interruptBy(long time);
}
