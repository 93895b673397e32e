package warden.server.projects;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;
import warden.server.cli.TestServer;

/** A copy of the example game, which a test may edit. */
record Game(Path root) {
  static Game copyTo(Path folder) throws IOException {
    Path root = folder.resolve("arena");
    copy(Path.of("../examples/arena"), root);
    return new Game(root);
  }

  static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> paths = Files.walk(from)) {
      for (Path path : paths.toList()) {
        Files.copy(path, to.resolve(from.relativize(path)));
      }
    }
  }

  /** A server that was started in the game's folder, and so mounts it. */
  Agent serve(String... options) {
    return new Agent(TestServer.startIn(root, TestServer.newHome(), options));
  }

  void write(String file, String text) throws IOException {
    Files.writeString(root.resolve(file), text);
  }

  void edit(String file, String before, String after) throws IOException {
    String text = Files.readString(root.resolve(file));
    assertTrue(text.contains(before), () -> file + " lacks " + before);
    write(file, text.replace(before, after));
  }

  static String outputOf(JsonNode reply) {
    return reply
        .path("output")
        .valueStream()
        .map(line -> line.get("text").asString() + "\n")
        .collect(Collectors.joining());
  }
}
