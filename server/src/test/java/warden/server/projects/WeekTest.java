package warden.server.projects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;
import warden.server.Expect;
import warden.server.tools.Json;

/**
 * Does what docs/example.md says, through the tools. A block's opening line says what it is:
 *
 * <ul>
 *   <li>{@code luau [TOOL [ARGUMENTS]]}, {@code json TOOL}: a call, in which a {@code jobId} stands
 *       for the last job that had not ended by its reply
 *   <li>{@code text}, {@code json reply}: the last call's output, and some fields of its reply
 *   <li>{@code diff}: an edit of one line
 * </ul>
 */
class WeekTest {
  private static final Pattern BLOCK =
      Pattern.compile(
          "^```(?<language>\\w+) ?(?<tool>\\S*) ?(?<arguments>[^\n]*)\n(?<body>.*?)^```$",
          Pattern.MULTILINE | Pattern.DOTALL);

  private JsonNode reply;
  private String unfinishedJob;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
  void task(int number, @TempDir Path temp) throws IOException {
    String section = Files.readString(Path.of("../docs/example.md")).split("\n## ", -1)[number];
    Game game = Game.copyTo(temp);
    boolean endsInACheck = false;
    try (Agent agent = game.serve("--clock=virtual")) {
      for (Matcher block = BLOCK.matcher(section); block.find(); ) {
        String language = block.group("language");
        String body = block.group("body");
        endsInACheck = language.equals("text") || block.group("tool").equals("reply");
        if (language.equals("diff")) {
          List<String> lines = body.lines().toList();
          game.edit(
              lines.get(0).substring(4), lines.get(1).substring(1), lines.get(2).substring(1));
        } else if (language.equals("text")) {
          assertEquals(body, Game.outputOf(reply));
        } else if (endsInACheck) {
          assertIncludes(Expect.json(body), reply);
        } else {
          call(agent, block);
        }
      }
    }
    assertTrue(endsInACheck);
  }

  private void call(Agent agent, Matcher block) {
    boolean isCode = block.group("language").equals("luau");
    String tool = block.group("tool").isEmpty() ? "run-with-timeout" : block.group("tool");
    String json = block.group(isCode ? "arguments" : "body");
    Map<String, Object> arguments =
        Json.MAPPER.readerForMapOf(Object.class).readValue(json.isEmpty() ? "{}" : json);
    if (isCode) {
      arguments.put("code", block.group("body"));
    }
    if (tool.equals("run-with-timeout")) {
      arguments.putIfAbsent("timeoutSec", 50);
    }
    arguments.replace("jobId", unfinishedJob);
    reply = agent.reply(tool, arguments, false);
    if (reply.path("timedOut").asBoolean(false) || reply.has("scheduled")) {
      unfinishedJob = reply.get("jobId").asString();
    }
  }

  private void assertIncludes(JsonNode expected, JsonNode actual) {
    if (expected.isObject()) {
      expected
          .properties()
          .forEach(field -> assertIncludes(field.getValue(), actual.path(field.getKey())));
    } else {
      assertEquals(expected, actual, reply::toString);
    }
  }
}
