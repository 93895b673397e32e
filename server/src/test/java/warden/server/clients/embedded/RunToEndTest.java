package warden.server.clients.embedded;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import warden.server.jobs.Job;

class RunToEndTest {
  private static final String HEARTBEAT = "game:GetService('RunService').Heartbeat";

  @AutoClose private final Bench bench = new Bench();

  private Bench.Ran run(String code, OptionalLong deadline) {
    Job job = bench.newJob(code);
    return new Bench.Ran(job, bench.client.runToEnd(job, Bench.compile(code), deadline).join());
  }

  @Test
  void waitsForThreadsButNotForConnections() {
    Bench.Ran ran =
        run(
            HEARTBEAT + ":Connect(function() end) task.delay(0.1, print, 'late')",
            OptionalLong.empty());

    assertEquals(List.of("late"), Bench.output(ran.job()));
    assertNull(ran.stuck());
    assertFalse(ran.job().isLive());
  }

  @Test
  void waitsForWhatAHandlerMayYetDo() {
    String code =
        "local e, n = Instance.new('BindableEvent'), 0 "
            + HEARTBEAT
            + ":Connect(function() n += 1 if n == 5 then e:Fire(n) end end) return e.Event:Wait()";
    assertEquals(5L, run(code, OptionalLong.empty()).value());
  }

  @Test
  void aMainThreadThatNothingCanWakeIsAnError() {
    assertEquals(
        "snippet:2: nothing can ever wake the main thread (BindableEvent.Event)",
        run("\nInstance.new('BindableEvent').Event:Wait()", OptionalLong.empty()).error());
  }

  @Test
  void aTimeoutSaysWhereAChildThreadIs() {
    Bench.Ran ran =
        run(
            "task.spawn(function()\n while true do task.wait() end\n end)",
            OptionalLong.of(Bench.after(0.2)));
    assertEquals(2, ran.stuck().line());
  }
}
