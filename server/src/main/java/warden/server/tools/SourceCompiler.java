package warden.server.tools;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import warden.luau.bytecode.Compiler;
import warden.luau.syntax.SyntaxError;
import warden.server.clients.Snippet;

/** Compiles users' source without holding up the calling thread or overflowing its stack. */
public final class SourceCompiler {
  /** Source up to this size compiles in less time than a hand-off takes, and cannot nest deeply. */
  private static final int INLINE_BYTES = 1024;

  private static final int THREADS = 4;

  private final int maxBytes;
  private final ThreadPoolExecutor pool =
      new ThreadPoolExecutor(
          THREADS,
          THREADS,
          30,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          Thread.ofPlatform().name("compiler").daemon().stackSize(Compiler.STACK_BYTES).factory());

  public SourceCompiler(int maxBytes) {
    this.maxBytes = maxBytes;
    pool.allowCoreThreadTimeOut(true);
  }

  /** Fails with a {@link Refusal} if the source is too long or does not compile. */
  public CompletableFuture<Snippet> compile(String name, byte[] source) {
    if (source.length > maxBytes) {
      return CompletableFuture.failedFuture(tooLong(maxBytes));
    }
    return CompletableFuture.supplyAsync(
        () -> compileHere(name, source), source.length <= INLINE_BYTES ? Runnable::run : pool);
  }

  public static Refusal tooLong(int maxBytes) {
    return new Refusal(
        "The source is longer than the limit of "
            + maxBytes
            + " bytes. Nothing ran; split it up, or raise --max-source.");
  }

  private static Snippet compileHere(String name, byte[] source) {
    try {
      return Snippet.compile(name, source);
    } catch (SyntaxError error) {
      throw SyntaxRefusal.of(error, source);
    }
  }
}
