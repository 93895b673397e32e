package warden.server.tools;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import warden.server.clients.ClientRegistry;
import warden.server.clients.live.Bridge;
import warden.server.jobs.Job;
import warden.server.jobs.JobRegistry;
import warden.server.journal.Journal;

/** All the tools, by name. */
public final class Toolbox {
  /** For a host to show its model. */
  public static final String INSTRUCTIONS =
      """
      Runs Luau with Roblox's task scheduler. Use run-with-timeout when you want the result, and \
      run-deferred to start a loop or listener in the background. Calls share state through \
      getgenv(); other globals belong to their snippet. Each run is a job: get-job reads it, \
      cancel-job stops it, and assert-state checks what it did.""";

  private final Map<String, Tool> tools = new LinkedHashMap<>();

  private final boolean readOnly;

  /**
   * Makes the tools.
   *
   * @param topics further texts for tool-schema, by name, each made when it is asked for
   * @param onAccepted is told of each new job and its source
   */
  public Toolbox(
      JobRegistry jobs,
      Journal journal,
      EmbeddedClients embedded,
      Bridge bridge,
      ProjectFolders folders,
      Map<String, Supplier<String>> topics,
      BiConsumer<Job, String> onAccepted,
      ToolLimits limits) {
    ClientRegistry clients = embedded.registry();
    JobIntake intake = new JobIntake(journal, onAccepted, limits);
    JobLookup lookup = new JobLookup(jobs, journal, clients);
    List<Tool> all =
        new ArrayList<>(
            List.of(
                new RunWithTimeout(intake, limits),
                new RunDeferred(intake),
                new GetJob(lookup, limits),
                new ListJobs(jobs, limits),
                new CancelJob(lookup),
                new AssertState(intake, limits),
                new ListClients(clients, bridge, limits),
                new SelectClient(),
                new CreateClient(embedded, folders),
                new ResetClient(clients)));
    all.add(new ToolSchema(all, topics, limits));
    for (Tool tool : all) {
      tools.put(tool.spec().name(), tool);
    }
    readOnly = limits.readOnly();
  }

  public List<ToolSpec> specs() {
    return tools.values().stream().map(Tool::spec).toList();
  }

  /**
   * Starts a call. A refusal by the tool is a reply like any other.
   *
   * @throws Refusal if there is no such tool, which MCP counts as an error of the protocol
   */
  public CompletableFuture<Reply> call(String name, Map<?, ?> arguments, Call call) {
    Tool tool = tools.get(name);
    if (tool == null) {
      throw new Refusal(Spelling.unknown("tool", name, tools.keySet()));
    }
    try {
      if (readOnly && tool.spec().effect() == ToolSpec.Effect.RUNS_CODE) {
        throw new Refusal(
            "The server is read-only, so "
                + name
                + " is refused. Nothing ran. Only the user can change that, by starting the server without --read-only.");
      }
      return tool.call(new Arguments(tool.spec().parameters(), arguments), call)
          .exceptionally(failure -> replyIfRefusal(name, failure));
    } catch (Refusal refusal) {
      return CompletableFuture.completedFuture(replyIfRefusal(name, refusal));
    }
  }

  private static Reply replyIfRefusal(String tool, Throwable failure) {
    Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
    if (cause instanceof Arguments.Invalid invalid) {
      String nextStep =
          " Nothing ran. Call tool-schema with name \"" + tool + "\" for its arguments.";
      return new Refusal(invalid.reason() + nextStep).reply();
    }
    if (cause instanceof Refusal refusal) {
      return refusal.reply();
    }
    throw new CompletionException(cause);
  }
}
