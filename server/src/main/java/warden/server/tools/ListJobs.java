package warden.server.tools;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import warden.server.jobs.Job;
import warden.server.jobs.JobRegistry;
import warden.server.jobs.JobState;

/** Lists the jobs in memory, without asking their clients anything. */
final class ListJobs implements Tool {
  private static final long FIXED_BYTES = 256;

  private static final Parameter<String> CLIENT =
      Parameter.optional("client", new ValueType.Text(), "Only this client's. Default: all.");
  private static final Parameter<JobState> STATE =
      Parameter.optional("state", new ValueType.Choice<>(JobState.class), "Only in this state.");
  private static final Parameter<Integer> LIMIT =
      Parameter.withDefault(
          "limit", new ValueType.Whole(1, Integer.MAX_VALUE), 20, "The most jobs to list.");
  private static final Parameter<Integer> OFFSET =
      Parameter.withDefault(
          "offset", ValueType.Whole.OFFSET, 0, "Jobs to skip: pass `nextOffset`.");

  private static final ToolSpec SPEC =
      new ToolSpec(
          "list-jobs",
          "List jobs",
          """
          List this server's jobs, newest first; those with anything still `live` (threads, \
          timers, connections) come before all others. Use it to find what is still running, or \
          an id that you no longer have. Then pass a `jobId` to get-job or cancel-job.""",
          Traits.OBSERVES.producing("job-list"),
          List.of(CLIENT, STATE, LIMIT, OFFSET),
          Map.of("state", "running", "limit", 10));

  private final JobRegistry jobs;
  private final ToolLimits limits;

  ListJobs(JobRegistry jobs, ToolLimits limits) {
    this.jobs = jobs;
    this.limits = limits;
  }

  @Override
  public ToolSpec spec() {
    return SPEC;
  }

  @Override
  public CompletableFuture<Reply> call(Arguments arguments, Call call) {
    String client = arguments.find(CLIENT);
    JobState state = arguments.find(STATE);
    List<Job> matches = new ArrayList<>();
    List<Job> finished = new ArrayList<>();
    boolean clientHasJobs = false;
    for (Job job : jobs.all()) {
      boolean onClient = client == null || client.equals(job.origin().client());
      clientHasJobs |= onClient;
      if (onClient && (state == null || state == job.state())) {
        (job.isLive() ? matches : finished).add(job);
      }
    }
    // A client that was removed still has its jobs, but a mistyped one must not look idle.
    if (client != null && !clientHasJobs) {
      var _ = call.session().client(client);
    }
    int live = matches.size();
    matches.addAll(finished);

    int offset = Math.min(arguments.get(OFFSET), matches.size());
    List<Object> page = page(matches.subList(offset, matches.size()), arguments.get(LIMIT));
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("jobs", page);
    fields.put("total", matches.size());
    fields.put("liveTotal", live);
    if (offset + page.size() < matches.size()) {
      fields.put("nextOffset", offset + page.size());
    }
    if (state == JobState.LOST) {
      fields.put(
          "hint", "Jobs lost in a restart are in the journal alone; get-job finds one by its id.");
    }
    return Reply.now(fields);
  }

  private List<Object> page(List<Job> candidates, int limit) {
    List<Object> page = new ArrayList<>();
    long room = limits.replyBytes() - FIXED_BYTES;
    for (Job job : candidates.subList(0, Math.min(limit, candidates.size()))) {
      Map<String, Object> entry = describe(job);
      room -= Json.sizeOf(entry) + 1;
      if (room < 0) {
        break;
      }
      page.add(entry);
    }
    return page;
  }

  private static Map<String, Object> describe(Job job) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("jobId", job.id());
    String name = job.origin().name();
    if (name != null) {
      entry.put("name", name);
    }
    entry.put("state", ValueType.nameOf(job.state()));
    entry.put("live", job.isLive());
    entry.put("tool", job.origin().tool());
    entry.put("client", job.origin().client());
    entry.put("code", job.origin().preview());
    entry.put("acceptedAt", job.acceptedAt().truncatedTo(ChronoUnit.MILLIS).toString());
    entry.put("cpuMs", JobReply.millis(job.cpuNanos()));
    if (job.childErrors() > 0) {
      entry.put("childErrors", job.childErrors());
    }
    if (job.wasPreempted()) {
      entry.put("preempted", true);
    }
    return entry;
  }
}
