package warden.server.jobs;

/** Where a job's main thread stands. Other threads of the job may outlive it. */
public enum JobState {
  QUEUED,
  RUNNING,
  COMPLETED,
  FAILED,
  CANCELLED,
  LOST;

  public boolean hasEnded() {
    return this != QUEUED && this != RUNNING;
  }
}
