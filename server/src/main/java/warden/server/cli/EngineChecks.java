package warden.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import warden.luau.runtime.HeapPool;
import warden.server.clients.Snippet;
import warden.server.clients.embedded.EmbeddedClient;
import warden.server.clients.embedded.EmbeddedOptions;
import warden.server.jobs.Job;
import warden.server.jobs.JobOrigin;
import warden.server.jobs.Outcome;
import warden.server.tools.EmbeddedClients;
import warden.server.tools.SourceCompiler;

/** The doctor's checks that run a snippet, as a server would. */
final class EngineChecks {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final CommonOptions options;

  EngineChecks(CommonOptions options) {
    this.options = options;
  }

  Finding jdk() {
    String jdk = Runtime.version() + " in " + System.getProperty("java.home");
    List<String> trouble =
        run(EmbeddedOptions.DEFAULT, "coroutine.wrap(coroutine.yield)() task.wait()");
    return trouble.isEmpty()
        ? Finding.ok(jdk)
        : Finding.problem(
            "Coroutines fail on %s. Set JAVA_HOME to a HotSpot JDK 25, such as Temurin.\n%s"
                .formatted(jdk, String.join("\n", trouble)));
  }

  Finding project() {
    Path project = options.embedded(Projects.detect(options.workingFolder())).project();
    if (project == null) {
      return Finding.note(
          "There is no Rojo project in %s. To check one, give --project."
              .formatted(options.workingFolder()));
    }
    // The first use of the game mounts the project.
    List<String> trouble = run(options.embedded(project), "local _ = game and game:GetChildren()");
    return trouble.isEmpty()
        ? Finding.ok(project.toString())
        : Finding.problem("Correct these in " + project + ":\n" + String.join("\n", trouble));
  }

  /** Gives the snippet's warnings and error. */
  private List<String> run(EmbeddedOptions settings, String code) {
    List<String> trouble = new CopyOnWriteArrayList<>();
    Snippet snippet =
        new SourceCompiler(code.length()).compile("doctor", code.getBytes(UTF_8)).join();
    try (EmbeddedClient client =
        new EmbeddedClient(EmbeddedClients.FIRST, settings, HeapPool.ofJvm())) {
      Job job =
          options
              .newJobRegistry()
              .create(
                  new JobOrigin(
                      "doctor", client.id(), "doctor", "", client.defaultThreadContext()));
      job.output().setTap((_, text) -> trouble.add(new String(text, UTF_8)));
      client.runToEnd(job, snippet, OptionalLong.of(System.nanoTime() + PATIENCE.toNanos())).join();
      if (job.outcome() instanceof Outcome.Failed failed) {
        trouble.add(failed.error().text().replaceFirst("^doctor:1: ", ""));
      } else if (job.outcome() == null) {
        trouble.add("The check did not run to its end.");
      }
    }
    return trouble;
  }
}
