package warden.server.transport;

import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static warden.server.Expect.assertMentions;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import warden.server.cli.Server;
import warden.server.cli.TestServer;

/** The bounds on sessions, on a clock that the test moves. */
class HttpSessionsTest {
  private static final Duration IDLE = Duration.ofHours(1);

  @AutoClose private final Server parts = TestServer.start(TestServer.newHome());
  private long now;
  private final HttpSessions sessions =
      new HttpSessions(
          2,
          IDLE,
          () -> new Dispatcher(new ToolMethods(parts.toolbox(), parts.newSession())),
          () -> now);

  @Test
  void idlenessCountsFromTheLastUse() {
    String id = sessions.open();
    Dispatcher session = sessions.use(id);
    for (int i = 0; i < 2; i++) {
      now += IDLE.toNanos() - 1;
      assertSame(session, sessions.use(id));
    }
    now += IDLE.toNanos();
    assertGone(id);
  }

  @Test
  void theLongestIdleMakesRoom() {
    String first = sessions.open();
    String second = sessions.open();
    Dispatcher kept = sessions.use(first);
    sessions.open();
    assertGone(second);
    assertSame(kept, sessions.use(first));
  }

  @Test
  void oneWithACallInFlightIsNeverDropped() {
    String id = sessions.open();
    Dispatcher busy = startCall(id);
    startCall(sessions.open());
    now += IDLE.toNanos();
    assertMentions(assertThrows(HttpRefusal.class, sessions::open).getMessage(), "--max-sessions");
    assertSame(busy, sessions.use(id));
  }

  private Dispatcher startCall(String id) {
    Dispatcher session = sessions.use(id);
    Object params =
        TestHost.callOf("run-with-timeout", Map.of("code", "task.wait(100)", "timeoutSec", 50));
    session.accept(
        new Message.Request(1L, ToolMethods.CALL, params),
        new Outlet() {
          @Override
          public void announce(Object notification) {}

          @Override
          public void finish(Object response) {}
        });
    return session;
  }

  private void assertGone(String id) {
    assertMentions(assertThrows(HttpRefusal.class, () -> sessions.use(id)).getMessage(), "expired");
  }
}
