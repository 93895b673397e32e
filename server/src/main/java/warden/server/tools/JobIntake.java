package warden.server.tools;

import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import warden.roblox.project.SourceText;
import warden.server.clients.Client;
import warden.server.clients.Snippet;
import warden.server.clients.live.LiveClient;
import warden.server.jobs.Job;
import warden.server.jobs.JobOrigin;
import warden.server.journal.Journal;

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
      Parameter.optional("client", new ValueType.Text(), "A client's id. Default: the active one.");

  /** The host decided, on the tool's annotations, whether to ask its user. */
  private static final String APPROVAL = "mcp-host";

  /** And the owner of the live host has allowed code to run there. */
  private static final String LIVE_APPROVAL = "mcp-host+client-owner";

  private static final int PREVIEW_BYTES = 120;

  /** A job that has not been handed to its client yet, and must be. */
  record Accepted<T>(Client client, Job job, T code) {}

  /**
   * Code as a tool was given it.
   *
   * @param text what the journal records
   * @param bytes its size in UTF-8
   * @param compile throws a {@link Refusal} if it does not compile
   */
  record Source<T>(String text, int bytes, Function<Client, T> compile) {}

  private final Journal journal;
  private final BiConsumer<Job, String> onAccepted;
  private final SourceCompiler compiler;
  private final Backlog backlog;

  JobIntake(Journal journal, BiConsumer<Job, String> onAccepted, ToolLimits limits) {
    this.onAccepted = onAccepted;
    this.journal = journal;
    this.compiler = new SourceCompiler(limits.sourceBytes());
    this.backlog = new Backlog(limits.queuedJobs(), limits.queuedBytes());
  }

  /** Accepts the argument {@link #CODE}. */
  CompletableFuture<Accepted<Snippet>> accept(
      ToolSpec tool, Arguments arguments, Call call, @Nullable String jobName) {
    String code = arguments.get(CODE);
    // Agents send the contents of files, too.
    byte[] bytes = SourceText.cleaned(utf8(CODE, code));
    Function<Client, Snippet> compile = client -> SourceCompiler.compileFor(client, bytes);
    return accept(tool, arguments, call, jobName, new Source<>(code, bytes.length, compile));
  }

  /** Makes a job only if the client is there and has room, and the code compiles. */
  <T> CompletableFuture<Accepted<T>> accept(
      ToolSpec tool, Arguments arguments, Call call, @Nullable String jobName, Source<T> source) {
    Client client = call.session().client(arguments.find(CLIENT));
    int threadContext =
        Objects.requireNonNullElse(arguments.find(THREAD_CONTEXT), client.defaultThreadContext());
    LiveClients.checkReady(client, threadContext);
    String preview = Excerpt.of(source.text(), PREVIEW_BYTES);
    JobOrigin origin = new JobOrigin(tool.name(), client.id(), jobName, preview, threadContext);
    int bytes = source.bytes();
    backlog.enter(client, bytes);
    return compiler
        .submit(
            bytes,
            () -> {
              T code = source.compile().apply(client);
              if (call.isCancelled()) {
                throw new Refusal("The call was cancelled. Nothing ran.");
              }
              String approval = client instanceof LiveClient ? LIVE_APPROVAL : APPROVAL;
              Job job = journal.accept(origin, source.text(), approval);
              onAccepted.accept(job, source.text());
              return new Accepted<>(client, job, code);
            })
        .whenComplete(
            (accepted, failure) -> {
              if (failure == null) {
                var _ = accepted.job().admitted().thenRun(() -> backlog.leave(client, bytes));
              } else {
                backlog.leave(client, bytes);
              }
            });
  }

  /** JSON can carry half a surrogate pair, which UTF-8 would silently turn into a question mark. */
  static byte[] utf8(Parameter<String> parameter, String code) {
    byte[] bytes = code.getBytes(StandardCharsets.UTF_8);
    if (!new String(bytes, StandardCharsets.UTF_8).equals(code)) {
      throw new Arguments.Invalid(
          "The argument \"%s\" holds half of a surrogate pair; write such bytes as \\x escapes."
              .formatted(parameter.name()));
    }
    return bytes;
  }
}
