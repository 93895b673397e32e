package warden.server.transport;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Writes whole lines, in order, for any number of threads. A sender writes its own line, which
 * saves a hand-off, unless another is writing already: that one then takes the line along.
 */
final class LineOutput {
  private final OutputStream out;
  private final Runnable onBroken;
  private final Queue<byte[]> lines = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean writing = new AtomicBoolean();
  private final ExecutorService helper =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("mcp-writer").daemon().factory());

  LineOutput(OutputStream out, Runnable onBroken) {
    this.out = new BufferedOutputStream(out, 1 << 16);
    this.onBroken = onBroken;
  }

  /** May block while the other side does not read. */
  void send(byte[] line) {
    lines.add(line);
    if (writing.compareAndSet(false, true)) {
      drain();
    }
  }

  /** Never blocks. */
  void sendLater(byte[] line) {
    lines.add(line);
    if (writing.compareAndSet(false, true)) {
      helper.execute(this::drain);
    }
  }

  /** Waits until all is written, but no longer than {@code patience}. */
  void awaitWritten(Duration patience) throws InterruptedException {
    long deadline = System.nanoTime() + patience.toNanos();
    while ((!lines.isEmpty() || writing.get()) && deadline - System.nanoTime() > 0) {
      TimeUnit.MILLISECONDS.sleep(1);
    }
  }

  private void drain() {
    do {
      try {
        for (byte[] line = lines.poll(); line != null; line = lines.poll()) {
          out.write(line);
          out.write('\n');
        }
        out.flush();
      } catch (IOException broken) {
        lines.clear();
        onBroken.run();
      } finally {
        writing.set(false);
      }
      // A line may have come after the last poll, while the flag still turned its sender away.
    } while (!lines.isEmpty() && writing.compareAndSet(false, true));
  }
}
