package warden.server.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;
import warden.server.cli.TestServer;

class ProjectFoldersTest {
  private static final String PROJECT =
      "{\"name\": \"x\", \"tree\": {\"$className\": \"DataModel\"}}";

  @TempDir private Path top;
  private Path working;

  @BeforeEach
  void makeFolders() throws IOException {
    top = top.toRealPath();
    for (String name : List.of("work/inner", "work-too", "allowed", "given")) {
      Files.writeString(
          Files.createDirectories(top.resolve(name)).resolve("m.luau"), "return '" + name + "'");
    }
    working = top.resolve("work");
  }

  @ParameterizedTest
  @CsvSource({"inner, work/inner", "../allowed, allowed", "../given/., given"})
  void aProjectMayLieInAFolderThatTheUserGave(String project, String found) throws IOException {
    try (Agent agent =
        start("--allow=" + top.resolve("allowed"), "--project=" + top.resolve("given"))) {
      agent.call("create-client", "{name: 'a', project: '%s'}", project);
      assertFields("{result: '%s'}".formatted(found), agent.runOn("a", "return require('./m')"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"..", "../work-too", "../missing", "link", "link/missing", "link/.."})
  void whatIsOutsideIsRefusedAlikeWhetherItExistsOrNot(String project) throws IOException {
    Files.createSymbolicLink(working.resolve("link"), top.resolve("work-too"));
    try (Agent agent = start()) {
      assertMentions(agent.refusal("create-client", "{project: '%s'}", project), "--allow");
    }
  }

  @Test
  void aProjectThatIsNotThereIsNamed() throws IOException {
    try (Agent agent = start()) {
      assertMentions(
          agent.refusal("create-client", "{project: 'none'}"), "\"none\" does not exist");
      assertMentions(agent.refusal("create-client", "{project: 'a\\u0000'}"), "is not a path");
    }
  }

  @Test
  void aServerThatWasStartedInTheRootFolderDoesNotAllowEverything() throws IOException {
    try (Agent agent = new Agent(TestServer.startIn(top.getRoot(), TestServer.newHome()))) {
      JsonNode reply = agent.reply("create-client", Map.of("project", working.toString()), true);
      assertMentions(reply.get("error").asString(), "--allow");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "default.project.json a.project.json, .",
    "default.project.jsonc, .",
    "a.project.json, .",
    "a.project.json b.project.json,",
    "other.json,"
  })
  void theWorkingFolderIsMountedIfItHoldsOneProject(String files, String mounted)
      throws IOException {
    for (String file : files.split(" ", -1)) {
      Files.writeString(working.resolve(file), PROJECT);
    }
    try (Agent agent = start()) {
      assertEquals(
          mounted == null ? null : working.resolve(mounted).normalize().toString(),
          agent.call("list-clients", "{}").at("/clients/0/capabilities/project").stringValue(null));
    }
  }

  @Test
  void repliesNameTheModulesThatWereReloaded() throws IOException {
    try (Agent agent = start("--project=" + top.resolve("given"))) {
      assertFields("{result: 'given', reloaded: null}", agent.run("return require('./m')"));
      Files.writeString(top.resolve("given/m.luau"), "return 'changed since'");
      JsonNode reply = agent.run("return require('./m')");
      assertFields("{result: 'changed since', reloaded: ['m.luau']}", reply);
      assertFields("{reloaded: ['m.luau']}", agent.job(reply.get("jobId").asString()));
    }
  }

  private Agent start(String... options) {
    return new Agent(TestServer.startIn(working, TestServer.newHome(), options));
  }
}
