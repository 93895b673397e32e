package warden.server.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import warden.server.jobs.OutputLine;
import warden.server.jobs.OutputLog;

/**
 * Passes a script's output on as it comes: prints to stdout, warnings and errors to stderr. Prints
 * are gathered for a moment, since a system call for each would cost more than the script.
 */
final class StreamedOutput implements OutputLog.Tap, AutoCloseable {
  private static final long GATHER_MILLIS = 10;

  private final OutputStream out;
  private final OutputStream err;
  private final Runnable onBroken;
  private final ScheduledExecutorService flusher =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("output").daemon().factory());
  private boolean flushIsDue;
  private boolean closed;
  private volatile boolean broken;

  /** {@code onBroken} runs when a stream can no longer be written. */
  StreamedOutput(Streams streams, Runnable onBroken) {
    this.out = new BufferedOutputStream(streams.out(), 1 << 16);
    this.err = new BufferedOutputStream(streams.err());
    this.onBroken = onBroken;
  }

  boolean isBroken() {
    return broken;
  }

  @Override
  public synchronized void write(OutputLine.Level level, byte[] text) {
    if (closed || broken) {
      return;
    }
    try {
      if (level == OutputLine.Level.PRINT) {
        writeLine(out, text);
        if (!flushIsDue) {
          flushIsDue = true;
          var _ = flusher.schedule(this::flush, GATHER_MILLIS, TimeUnit.MILLISECONDS);
        }
      } else {
        // The two often share a terminal, where the order shows.
        out.flush();
        writeLine(err, text);
        err.flush();
      }
    } catch (IOException failure) {
      giveUp();
    }
  }

  @Override
  public synchronized void close() {
    flush();
    closed = true;
    flusher.shutdownNow();
  }

  private synchronized void flush() {
    flushIsDue = false;
    try {
      out.flush();
    } catch (IOException failure) {
      giveUp();
    }
  }

  private void giveUp() {
    broken = true;
    onBroken.run();
  }

  private static void writeLine(OutputStream stream, byte[] text) throws IOException {
    stream.write(text);
    stream.write('\n');
  }
}
