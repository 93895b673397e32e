package warden.server.home;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static warden.server.Expect.assertMentions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretTest {
  private final Home home;

  SecretTest(@TempDir Path folder) {
    home = new Home(folder.resolve("state", "home"));
  }

  @Test
  void aTokenLastsAsLongAsItsSecretAndServesOnePurpose() throws IOException {
    String token = Secret.of(home).token("http");
    assertEquals(token, Secret.of(home).token("http"));
    assertNotEquals(token, Secret.of(home).token("other"));
    Files.delete(Secret.file(home));
    assertNotEquals(token, Secret.of(home).token("http"));
  }

  @RepeatedTest(5)
  void firstUsesThatRaceAgreeAndLeaveOneFile() throws Exception {
    int racers = 8;
    CyclicBarrier start = new CyclicBarrier(racers);
    Callable<String> use =
        () -> {
          start.await();
          return Secret.of(home).token("http");
        };
    Set<String> tokens = new HashSet<>();
    try (var threads = Executors.newFixedThreadPool(racers)) {
      for (var token : threads.invokeAll(Collections.nCopies(racers, use))) {
        tokens.add(token.get());
      }
    }
    assertEquals(1, tokens.size());
    try (var files = Files.list(home.path())) {
      assertEquals(List.of(Secret.file(home)), files.toList());
    }
  }

  @Test
  void itIsTheOwnersAloneOrItIsRefused() throws IOException {
    Secret.of(home);
    Path file = Secret.file(home);
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
    assertMentions(
        assertThrows(IOException.class, () -> Secret.of(home)).getMessage(), "other users");
  }

  @Test
  void aDamagedOneIsRefused() throws IOException {
    Secret.of(home);
    Files.writeString(Secret.file(home), "");
    assertMentions(assertThrows(IOException.class, () -> Secret.of(home)).getMessage(), "damaged");
  }
}
