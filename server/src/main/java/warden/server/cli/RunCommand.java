package warden.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import warden.luau.runtime.HeapPool;
import warden.roblox.project.ProjectFolder;
import warden.server.clients.RunReport;
import warden.server.clients.Snippet;
import warden.server.clients.embedded.EmbeddedClient;
import warden.server.jobs.Job;
import warden.server.jobs.JobOrigin;
import warden.server.jobs.Outcome;
import warden.server.jobs.OutputLine;
import warden.server.jobs.Stuck;
import warden.server.tools.EmbeddedClients;
import warden.server.tools.Refusal;
import warden.server.tools.RunReply;
import warden.server.tools.SourceCompiler;
import warden.server.tools.SyntaxRefusal;
import warden.server.tools.ValueType;

/** {@code warden run}: one script, with no host. */
@Command(
    name = "run",
    footer = "  warden run --timeout 10 tests.luau",
    customSynopsis = "warden run [OPTIONS] (FILE | -e CODE | -)",
    description = {"Runs a script until no thread or timer is pending, streaming its output.", ""},
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:The script ended.",
      "1:It could not be read or compiled, or one of its threads failed.",
      "2:The command line is wrong.",
      "124:It timed out."
    })
final class RunCommand implements Callable<Integer> {
  @Parameters(arity = "0..1", paramLabel = "FILE", description = "A Luau file, or - for stdin.")
  private @Nullable String file;

  @Option(names = "-e", paramLabel = "CODE", description = "Run this code instead of a file.")
  private @Nullable String code;

  @Option(
      names = "--timeout",
      paramLabel = "SEC",
      converter = Converters.Seconds.class,
      description = "Stop it after this long, and say where it was (default: never).")
  private @Nullable Duration timeout;

  @Option(
      names = "--json",
      description = "Print one object at the end, as run-with-timeout replies, and nothing else.")
  private boolean json;

  @SuppressWarnings("NullAway.Init") // picocli sets it.
  @Spec
  private CommandSpec command;

  private final CommonOptions options;
  private final Streams streams;

  RunCommand(CommonOptions options, Streams streams) {
    this.options = options;
    this.streams = streams;
  }

  @Override
  public Integer call() {
    if (options.readOnly()) {
      throw new ParameterException(command.commandLine(), "--read-only refuses to run code.");
    }
    try (EmbeddedClient client =
        new EmbeddedClient(
            EmbeddedClients.FIRST, options.embedded(options.workingFolder()), HeapPool.ofJvm())) {
      return compileAndRun(client, readScript());
    } catch (Refusal refusal) {
      return refuse(refusal, "warden: " + refusal.reason());
    }
  }

  private Script readScript() {
    if (code != null && file == null) {
      return Script.ofCode(Snippet.DEFAULT_NAME, code);
    }
    if (code != null || file == null) {
      throw new ParameterException(
          command.commandLine(), "Give one script: a FILE, -e CODE, or - for stdin.");
    }
    return file.equals("-")
        ? Script.ofStream("stdin", streams.in(), options.sourceBytes())
        : Script.ofFile(file, options.sourceBytes());
  }

  private int compileAndRun(EmbeddedClient client, Script script) {
    Snippet snippet;
    try {
      snippet =
          new SourceCompiler(options.sourceBytes()).compile(script.name(), script.source()).join();
    } catch (CompletionException failure) {
      if (failure.getCause() instanceof SyntaxRefusal error) {
        return refuse(error, script.explain(error));
      }
      throw failure.getCause() instanceof Refusal refusal ? refusal : failure;
    }
    if (file != null && !file.equals("-")) {
      snippet = snippet.from(Path.of(file));
    }
    JobOrigin origin =
        new JobOrigin("run", client.id(), script.name(), "", client.defaultThreadContext());
    Job job = options.newJobRegistry().create(origin);
    return json ? runForJson(client, job, snippet) : runStreaming(client, job, snippet, script);
  }

  private int runForJson(EmbeddedClient client, Job job, Snippet snippet) {
    long start = System.nanoTime();
    RunReport report = run(client, job, snippet);
    long elapsed = System.nanoTime() - start;
    streams.outText().println(RunReply.of(job, report, true, elapsed, Integer.MAX_VALUE).toJson());
    return status(job, report);
  }

  private int runStreaming(EmbeddedClient client, Job job, Snippet snippet, Script script) {
    SourceLines lines =
        new SourceLines(
            script,
            new ProjectFolder(
                Objects.requireNonNullElse(options.project(), options.workingFolder())));
    StreamedOutput output = new StreamedOutput(streams, client::close);
    job.output()
        .setTap(
            (level, text) ->
                output.write(
                    level,
                    level == OutputLine.Level.ERROR
                        ? lines.annotate(new String(text, UTF_8)).getBytes(UTF_8)
                        : text));
    RunReport report;
    try (output) {
      report = run(client, job, snippet);
    }
    if (output.isBroken()) {
      return ExitStatus.BROKEN_PIPE;
    }
    Stuck stuck = report.stuck();
    if (job.outcome() instanceof Outcome.Failed failed) {
      complain(lines.annotate(withTraceback(failed.error().text(), failed.traceback())));
    } else if (job.cancelReason() != null && stuck == null) {
      complain("warden: the script was stopped: " + job.cancelReason());
    }
    if (stuck != null) {
      String reason = ValueType.nameOf(stuck.reason());
      String message = "warden: timed out (" + reason + ": " + stuck.detail() + ")";
      complain(lines.annotate(withTraceback(message, stuck.traceback())));
    }
    return status(job, report);
  }

  private RunReport run(EmbeddedClient client, Job job, Snippet snippet) {
    OptionalLong deadline =
        timeout == null
            ? OptionalLong.empty()
            : OptionalLong.of(System.nanoTime() + timeout.toNanos());
    return client.runToEnd(job, snippet, deadline).join();
  }

  private static int status(Job job, RunReport report) {
    if (report.stuck() != null) {
      return ExitStatus.TIMED_OUT;
    }
    boolean clean =
        job.outcome() instanceof Outcome.Returned
            && job.childErrors() == 0
            && job.cancelReason() == null;
    return clean ? ExitStatus.OK : ExitStatus.FAILED;
  }

  private int refuse(Refusal refusal, String forPeople) {
    if (json) {
      streams.outText().println(refusal.reply().toJson());
    } else {
      complain(forPeople);
    }
    return ExitStatus.FAILED;
  }

  private void complain(String message) {
    streams.errText().println(message);
  }

  private static String withTraceback(String message, String traceback) {
    return message + (traceback.isEmpty() ? "" : "\n") + traceback.indent(2).stripTrailing();
  }
}
