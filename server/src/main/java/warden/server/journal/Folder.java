package warden.server.journal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.server.home.Home;
import warden.server.jobs.JobId;

/**
 * The journal's files. Each is named after the first job in it and holds both records of its jobs,
 * so an id tells which one to read.
 */
record Folder(Home home) {
  private static final String NAME = "journal";
  private static final String RECORDS = ".jsonl";
  private static final String LOCK = ".lock";

  Path recordsFrom(JobId first) {
    return path().resolve(first + RECORDS);
  }

  Path lockOf(String prefix) {
    return path().resolve(prefix + LOCK);
  }

  FileChannel create(Path file) throws IOException {
    return home.createFile(NAME + "/" + file.getFileName());
  }

  /** The first job of each file of records, in no order. */
  List<JobId> firstJobs() throws IOException {
    List<JobId> firsts = new ArrayList<>();
    for (String stem : stemsOf(RECORDS)) {
      JobId first = JobId.parse(stem);
      if (first != null) {
        firsts.add(first);
      }
    }
    return firsts;
  }

  /** The prefixes that have a lock file, whether or not it is still held. */
  List<String> lockPrefixes() throws IOException {
    return stemsOf(LOCK);
  }

  /** The only file that can hold a job, or null if there is none. */
  @Nullable Path recordsOf(JobId job) throws IOException {
    JobId best = null;
    for (JobId first : firstJobs()) {
      if (first.prefix().equals(job.prefix())
          && first.serial() <= job.serial()
          && (best == null || first.serial() > best.serial())) {
        best = first;
      }
    }
    return best == null ? null : recordsFrom(best);
  }

  private Path path() {
    return home.path().resolve(NAME);
  }

  private List<String> stemsOf(String extension) throws IOException {
    List<String> stems = new ArrayList<>();
    if (!Files.isDirectory(path())) {
      return stems;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(path())) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        if (name.endsWith(extension)) {
          stems.add(name.substring(0, name.length() - extension.length()));
        }
      }
    } catch (DirectoryIteratorException failure) {
      throw failure.getCause();
    }
    return stems;
  }
}
