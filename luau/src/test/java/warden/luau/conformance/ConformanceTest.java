package warden.luau.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import warden.luau.LargeStack;
import warden.luau.jit.Jit;

/** Luau's own conformance files, from a checkout of release 0.735. See {@code ./conformance}. */
@EnabledIfSystemProperty(
    named = "luau.checkout",
    matches = ".+",
    disabledReason = "needs a Luau checkout: run ./conformance DIR")
class ConformanceTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "assert",
        "attrib",
        "bitwise",
        "calls",
        "clear",
        "constructs",
        "datetime",
        "errors",
        "events",
        "explicit_type_instantiations",
        "ifelseexpr",
        "iter_fenv",
        "jit_inliner",
        "literals",
        "locals",
        "math",
        "move",
        "safeenv",
        "sort",
        "stringinterp",
        "strings",
        "tmerror",
        "tpack",
        "utf8"
      })
  void passesUnchanged(String name) throws Exception {
    for (Jit jit : Jit.values()) {
      assertEquals("OK", LargeStack.call(() -> new Harness(name, jit).run(read(name))), jit.name());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "basic",
        "buffers",
        "closure",
        "coroutine",
        "debug",
        "iter",
        "pcall",
        "pm",
        "tables",
        "vararg",
        "vector",
        "vector_library"
      })
  void passesWithHooks(String name) throws Exception {
    for (Jit jit : Jit.values()) {
      assertEquals("OK", LargeStack.call(() -> runWithHooks(name, jit)), jit.name());
    }
  }

  private static String runWithHooks(String name, Jit jit) throws IOException {
    Harness harness = new Harness(name, jit);
    Hooks.install(harness.luau(), name);
    Skips skips = Skips.install(harness.luau(), name);
    String result = harness.run(read(name));
    assertEquals(Set.of(), skips.unused(), "skipped lines that did not need it");
    return result;
  }

  private static byte[] read(String name) throws IOException {
    return Files.readAllBytes(
        Path.of(System.getProperty("luau.checkout"), "tests", "conformance", name + ".luau"));
  }
}
