package warden.server.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The JVM ignores a compile command for a method that has been renamed. */
class JvmOptionsTest {
  private static final Pattern METHOD = Pattern.compile(",(warden\\.[\\w.]+)::([\\w*]+)");

  @ParameterizedTest
  @ValueSource(strings = {"jvm.options", "training.options"})
  void theMethodsThatAreNamedExist(String file) throws Exception {
    List<MatchResult> named =
        METHOD.matcher(Files.readString(Path.of("../scripts", file))).results().toList();
    assertFalse(named.isEmpty());
    for (MatchResult pattern : named) {
      String name = pattern.group(2).replace("*", ".*");
      assertTrue(
          Arrays.stream(Class.forName(pattern.group(1)).getDeclaredMethods())
              .anyMatch(method -> method.getName().matches(name)),
          pattern.group());
    }
  }
}
