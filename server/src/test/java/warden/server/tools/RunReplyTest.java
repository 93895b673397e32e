package warden.server.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;
import static warden.server.tools.RepliesFitTest.text;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import warden.server.clients.RunReport;
import warden.server.jobs.EncodedValue;
import warden.server.jobs.Job;
import warden.server.jobs.JobLimits;
import warden.server.jobs.JobOrigin;
import warden.server.jobs.JobRegistry;
import warden.server.jobs.Outcome;
import warden.server.jobs.OutputLine;
import warden.server.jobs.SafeText;
import warden.server.jobs.Stuck;

class RunReplyTest {
  private static final RunReport ENDED = new RunReport(null, true, List.of());

  @Property(seed = "1", tries = 400)
  void anyReplyFitsAndAccountsForEveryLine(
      @ForAll long seed,
      @ForAll @IntRange(min = ToolLimits.MIN_REPLY_BYTES, max = 40_000) int limit) {
    Random random = new Random(seed);
    Job job = newJob();
    int lines = random.nextInt(1 << random.nextInt(12));
    int lengthBits = lines < 20 ? 17 : 9;
    for (int i = 0; i < lines; i++) {
      byte[] line = (i + ":" + text(random, lengthBits)).getBytes(UTF_8);
      job.output().write(OutputLine.Level.PRINT, line);
    }
    job.markPreempted();
    job.setReceipt(RepliesFitTest.LONGEST_RECEIPT);
    job.setReloaded(Collections.nCopies(random.nextInt(30), text(random, 10)));
    job.countChildErrors(1);
    Stuck stuck = null;
    switch (random.nextInt(4)) {
      case 0 -> job.finish(returned(text(random, 17), random.nextBoolean()));
      case 1 ->
          job.finish(new Outcome.Failed(new SafeText(text(random, 17), true), text(random, 17)));
      case 2 -> job.markCancelled(text(random, 17));
      default -> stuck = new Stuck(Stuck.Reason.SIGNAL, 1, text(random, 17), text(random, 17));
    }
    List<String> others = Collections.nCopies(random.nextInt(50), "abcdef-1234567");

    String json = RunReply.of(job, new RunReport(stuck, true, others), false, 1, limit).toJson();

    assertTrue(UTF_8.newEncoder().canEncode(json), "a character was split");
    assertTrue(json.getBytes(UTF_8).length <= limit);
    JsonNode reply = Json.MAPPER.readTree(json);
    int next = 0;
    for (JsonNode line : reply.path("output")) {
      if (line.get("level").asString().equals("gap")) {
        next += reply.get("omittedLines").asInt();
      } else {
        assertTrue(line.get("text").asString().startsWith(next++ + ":"));
      }
    }
    assertEquals(lines, next);
  }

  @Test
  void aCutResultSaysWhereToReadOn() {
    Job job = newJob();
    job.finish(returned("x".repeat(100_000), false));
    JsonNode reply = render(job);
    int shown = reply.get("result").asString().length();
    assertTrue(shown > 30_000);
    assertFields("{truncated: true}", reply);
    assertMentions(reply.get("hint").asString(), "100000", "resultOffset " + shown);
  }

  @Test
  void aHugeErrorAndHugeOutputShareTheRoom() {
    Job job = newJob();
    job.output().write(OutputLine.Level.PRINT, "o".repeat(100_000).getBytes(UTF_8));
    job.output().write(OutputLine.Level.WARN, "last".getBytes(UTF_8));
    job.finish(new Outcome.Failed(SafeText.plain("e".repeat(100_000)), "snippet:1"));
    JsonNode reply = render(job);
    assertFields("{truncated: true, traceback: 'snippet:1', omittedLines: null}", reply);
    assertMentions(reply.get("error").asString(), "e".repeat(10_000));
    assertEquals(reply.get("error").asString().length(), reply.get("nextResultOffset").asInt());
    assertFields("{truncated: true}", reply.at("/output/0"));
    assertMentions(reply.at("/output/0/text").asString(), "o".repeat(5_000), "more characters]");
    assertFields("{level: 'warn', text: 'last'}", reply.at("/output/1"));
  }

  @Test
  void whatFitsIsNotCut() {
    Job job = newJob();
    job.output().write(OutputLine.Level.PRINT, "o".repeat(25_000).getBytes(UTF_8));
    job.output().write(OutputLine.Level.PRINT, new byte[0]);
    job.finish(returned("r".repeat(5_000), false));
    JsonNode reply = render(job);
    assertEquals(List.of(), reply.findValues("truncated"));
    assertEquals(25_000, reply.at("/output/0/text").asString().length());
    assertEquals(5_000, reply.get("result").asString().length());
  }

  private static JsonNode render(Job job) {
    return Json.MAPPER.readTree(RunReply.of(job, ENDED, false, 0, 32_000).toJson());
  }

  private static Outcome returned(String text, boolean cut) {
    return new Outcome.Returned(new EncodedValue(text, "string", true, cut), 2);
  }

  private static Job newJob() {
    return new JobRegistry("test", JobLimits.DEFAULT).create(new JobOrigin("t", "c", null, "", 5));
  }
}
