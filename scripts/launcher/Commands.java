import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Runs other programs in the root, with their output in the log. */
record Commands(Builds builds) {
  static final boolean ON_WINDOWS = System.getProperty("os.name").startsWith("Windows");

  private static final int LINES_SHOWN = 40;

  /** Runs a tool of the JDK in this process, and gives its output. */
  static String tool(String name, Object... words) throws IOException {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    String[] arguments = Stream.of(words).map(Object::toString).toArray(String[]::new);
    ToolProvider tool =
        ToolProvider.findFirst(name).orElseThrow(() -> new IOException("this JDK has no " + name));
    if (tool.run(out, out, arguments) != 0) {
      throw new IOException(name + " said:" + System.lineSeparator() + text);
    }
    return text.toString().strip();
  }

  static void say(String message) {
    System.err.println("warden: " + message);
  }

  boolean succeeds(Object... words) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(Stream.of(words).map(Object::toString).toList())
            .directory(builds.root().toFile())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.appendTo(builds.log().toFile()))
            .start();
    process.getOutputStream().close();
    return process.waitFor() == 0;
  }

  /** Shows the end of the log, and throws, if the program fails. */
  void require(Object... words) throws IOException, InterruptedException {
    if (!succeeds(words)) {
      List<String> lines = new String(Files.readAllBytes(builds.log()), UTF_8).lines().toList();
      lines.stream().skip(Math.max(0, lines.size() - LINES_SHOWN)).forEach(System.err::println);
      throw new IOException("all of its output is in " + builds.log());
    }
  }
}
