package warden.server.journal;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import warden.server.jobs.JobId;

/**
 * Writes one server's records, each with one call to the system and no sync. It touches the disk
 * first for the first record, and tries afresh after a failure. Thread-safe.
 */
final class Appender implements Closeable {
  /** One of the server's files. */
  static final class Segment {
    private final Path path;
    private long bytes;

    /** Whether a write failed, and may have left half a line. */
    private boolean torn;

    private Segment(Path path) {
      this.path = path;
    }
  }

  /** Opens a file to append to it. */
  interface Opener {
    OutputStream open(Path file) throws IOException;
  }

  /** Not a channel, which an interrupt of any writing thread would close. */
  static final Opener FILES = file -> new FileOutputStream(file.toFile(), true);

  private static final long USUAL_WRITE_NANOS = 30_000;

  private final Folder folder;
  private final Opener opener;
  private final long fileBytes;
  private final Runnable prune;
  private final ReentrantLock writing = new ReentrantLock();
  private @Nullable ServerLock lock;
  private @Nullable Segment current;
  private OutputStream out = OutputStream.nullOutputStream();
  private long bytesUntilPrune;
  private boolean closed;

  /** {@code prune} is run after the first record and after each further {@code fileBytes}. */
  Appender(Folder folder, Opener opener, long fileBytes, Runnable prune) {
    this.folder = folder;
    this.opener = opener;
    this.fileBytes = fileBytes;
    this.prune = prune;
  }

  /** Writes a job's first record, and gives the file for its second. Ids must come in order. */
  Segment begin(JobId job, byte[] record) throws IOException {
    if (!tryLockSoon()) {
      writing.lock();
    }
    try {
      Segment segment = current;
      if (segment == null || segment.bytes >= fileBytes) {
        segment = open(job);
      }
      write(segment, out, record);
      return segment;
    } finally {
      writing.unlock();
    }
  }

  /**
   * Appends, unless that would take a long wait for another writer or the opening of an older file.
   */
  boolean tryAppend(Segment segment, byte[] record) throws IOException {
    if (!tryLockSoon()) {
      return false;
    }
    try {
      boolean open = segment.equals(current);
      if (open) {
        write(segment, out, record);
      }
      return open;
    } finally {
      writing.unlock();
    }
  }

  void append(Segment segment, byte[] record) throws IOException {
    writing.lock();
    try {
      if (!tryAppend(segment, record)) {
        // This does not bring back a file that was pruned.
        try (OutputStream older = Files.newOutputStream(segment.path, StandardOpenOption.APPEND)) {
          write(segment, older, record);
        }
      }
    } finally {
      writing.unlock();
    }
  }

  @Override
  public void close() throws IOException {
    writing.lock();
    try (ServerLock _ = lock) {
      closed = true;
      lock = null;
      closeFile();
    } finally {
      writing.unlock();
    }
  }

  /** A write takes less time than it would to sleep and be woken. */
  private boolean tryLockSoon() {
    long start = System.nanoTime();
    while (!writing.tryLock()) {
      if (System.nanoTime() - start > USUAL_WRITE_NANOS) {
        return false;
      }
      Thread.onSpinWait();
    }
    return true;
  }

  private Segment open(JobId first) throws IOException {
    if (closed) {
      throw new IOException("The server is shutting down");
    }
    closeFile();
    if (lock == null) {
      lock = ServerLock.acquire(folder, first.prefix());
    }
    Segment segment = new Segment(folder.recordsFrom(first));
    folder.create(segment.path).close();
    out = opener.open(segment.path);
    current = segment;
    return segment;
  }

  private void closeFile() throws IOException {
    current = null;
    out.close();
  }

  private void write(Segment segment, OutputStream file, byte[] record) throws IOException {
    if (segment.torn) {
      file.write('\n');
    }
    segment.torn = true;
    file.write(record);
    segment.torn = false;
    segment.bytes += record.length;
    bytesUntilPrune -= record.length;
    if (bytesUntilPrune < 0) {
      bytesUntilPrune = fileBytes;
      prune.run();
    }
  }
}
