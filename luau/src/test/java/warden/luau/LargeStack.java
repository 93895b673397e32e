package warden.luau;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import warden.luau.runtime.Vm;

/** Runs test code on a Java stack as large as a host gives a VM. */
public final class LargeStack {
  private LargeStack() {}

  public static <T> T call(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    Thread.ofPlatform().daemon().stackSize(Vm.STACK_BYTES).start(task);
    try {
      return task.get();
    } catch (ExecutionException failed) {
      throw new AssertionError(failed.getCause().getMessage(), failed.getCause());
    }
  }
}
