package warden.server.tools;

import java.util.concurrent.CompletableFuture;

/** Something that an agent can call. */
public interface Tool {
  ToolSpec spec();

  /**
   * Starts the work and returns at once, since the caller may be the thread that reads requests. A
   * {@link Refusal} may be thrown, or fail the future.
   */
  CompletableFuture<Reply> call(Arguments arguments, Call call);
}
