package warden.server.journal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;
import warden.server.home.Home;
import warden.server.tools.Json;

class JournalTest {
  @TempDir private Path folder;

  @Test
  void aReceiptSaysWhatRanAndTheJournalHasItBeforeTheReply() throws IOException {
    try (Agent agent = new Agent(home())) {
      JsonNode reply =
          agent.call("run-with-timeout", "{code: 'print(0) return 1', threadContext: 2}");
      JsonNode receipt = reply.get("receipt");
      assertFields(
          """
          {tool: 'run-with-timeout', client: 'embedded', threadContext: 2, approval: 'mcp-host', journalled: null,
           sourceSha256: 'a36d2b4cc981b0364dfcb4c1ba881cac9d089160e7153a561d809bc1599b843c'}""",
          receipt);
      assertEquals(reply.get("jobId"), receipt.get("jobId"));
      assertTrue(
          Instant.parse(receipt.get("acceptedAt").asString())
              .isBefore(Instant.now().plusSeconds(1)));

      List<JsonNode> records = records();
      assertEquals(2, records.size());
      assertFields(receipt.toString(), records.get(0));
      assertFields("{format: 1, record: 'accepted', source: 'print(0) return 1'}", records.get(0));
      assertFields(
          "{format: 1, record: 'ended', state: 'completed', result: 1, output: null}",
          records.get(1));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "return",
        "return false, 2",
        "return 0.1",
        "return 2^53",
        "return 0/0",
        "return 'é\\n😀\\u{2028}'",
        "return '\\xFF'",
        "return { 1, Vector3.one }",
        "return string.rep('é', 9000)",
        "error('é')"
      })
  void afterARestartAnOutcomeIsAsItWasReplied(String code) throws IOException {
    JsonNode reply;
    try (Agent agent = new Agent(home())) {
      reply = agent.run(code);
    }
    try (Agent agent = new Agent(home())) {
      JsonNode job = agent.job(reply.get("jobId").asString());
      assertFields("{fromJournal: true, live: false}", job);
      for (String key :
          List.of(
              "result", "valueType", "returnCount", "escaped", "error", "traceback", "receipt")) {
        assertEquals(reply.get(key), job.get(key), key);
      }
      assertNotEquals(reply.get("jobId"), agent.run(code).get("jobId"));
    }
  }

  @Test
  void aForgottenJobIsRecalledWithTheStartOfItsResult() throws IOException {
    try (Agent agent = new Agent(home(), "--max-finished=1")) {
      String large = agent.run("return string.rep('x', 1e6)").get("jobId").asString();
      String cancelled =
          agent
              .call("run-deferred", "{code: 'task.wait(9)', name: 'é\\ud800'}")
              .get("jobId")
              .asString();
      agent.call("cancel-job", "{jobId: '%s'}", cancelled);
      agent.run("return");

      JsonNode job = agent.call("get-job", "{jobId: '%s', resultOffset: 31000}", large);
      assertFields(
          "{fromJournal: true, truncated: true, result: '%s'}".formatted("x".repeat(1000)), job);
      assertMentions(job.get("hint").asString(), "journal");
      assertFields(
          "{state: 'cancelled', cancelReason: 'cancel-job was called'}", agent.job(cancelled));
      assertFields("{cancelled: false}", agent.call("cancel-job", "{jobId: '%s'}", cancelled));
    }
  }

  @Test
  void aSiblingsJobIsRunningUntilItEndsOrItsServerDoes() throws IOException {
    try (Agent owner = new Agent(home());
        Agent sibling = new Agent(home())) {
      String endless = owner.defer("task.wait(100)");
      String ending = owner.defer("repeat task.wait() until go task.wait(0.1) return 1");
      assertFields("{state: 'running', live: null}", sibling.job(ending));
      assertMentions(sibling.refusal("cancel-job", "{jobId: '%s'}", ending), "another server");
      owner.run("getgenv().go = true");
      assertFields("{state: 'completed', result: 1}", sibling.await(ending));
      owner.host().closeInput();
      assertFields("{state: 'lost', live: false}", sibling.await(endless));
    }
  }

