package warden.server.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import tools.jackson.databind.JsonNode;
import warden.server.clients.Activity;
import warden.server.clients.AssertionReport;
import warden.server.jobs.EncodedValue;
import warden.server.jobs.Job;
import warden.server.jobs.JobLimits;
import warden.server.jobs.JobOrigin;
import warden.server.jobs.JobRegistry;
import warden.server.jobs.Outcome;
import warden.server.jobs.OutputLine;
import warden.server.jobs.Receipt;
import warden.server.jobs.SafeText;
import warden.server.jobs.Stuck;

/** Whatever a job holds, and however small the limit, a reply stays within it. */
class RepliesFitTest {
  static final Receipt LONGEST_RECEIPT =
      new Receipt(
          "abcdefghij-123456789012",
          "run-with-timeout",
          "c".repeat(64),
          "0".repeat(64),
          13,
          "mcp-host",
          "2027-01-01T00:00:00.000Z",
          "n".repeat(130));

  @Property(seed = "1", tries = 300)
  void getJob(
      @ForAll long seed,
      @ForAll @IntRange(min = ToolLimits.MIN_REPLY_BYTES, max = 40_000) int limit) {
    Random random = new Random(seed);
    Job job = newJob(random);
    if (random.nextBoolean()) {
      job.finish(new Outcome.Returned(value(random), 2));
    } else {
      job.finish(new Outcome.Failed(new SafeText(text(random, 17), true), text(random, 17)));
    }
    job.markCancelled(text(random, 12));
    Activity.Threads threads = new Activity.Threads(stuck(random), 1_000_000, true);
    Activity activity =
        new Activity(1_000_000, 1_000_000, Collections.nCopies(random.nextInt(11), threads));
    long cursor = random.nextInt(3);

    JsonNode reply =
        assertFits(
            limit,
            new JobReply(limit, random.nextInt(9), cursor, random.nextInt(9)).of(job, activity));

    assertTrue(reply.get("nextCursor").asLong() > cursor || !reply.has("unreadLines"));
  }

  @Property(seed = "1", tries = 200)
  void assertState(
      @ForAll long seed,
      @ForAll @IntRange(min = ToolLimits.MIN_REPLY_BYTES, max = 40_000) int limit) {
    Random random = new Random(seed);
    int count = Math.max(1, AssertionReply.mostAssertions(limit) >> random.nextInt(4));
    AssertionReport.Result result =
        new AssertionReport.Result(
            false, value(random), value(random), SafeText.plain(text(random, 12)));
    AssertionReport report = new AssertionReport(Collections.nCopies(count, result), stuck(random));
    List<String> expressions = Collections.nCopies(count, text(random, 12));

    JsonNode reply =
        assertFits(limit, AssertionReply.of(newJob(random), expressions, report, 1, limit));

    assertEquals(count, reply.get("results").size());
  }

  /** Up to a power of two of one of the sizes that a character can have in JSON. */
  static String text(Random random, int lengthBits) {
    List<String> characters = List.of("a", "\"", "\n", "\1", "é", "€", "😀");
    String character = characters.get(random.nextInt(characters.size()));
    return character.repeat(random.nextInt(1 << random.nextInt(lengthBits)));
  }

  private static JsonNode assertFits(int limit, Reply reply) {
    String json = reply.toJson();
    assertTrue(UTF_8.newEncoder().canEncode(json), "a character was split");
    assertTrue(json.getBytes(UTF_8).length <= limit, json.getBytes(UTF_8).length + " bytes");
    return Json.MAPPER.readTree(json);
  }

  private static Job newJob(Random random) {
    JobLimits limits = new JobLimits(1 << 20, 1 << (10 + random.nextInt(10)), 1, 1);
    Job job =
        new JobRegistry("abcdefghij", limits)
            .create(new JobOrigin("t", "c", text(random, 12), "", 5));
    job.setReceipt(LONGEST_RECEIPT);
    job.setReloaded(Collections.nCopies(random.nextInt(30), text(random, 10)));
    job.markPreempted();
    int lines = random.nextInt(1 << random.nextInt(10));
    for (int i = 0; i < lines; i++) {
      job.output().write(OutputLine.Level.PRINT, text(random, lines < 20 ? 17 : 9).getBytes(UTF_8));
    }
    return job;
  }

  private static EncodedValue value(Random random) {
    Object value = random.nextInt(4) == 0 ? (Object) (-Double.MAX_VALUE) : text(random, 16);
    return new EncodedValue(value, text(random, 12), true, true);
  }

  private static Stuck stuck(Random random) {
    return new Stuck(Stuck.Reason.SIGNAL, 1_000_000, text(random, 15), text(random, 15));
  }
}
