package warden.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import warden.server.Agent;
import warden.server.home.Home;
import warden.server.tools.Json;

/** What shows only in a process of its own. */
class ProcessTest {
  private final Home home = TestServer.newHome();
  private Process process;

  @AfterEach
  void stop() {
    process.destroyForcibly();
  }

  @Test
  void theServerIsGoneSoonAfterStdinClosesThoughAJobLoops() throws Exception {
    start();
    startJob("run-deferred", "while true do end");
    process.getOutputStream().close();
    assertTrue(process.waitFor(2, TimeUnit.SECONDS));
    assertEquals(0, process.exitValue());
  }

  @Test
  void aKilledServersRunningJobIsLostAndItsRepliedResultIsNot() throws Exception {
    start();
    String running = startJob("run-deferred", "task.wait(100)");
    try (Agent sibling = new Agent(home)) {
      assertFields("{state: 'running'}", sibling.job(running));
      String done = startJob("run-with-timeout", "return string.rep('x', 5000)");
      process.destroyForcibly().waitFor();
      assertFields("{state: 'lost'}", sibling.job(running));
      assertFields(
          "{state: 'completed', result: '%s'}".formatted("x".repeat(5000)), sibling.job(done));
    }
  }

  @Test
  void theServerEndsWhenNoOneReadsItsOutputAnyMore() throws Exception {
    start();
    process.getInputStream().close();
    process.getOutputStream().write('\n');
    process.getOutputStream().flush();
    assertEquals(0, process.waitFor());
  }

  @Test
  void outputIsStreamedWhileAScriptIsBusy() throws Exception {
    start("run", "-e", "print('early') while true do end");
    assertEquals("early", process.inputReader(UTF_8).readLine());
    assertTrue(process.isAlive());
  }

  @Test
  void aScriptEndsQuietlyWhenItsReaderGoes() throws Exception {
    start("run", "-e", "while true do print('y') end");
    assertEquals("y", process.inputReader(UTF_8).readLine());
    process.getInputStream().close();
    assertEquals(ExitStatus.BROKEN_PIPE, process.waitFor());
    assertEquals("", process.errorReader(UTF_8).readAllAsString());
  }

  private String startJob(String tool, String code) throws IOException {
    Writer in = process.outputWriter(UTF_8);
    in.write(
        """
        {"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"%s","arguments":{"code":"%s"}}}
        """
            .formatted(tool, code));
    in.flush();
    return Json.MAPPER
        .readTree(process.inputReader(UTF_8).readLine())
        .at("/result/structuredContent/jobId")
        .stringValue();
  }

  private void start(String... args) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("--add-exports=java.base/jdk.internal.vm=ALL-UNNAMED");
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("WARDEN_HOME", home.path().toString());
    process = builder.start();
  }
}
