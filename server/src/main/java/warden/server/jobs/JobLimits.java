package warden.server.jobs;

/** How much is kept of each job, and of all finished ones together. */
public record JobLimits(int resultBytes, int outputBytes, int finishedJobs, long finishedBytes) {
  public static final JobLimits DEFAULT = new JobLimits(4 << 20, 1 << 20, 1000, 64L << 20);
}
