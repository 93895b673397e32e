package warden.server.tools;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import warden.server.jobs.JobRegistry;

/** All the tools, by name. */
public final class Toolbox {
  /** For a host to show its model. */
  public static final String INSTRUCTIONS =
      """
      Runs Luau with Roblox's task scheduler. Use run-with-timeout when you want the result, and \
      run-deferred to start a loop or listener in the background. Calls share state through \
      getgenv(); other globals belong to their snippet.""";

  private final Map<String, Tool> tools = new LinkedHashMap<>();

  public Toolbox(List<Tool> tools) {
    for (Tool tool : tools) {
      this.tools.put(tool.spec().name(), tool);
    }
  }

  public static Toolbox standard(JobRegistry jobs, ToolLimits limits) {
    JobIntake intake = new JobIntake(jobs, new SourceCompiler(limits.sourceBytes()));
    return new Toolbox(List.of(new RunWithTimeout(intake, limits), new RunDeferred(intake)));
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
      return tool.call(new Arguments(tool.spec(), arguments), call)
          .exceptionally(Toolbox::replyIfRefusal);
    } catch (Refusal refusal) {
      return CompletableFuture.completedFuture(refusal.reply());
    }
  }

  private static Reply replyIfRefusal(Throwable failure) {
    Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
    if (cause instanceof Refusal refusal) {
      return refusal.reply();
    }
    throw new CompletionException(cause);
  }
}
