package warden.server.tools;

import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import warden.server.clients.Client;
import warden.server.clients.Snippet;
import warden.server.jobs.Job;
import warden.server.jobs.JobOrigin;
import warden.server.jobs.JobRegistry;

/** What the tools that run code share: three arguments, and the way from them to a job. */
final class JobIntake {
  static final Parameter<String> CODE =
      Parameter.required(
          "code",
          new ValueType.Text(),
          "Luau source. Globals that it assigns are its own; use getgenv() to share state"
              + " between calls.");
  static final Parameter<Integer> THREAD_CONTEXT =
      Parameter.optional(
          "threadContext",
          new ValueType.Whole(0, ToolLimits.MAX_THREAD_CONTEXT),
          "Roblox thread identity: 2 is a game script's, 5 a plugin's. Default: the client's own.");
  static final Parameter<String> CLIENT =
      Parameter.optional(
          "client", new ValueType.Text(), "Id of the client to run on. Default: the active one.");

  /** A job that has not been handed to its client yet, and must be. */
  record Accepted(Client client, Job job, Snippet snippet) {}

  private final JobRegistry jobs;
  private final SourceCompiler compiler;

  JobIntake(JobRegistry jobs, SourceCompiler compiler) {
    this.jobs = jobs;
    this.compiler = compiler;
  }

  /** Makes a job only if the client is there and the code compiles. */
  CompletableFuture<Accepted> accept(
      ToolSpec tool, Arguments arguments, Call call, @Nullable String jobName) {
    Client client = call.session().client(arguments.find(CLIENT));
    String code = arguments.get(CODE);
    // JSON can carry half a surrogate pair, which UTF-8 would silently turn into a question mark.
    if (!StandardCharsets.UTF_8.newEncoder().canEncode(code)) {
      throw tool.refusal(
          "The argument \"code\" holds half of a surrogate pair; write such bytes as \\x escapes.");
    }
    int threadContext =
        Objects.requireNonNullElse(arguments.find(THREAD_CONTEXT), client.defaultThreadContext());
    JobOrigin origin = new JobOrigin(tool.name(), client.id(), jobName, code, threadContext);
    return compiler
        .compile(Snippet.DEFAULT_NAME, code.getBytes(StandardCharsets.UTF_8))
        .thenApply(
            snippet -> {
              if (call.isCancelled()) {
                throw new Refusal("The call was cancelled. Nothing ran.");
              }
              return new Accepted(client, jobs.create(origin), snippet);
            });
  }
}
