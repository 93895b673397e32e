package warden.server.clients.embedded;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Results;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.TaskGroup;
import warden.server.jobs.Job;
import warden.server.jobs.Outcome;
import warden.server.jobs.OutputLine;
import warden.server.jobs.SafeText;

/** Writes what happens in a job's threads into the job's record. */
final class JobRecorder implements TaskGroup.Listener {
  private final Job job;
  private final Scheduler scheduler;
  private final Runnable serveDeadlines;
  private final Runnable afterMainEnd;
  private final Runnable afterEmpty;

  JobRecorder(
      Job job,
      Scheduler scheduler,
      Runnable serveDeadlines,
      Runnable afterMainEnd,
      Runnable afterEmpty) {
    this.job = job;
    this.scheduler = scheduler;
    this.serveDeadlines = serveDeadlines;
    this.afterMainEnd = afterMainEnd;
    this.afterEmpty = afterEmpty;
  }

  @Override
  public void onStart() {
    job.markStarted();
  }

  @Override
  public void onPrint(LuaString line) {
    job.output().write(OutputLine.Level.PRINT, line.bytes());
  }

  @Override
  public void onWarning(LuaString line) {
    job.output().write(OutputLine.Level.WARN, line.bytes());
  }

  @Override
  public void onChildError(@Nullable Object error, @Nullable LuaThread thread) {
    if (thread == null) {
      childError(error instanceof LuaString message ? message.bytes() : new byte[0], "");
    } else {
      childError(errorText(thread), Tracebacks.of(thread));
    }
  }

  @Override
  public void onMainEnding(LuaThread main) {
    switch (main.outcome()) {
      case RETURNED -> {
        @Nullable Object[] values = Results.toArray(main.transferred());
        job.finish(
            new Outcome.Returned(encoder(main).encode(Results.first(values)), values.length));
      }
      case FAILED ->
          job.finish(
              new Outcome.Failed(
                  SafeText.abridged(errorText(main), job.limits().resultBytes()),
                  Tracebacks.of(main)));
      default -> job.markMainClosed();
    }
  }

  @Override
  public void onMainEnded() {
    afterMainEnd.run();
  }

  @Override
  public void onSetAside() {
    job.markPreempted();
  }

  @Override
  public void onEviction(TaskGroup.Limit limit, @Nullable LuaThread where) {
    String error =
        switch (limit) {
          case MEMORY -> "not enough memory";
          case THREADS -> "too many threads";
          case BUSY_TIME -> "stopped for running longer than --max-busy-sec without yielding";
        };
    String traceback = where == null ? "" : Tracebacks.of(where);
    if (job.state().hasEnded()) {
      childError(error.getBytes(StandardCharsets.UTF_8), traceback);
    }
    job.finish(new Outcome.Failed(SafeText.plain(error), traceback));
    job.markCancelled(error);
  }

  @Override
  public void onEmpty() {
    afterEmpty.run();
  }

  private void childError(byte[] message, String traceback) {
    byte[] suffix = (traceback.isEmpty() ? "" : "\n" + traceback).getBytes(StandardCharsets.UTF_8);
    byte[] text = Arrays.copyOf(message, message.length + suffix.length);
    System.arraycopy(suffix, 0, text, message.length, suffix.length);
    job.countChildErrors(1);
    job.output().write(OutputLine.Level.ERROR, text);
  }

  /** Libraries raise objects, whose message is what their {@code __tostring} says. */
  private byte[] errorText(LuaThread failed) {
    Object error = failed.transferred();
    if (error != null
        && Metamethod.TOSTRING.of(failed.vm(), error) instanceof LuaFunction describe
        && scheduler.tasks().callBriefly(failed, describe, error) instanceof LuaString described) {
      return described.bytes();
    }
    return encoder(failed).message(error);
  }

  private ValueEncoder encoder(LuaThread thread) {
    return new ValueEncoder(thread.vm(), job.limits().resultBytes(), serveDeadlines);
  }
}
