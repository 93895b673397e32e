package warden.server.clients.embedded;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import warden.server.clients.Activity;
import warden.server.jobs.Job;
import warden.server.jobs.JobState;

/** What a job owns. */
class OwnershipTest {
  @AutoClose private final Bench bench = new Bench();

  private Job ran(String code) {
    return bench.run(code, Bench.AMPLE).job();
  }

  @Test
  void cancellingStopsWhatOutlivesTheMainThread() {
    Job job =
        ran(
            """
            getgenv().n = 0
            local function count() getgenv().n += 1 end
            for i = 1, 3 do task.spawn(function() while true do count() task.wait() end end) end
            task.delay(100, count)
            game:GetService("RunService").Heartbeat:Connect(count)
            Instance.new("BindableEvent").Event:Connect(count)
            """);
    assertTrue(job.isLive());

    Activity found = bench.cancel(job);

    assertEquals(2, found.connections());
    assertTrue(found.threads() >= 4);
    assertEquals(JobState.COMPLETED, job.state());
    assertFalse(job.isLive());
    assertEquals(Activity.NONE, bench.cancel(job));
    assertEquals(true, bench.value("local before = n task.wait(0.1) return n == before"));
  }

  @Test
  void groupsThreadsByWhereTheyWait() {
    Job job =
        bench.spawn(
            "for i = 1, 3 do\n task.spawn(function() task.wait(100 + i) end)\n end\n coroutine.yield()");
    bench.value("return 1");

    List<Activity.Threads> waits = bench.activity(job).waits();

    assertEquals(
        List.of("YIELD 4 1 true", "SLEEP 2 3 false"),
        waits.stream()
            .map(
                w -> w.where().reason() + " " + w.where().line() + " " + w.count() + " " + w.main())
            .toList());
  }

  @Test
  void aTaskThreadStaysItsJobsWhoeverWakesIt() {
    Job owner =
        ran(
            "getgenv().t = task.spawn(function() coroutine.yield() print('mine') task.wait(100) end)");
    Job waker = ran("task.spawn(t)");

    assertEquals(List.of("mine"), Bench.output(owner));
    assertFalse(waker.isLive());
    assertEquals(1, bench.activity(owner).threads());
  }

  @Test
  void aCoroutineGoesToWhoeverResumesIt() {
    Job maker =
        ran(
            "getgenv().co = coroutine.wrap(function() coroutine.yield() print('theirs') task.wait(100) end) co()");
    assertFalse(maker.isLive());

    Job resumer = ran("co()");

    assertEquals(List.of("theirs"), Bench.output(resumer));
    assertEquals(1, bench.activity(resumer).threads());
  }

  @Test
  void aPooledCoroutineIsLeftOpen() {
    Job user =
        ran(
            "getgenv().co = coroutine.create(function() while true do coroutine.yield() end end) task.spawn(co) task.delay(100, print)");
    bench.cancel(user);
    assertEquals("suspended", bench.value("return coroutine.status(co)"));
  }

  @Test
  void aHandlerBelongsToTheJobThatConnectedIt() {
    Job listener =
        ran(
            "getgenv().e = Instance.new('BindableEvent') e.Event:Connect(function() error('boom') end)");
    Job firer = ran("e:Fire() task.wait()");

    assertEquals(List.of("snippet:1: boom\nsnippet:1"), Bench.output(listener));
    assertEquals(1, listener.childErrors());
    assertEquals(0, firer.childErrors());
  }

  @Test
  void cancellingAJobThatAnotherResumedLetsThatOneGoOn() {
    Job hog =
        bench.spawn(
            "getgenv().t = coroutine.running() coroutine.yield() getgenv().spinning = true while true do end");
    Job waker = bench.spawn("task.spawn(t) return 'went on'");
    bench.value("repeat task.wait() until spinning");

    bench.cancel(hog);

    assertEquals("went on", new Bench.Ran(waker.ended().join(), null).value());
  }

  @Test
  void cancellingTheWakerLeavesTheWokenThreadRunning() {
    Job woken =
        bench.spawn(
            "getgenv().t = coroutine.running() coroutine.yield() getgenv().spinning = true while not getgenv().go do end");
    Job waker = bench.spawn("task.spawn(t) getgenv().after = true");
    bench.value("repeat task.wait() until spinning");

    bench.cancel(waker);
    bench.value("getgenv().go = true");

    assertEquals(JobState.COMPLETED, woken.ended().join().state());
    assertNull(bench.value("task.wait() return after"));
  }

  @Test
  void aThreadThatNothingCanWakeDoesNotKeepItsJobAlive() {
    Job job = ran("task.spawn(function() coroutine.yield() end)");
    for (int tries = 0; job.isLive() && tries < 50; tries++) {
      bench.value("collectgarbage() task.wait()");
    }
    assertFalse(job.isLive());
  }

  @Test
  void resetCancelsJobsAndClearsState() {
    Job sleeper = bench.spawn("getgenv().x = 1 _G.y = 2 task.wait(100)");
    Job hog = bench.run("while true do end", 0.1).job();

    assertEquals(2, bench.client.reset().join());

    assertEquals(
        List.of(JobState.CANCELLED, JobState.CANCELLED), List.of(sleeper.state(), hog.state()));
    assertNull(bench.value("return x or _G.y"));
  }

  @Test
  void aClosedClientStillAnswers() {
    bench.client.close();
    assertEquals(JobState.CANCELLED, ran("return 1").state());
  }
}