  @Test
  void aTornLastLineCostsOnlyItsOwnRecord() throws IOException {
    String whole;
    String torn;
    try (Agent agent = new Agent(home())) {
      whole = agent.run("return 1").get("jobId").asString();
      torn = agent.run("return 2").get("jobId").asString();
    }
    String text = Files.readString(files().getFirst());
    Files.writeString(files().getFirst(), text.substring(0, text.length() - 10));
    try (Agent agent = new Agent(home())) {
      assertFields("{result: 1}", agent.job(whole));
      assertFields("{state: 'lost'}", agent.job(torn));
    }
  }

  @Test
  void formatOneStaysReadable() throws IOException {
    try (InputStream fixture = getClass().getResourceAsStream("/journal-format-1/old-1.jsonl")) {
      Files.copy(fixture, Files.createDirectory(folder.resolve("journal")).resolve("old-1.jsonl"));
    }
    try (Agent agent = new Agent(home())) {
      JsonNode first = agent.job("old-1");
      assertFields(
          "{state: 'completed', result: '{ 1, 2 }', valueType: 'table', returnCount: 2}", first);
      assertFields(
          "{tool: 'run-with-timeout', threadContext: 5, acceptedAt: '2027-01-02T08:00:00.001Z'}",
          first.get("receipt"));
      assertFields("{state: 'lost', name: 'loop'}", agent.job("old-2"));
      assertFields(
          "{state: 'failed', error: 'snippet:1: é', traceback: 'snippet:1'}", agent.job("old-3"));
      assertFields(
          "{state: 'cancelled', cancelReason: 'cancel-job was called'}", agent.job("old-4"));
    }
  }

  @Test
  void aNewerFormatIsNotGuessedAt() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("journal")).resolve("new-1.jsonl"),
        "{\"format\":2,\"jobId\":\"new-1\"}\n");
    try (Agent agent = new Agent(home())) {
      assertMentions(agent.refusal("get-job", "{jobId: 'new-1'}"), "a newer release");
    }
  }

  @Test
  void callsWorkWhileTheHomeCannotBeWrittenAndTheJournalResumes() throws IOException {
    Path obstacle = Files.writeString(folder.resolve("journal"), "");
    try (Agent agent = new Agent(home())) {
      JsonNode reply = agent.run("return 1");
      assertFields("{result: 1}", reply);
      assertFields("{journalled: false}", reply.get("receipt"));
      assertMentions(
          reply.at("/receipt/journalNote").asString(), "$WARDEN_HOME", "is not a folder");
      Files.delete(obstacle);
      assertFields("{journalled: null}", agent.run("return 2").get("receipt"));
    }
  }

  @Test
  void nothingIsWrittenWithoutAJobOrWithoutAJournal() throws IOException {
    try (Agent off = new Agent(home(), "--no-journal");
        Agent readOnly = new Agent(home(), "--read-only")) {
      assertFields("{journalled: false}", off.run("return 1").get("receipt"));
      for (String tool : List.of("run-with-timeout", "run-deferred")) {
        assertMentions(readOnly.refusal(tool, "{code: 'return'}"), "--read-only");
      }
      assertMentions(
          readOnly.refusal("assert-state", "{assertions: [{expr: '1'}]}"), "--read-only");
      assertFields("{jobs: []}", readOnly.call("list-jobs", "{}"));
    }
    assertFalse(Files.exists(folder.resolve("journal")));
  }

  private Home home() {
    return new Home(folder);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> all = Files.list(folder.resolve("journal"))) {
      return all.filter(file -> file.toString().endsWith(".jsonl")).toList();
    }
  }

  private List<JsonNode> records() throws IOException {
    return Files.readAllLines(files().getFirst()).stream().map(Json.MAPPER::readTree).toList();
  }
}
