package warden.server.journal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import warden.server.jobs.JobId;

/** Keeps the files of all servers together within a size, by deleting the oldest. */
record Retention(Folder folder, long totalBytes) {
  private static final long LARGEST_FILE = 4 << 20;
  private static final int FEWEST_FILES = 16;

  /** Each short-lived server leaves a tiny file, and every lookup lists them all. */
  private static final int MOST_FILES = 4096;

  /** A lock file that is younger may be about to be locked. */
  private static final Duration LOCK_GRACE = Duration.ofMinutes(1);

  private record File(Path path, long serial, long bytes, FileTime written) {}

  /**
   * The size at which a server goes on to a new file, and so about the most that a lookup reads.
   */
  long fileBytes() {
    return Math.min(LARGEST_FILE, totalBytes / FEWEST_FILES);
  }

  /** Spares the newest file of each server that is up, and leaves room for it to fill. */
  void prune() throws IOException {
    Set<String> up = sweepLocks();
    List<JobId> firsts = folder.firstJobs();
    Map<String, Long> newest = new HashMap<>();
    for (JobId first : firsts) {
      newest.merge(first.prefix(), first.serial(), Math::max);
    }
    List<File> closed = new ArrayList<>();
    // Many idle servers must not crowd out all history.
    long bytes = Math.min(up.size() * fileBytes(), totalBytes / 2);
    for (JobId first : firsts) {
      Path path = folder.recordsFrom(first);
      BasicFileAttributes file;
      try {
        file = Files.readAttributes(path, BasicFileAttributes.class);
      } catch (NoSuchFileException prunedByAnother) {
        continue;
      }
      bytes += file.size();
      if (!up.contains(first.prefix())
          || first.serial() < newest.getOrDefault(first.prefix(), 0L)) {
        closed.add(new File(path, first.serial(), file.size(), file.lastModifiedTime()));
      }
    }
    closed.sort(Comparator.comparing(File::written).thenComparingLong(File::serial));
    int files = firsts.size();
    for (File oldest : closed) {
      if (bytes <= totalBytes && files <= MOST_FILES) {
        return;
      }
      if (delete(oldest.path())) {
        bytes -= oldest.bytes();
        files--;
      }
    }
  }

  /**
   * Deletes the lock files that killed servers left, and gives the prefixes of those that are up.
   */
  private Set<String> sweepLocks() throws IOException {
    Set<String> up = new HashSet<>();
    long longAgo = Instant.now().minus(LOCK_GRACE).toEpochMilli();
    for (String prefix : folder.lockPrefixes()) {
      Path lock = folder.lockOf(prefix);
      if (ServerLock.isHeld(folder, prefix)) {
        up.add(prefix);
      } else if (lock.toFile().lastModified() < longAgo) {
        delete(lock);
      }
    }
    return up;
  }

  /** A file that will not go must not keep the others. */
  private static boolean delete(Path file) {
    try {
      Files.deleteIfExists(file);
      return true;
    } catch (IOException inUse) {
      return false;
    }
  }
}
