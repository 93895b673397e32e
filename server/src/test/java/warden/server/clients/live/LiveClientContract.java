package warden.server.clients.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import warden.server.clients.ClientContract;

/** What the connector must do besides, on any host. It expects {@link TestBridge#BUDGET}. */
public abstract class LiveClientContract extends ClientContract {
  @Test
  void refusesAnotherIdentityAndRemoval() {
    assertMentions(
        agent().refusal("run-with-timeout", "{code: 'return 1', threadContext: 2}"), "identity, 5");
    assertMentions(agent().refusal("reset-client", "{remove: true}"), "attached");
    assertResult(5, "return getthreadidentity()");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while true do pcall(table.sort, { 1, 2 }, function() while true do end end) end",
        "return setmetatable({}, { __index = coroutine.wrap(function() while true do end end) }).x"
      })
  void codeThatCannotBePausedIsStoppedAfterItsDeadline(String code) {
    JsonNode reply = run(code, 0.3, "continue");

    assertFields("{reason: 'busy', line: 1}", reply.get("stuck"));
    JsonNode job = agent().await(idOf(reply));
    assertFields("{state: 'failed', live: false}", job);
    assertMentions(job.get("error").asString(), "cannot pause");
    assertResult(1, "return 1");
  }

  @Test
  void aHogThatIsMostlyInAMetamethodIsStillSetAside() {
    String hog =
        agent()
            .defer(
                "local t = setmetatable({}, { __index = function() for i = 1, 500 do end end }) while not t.x do end");
    assertResult(1, "return 1");
    assertFields("{state: 'running', preempted: true}", agent().job(hog));
  }

  @Test
  void aSnippetCannotBreakTheLibrariesOfLaterOnes() {
    assertResult(
        "false false",
        "return `{(pcall(rawset, task, 'wait', nil))} {(pcall(rawset, coroutine, 'wrap', nil))}`");
  }

  @Test
  void manyShortThreadsShareTheJobsBudget() {
    agent()
        .defer(
            """
            getgenv().n = 0
            for i = 1, 2000 do
              task.defer(function() local t = os.clock() while os.clock() - t < 0.02 do end getgenv().n += 1 end)
            end
            """);
    assertResult(true, "task.wait() return n < 1000");
  }

  @Test
  void aCrowdOfHogsDoesNotTakeABudgetEach() {
    for (int i = 0; i < 150; i++) {
      agent().defer("getgenv().n = (n or 0) + 1 while true do end");
    }
    assertFields("{result: true}", run("return n > 100", 20, "continue"));
  }

  @Test
  void codeWithoutCheckpointsCannotMakeTheReplyLate() {
    JsonNode silent =
        run(
            "print('a') loadstring('local t = os.clock() while os.clock() - t < 1.2 do end')() return 'late'",
            0.3,
            "continue");
    JsonNode untaken = run("getgenv().ran = true", 0.1, "continue");

    assertFields("{timedOut: true, started: null}", silent);
    assertMentions(silent.at("/stuck/detail").asString(), "silent");
    assertFields("{timedOut: true, started: false}", untaken);
    JsonNode late = agent().await(idOf(silent));
    assertFields("{state: 'completed', result: 'late'}", late);
    assertEquals(List.of("a"), outputOf(late));
    assertResult("nil", "task.wait(0.05) return tostring(ran)");
  }
}
