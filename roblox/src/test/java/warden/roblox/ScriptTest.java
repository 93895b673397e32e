package warden.roblox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import warden.roblox.services.Side;

/**
 * Runs each script under {@code src/test/luau}. Its {@code -->} comments are what it must log. A
 * line {@code -- side: client} or {@code -- signals: immediate} sets up its sandbox.
 */
class ScriptTest {
  private static final Path SCRIPTS = Path.of("src/test/luau");
  private static final String EXPECTED = "--> ";

  @TestFactory
  List<DynamicTest> logsWhatItsCommentsSay() throws IOException {
    try (Stream<Path> files = Files.walk(SCRIPTS)) {
      return files
          .filter(file -> file.toString().endsWith(".luau"))
          .sorted()
          .map(file -> dynamicTest(SCRIPTS.relativize(file).toString(), () -> check(file)))
          .toList();
    }
  }

  private static void check(Path script) throws IOException {
    String source = Files.readString(script);
    List<String> expected =
        source
            .lines()
            .filter(line -> line.startsWith(EXPECTED))
            .map(line -> line.substring(EXPECTED.length()))
            .toList();
    Rig rig =
        new Rig(
            new SandboxOptions(
                false,
                null,
                source.contains("-- side: client\n") ? Side.CLIENT : Side.SERVER,
                source.contains("-- signals: immediate\n")));
    rig.spawn("test", source);
    rig.runFor(60);
    assertFalse(expected.isEmpty());
    assertEquals(
        String.join("\n", expected),
        String.join("\n", rig.log).replace('\t', ' '),
        script.toString());
  }
}
