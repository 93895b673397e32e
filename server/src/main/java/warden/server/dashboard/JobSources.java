package warden.server.dashboard;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import warden.server.jobs.Job;
import warden.server.jobs.JobRegistry;

/** The source of recent jobs, in bounded memory. That of finished jobs goes first. */
public final class JobSources {
  static final int LONGEST_CHARS = 256 << 10;
  static final long TOTAL_CHARS = 8 << 20;

  /** What an entry costs besides its text, so that empty snippets cannot pile up either. */
  private static final int ENTRY_CHARS = 256;

  /** How many live jobs one arrival passes over, so that its cost has a bound too. */
  private static final int MOST_SPARED = 100;

  record Source(String text, boolean cut) {
    long cost() {
      return ENTRY_CHARS + (long) text.length();
    }
  }

  private final JobRegistry jobs;
  private final LinkedHashMap<String, Source> byJobId = new LinkedHashMap<>();
  private long chars;

  public JobSources(JobRegistry jobs) {
    this.jobs = jobs;
  }

  public synchronized void keep(Job job, String text) {
    boolean cut = text.length() > LONGEST_CHARS;
    Source source = new Source(cut ? text.substring(0, LONGEST_CHARS) : text, cut);
    chars += source.cost();
    int spared = 0;
    while (chars > TOTAL_CHARS) {
      Map.Entry<String, Source> oldest = byJobId.pollFirstEntry();
      Job owner = jobs.find(oldest.getKey());
      if (owner != null && owner.isLive() && spared++ < MOST_SPARED) {
        byJobId.put(oldest.getKey(), oldest.getValue());
      } else {
        chars -= oldest.getValue().cost();
      }
    }
    byJobId.put(job.id(), source);
  }

  synchronized @Nullable Source find(String jobId) {
    return byJobId.get(jobId);
  }
}
