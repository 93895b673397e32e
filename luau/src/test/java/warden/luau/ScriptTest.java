package warden.luau;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import warden.luau.jit.Jit;
import warden.luau.runtime.Heap;
import warden.luau.runtime.Vm;
import warden.luau.stdlib.TimeSource;

/**
 * Runs each script under {@code src/test/luau}, and compares what it prints with the {@code .out}
 * file beside it. Those files are the reference's output: in the script's folder, {@code luau
 * --fflags=false NAME.luau > NAME.out}, unless the script asks for other flags. Like that program,
 * this names the chunk {@code ./NAME.luau}.
 */
class ScriptTest {
  private static final Path SCRIPTS = Path.of("src/test/luau");

  @TestFactory
  List<DynamicTest> printsWhatTheReferenceDoes() throws IOException {
    try (Stream<Path> files = Files.walk(SCRIPTS)) {
      return files
          .filter(file -> file.toString().endsWith(".luau"))
          .sorted()
          .map(file -> dynamicTest(SCRIPTS.relativize(file).toString(), () -> check(file)))
          .toList();
    }
  }

  private static void check(Path script) throws Exception {
    String name = script.getFileName().toString();
    String expected =
        Files.readString(script.resolveSibling(name.replace(".luau", ".out")), ISO_8859_1);
    byte[] source = Files.readAllBytes(script);
    for (Jit jit : Jit.values()) {
      assertEquals(
          expected,
          LargeStack.call(() -> printedBy(source, "./" + name, jit)),
          script + " with " + jit);
    }
  }

  private static String printedBy(byte[] source, String name, Jit jit) {
    StringBuilder printed = new StringBuilder();
    Luau luau =
        new Luau(
            new Vm(new Heap(Long.MAX_VALUE / 2), Vm.DEFAULT_MAX_CALL_DEPTH),
            TimeSource.SYSTEM,
            (thread, line) -> printed.append(line.toLatin1()).append('\n'),
            jit);
    luau.freezeLibraries();
    luau.run(source, name, luau.newGlobals(luau.library().freeze()));
    return printed.toString();
  }
}
