package warden.server.jobs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All live jobs, and the latest finished ones. */
public final class JobRegistry {
  private record Retired(String id, long bytes) {}

  private final String idPrefix;
  private final JobLimits limits;
  private final LinkedHashMap<String, Job> jobs = new LinkedHashMap<>();
  private final Deque<Retired> finished = new ArrayDeque<>();
  private long finishedBytes;
  private long lastNumber;

  public JobRegistry(String idPrefix, JobLimits limits) {
    this.idPrefix = idPrefix;
    this.limits = limits;
  }

  public String idPrefix() {
    return idPrefix;
  }

  public JobLimits limits() {
    return limits;
  }

  /** A new, queued job. It must be handed to a client, which alone can end it. */
  public synchronized Job create(JobOrigin origin) {
    Job job = new Job(new JobId(idPrefix, ++lastNumber), origin, this);
    jobs.put(job.id(), job);
    return job;
  }

  public synchronized @Nullable Job find(String id) {
    return jobs.get(id);
  }

  /** Newest first. */
  public synchronized List<Job> all() {
    return new ArrayList<>(jobs.sequencedValues().reversed());
  }

  synchronized void retire(Job job) {
    Retired retired = new Retired(job.id(), job.bytes());
    finished.addLast(retired);
    finishedBytes += retired.bytes();
    while (finished.size() > limits.finishedJobs()
        || (finishedBytes > limits.finishedBytes() && finished.size() > 1)) {
      Retired oldest = finished.removeFirst();
      finishedBytes -= oldest.bytes();
      jobs.remove(oldest.id());
    }
  }
}
