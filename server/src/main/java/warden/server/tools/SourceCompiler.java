package warden.server.tools;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import warden.luau.bytecode.Compiler;
import warden.luau.syntax.SyntaxError;
import warden.server.clients.Client;
import warden.server.clients.Snippet;

/** Compiles users' source without holding up the calling thread or overflowing its stack. */
public final class SourceCompiler {
  /** Source up to this size compiles in about a millisecond, which is not worth a hand-off. */
  private static final int INLINE_BYTES = 16 << 10;

  private static final int THREADS = 4;

  private final int maxBytes;
  private final ThreadPoolExecutor pool =
      new ThreadPoolExecutor(
          THREADS,
          THREADS,
          30,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          task -> newThread("compiler", task));

  public SourceCompiler(int maxBytes) {
    this.maxBytes = maxBytes;
    pool.allowCoreThreadTimeOut(true);
  }

  /** A daemon thread with stack enough for any nesting, so that it compiles short source itself. */
  public static Thread newThread(String name, Runnable task) {
    Thread thread = new DeepThread(name, task);
    thread.setDaemon(true);
    return thread;
  }

  /** Fails with a {@link Refusal} if the source is too long or does not compile. */
  public CompletableFuture<Snippet> compile(String name, byte[] source) {
    return submit(source.length, () -> compileHere(source, () -> Snippet.compile(name, source)));
  }

  /** Runs {@code work}, which compiles {@code bytes} of source, on a thread that is fit for it. */
  <T> CompletableFuture<T> submit(int bytes, Supplier<T> work) {
    if (bytes > maxBytes) {
      return CompletableFuture.failedFuture(tooLong(maxBytes));
    }
    boolean inline = bytes <= INLINE_BYTES && Thread.currentThread() instanceof DeepThread;
    return CompletableFuture.supplyAsync(work, inline ? Runnable::run : pool);
  }

  public static Refusal tooLong(int maxBytes) {
    return new Refusal(
        "The source is longer than the limit of "
            + maxBytes
            + " bytes. Nothing ran; split it up, or raise --max-source.");
  }

  static Snippet compileFor(Client client, byte[] source) {
    return compileHere(source, () -> client.prepare(Snippet.compile(Snippet.DEFAULT_NAME, source)));
  }

  private static Snippet compileHere(byte[] source, Supplier<Snippet> compile) {
    try {
      return compile.get();
    } catch (SyntaxError error) {
      throw SyntaxRefusal.of(error, source, "");
    }
  }

  private static final class DeepThread extends Thread {
    DeepThread(String name, Runnable task) {
      super(null, task, name, Compiler.STACK_BYTES);
    }
  }
}
