package warden.server.dashboard;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import warden.server.jobs.Job;
import warden.server.jobs.JobRegistry;
import warden.server.tools.Call;
import warden.server.tools.Reply;
import warden.server.tools.Session;
import warden.server.tools.Toolbox;
import warden.server.transport.HttpRefusal;
import warden.server.transport.ServerInfo;

/** What the page asks for: four tools that run no code, with the query as their arguments. */
public final class DashboardApi extends Handler.Abstract {
  private final Toolbox toolbox;
  private final Session session;
  private final JobRegistry jobs;
  private final JobSources sources;
  private final boolean readOnly;

  public DashboardApi(
      Toolbox toolbox, Session session, JobRegistry jobs, JobSources sources, boolean readOnly) {
    this.toolbox = toolbox;
    this.session = session;
    this.jobs = jobs;
    this.sources = sources;
    this.readOnly = readOnly;
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) {
    Map<String, String> query = new HashMap<>();
    Request.extractQueryParameters(request).forEach(it -> query.put(it.getName(), it.getValue()));
    try {
      callback.completeWith(
          route(request.getMethod() + " " + Request.getPathInContext(request), query)
              .thenCompose(reply -> send(reply, response)));
    } catch (HttpRefusal refusal) {
      refusal.send(response, callback);
    }
    return true;
  }

  private CompletableFuture<Reply> route(String request, Map<String, String> query) {
    return switch (request) {
      case "GET /api/server" -> completedFuture(describeServer());
      case "GET /api/source" -> completedFuture(source(query.getOrDefault("jobId", "")));
      case "GET /api/list-clients" -> call("list-clients", query);
      case "GET /api/list-jobs" -> call("list-jobs", query).thenApply(this::withEnds);
      case "GET /api/get-job" -> call("get-job", query);
      case "POST /api/cancel-job" -> call("cancel-job", query);
      default ->
          throw new HttpRefusal(HttpStatus.NOT_FOUND_404, "Nothing is here; the page is at /.");
    };
  }

  private CompletableFuture<Reply> call(String tool, Map<String, String> arguments) {
    return toolbox.call(tool, arguments, Call.byUser(session));
  }

  /** With the time, since a browser at the end of a tunnel has another clock. */
  private Reply describeServer() {
    return new Reply(
        Map.of(
            "id",
            jobs.idPrefix(),
            "version",
            ServerInfo.VERSION,
            "readOnly",
            readOnly,
            "now",
            Instant.now().toString()),
        false);
  }

  private Reply source(String jobId) {
    JobSources.Source source = sources.find(jobId);
    return new Reply(
        source == null ? Map.of() : Map.of("text", source.text(), "cut", source.cut()), false);
  }

  /** Adds when and why each job ended, for the bars of the timeline. */
  private Reply withEnds(Reply reply) {
    if (!(reply.fields().get("jobs") instanceof List<?> listed)) {
      return reply;
    }
    Map<String, Object> fields = new HashMap<>(reply.fields());
    fields.put("jobs", listed.stream().map(entry -> withEnd((Map<?, ?>) entry)).toList());
    return new Reply(fields, false);
  }

  private Map<Object, Object> withEnd(Map<?, ?> entry) {
    Map<Object, Object> fields = new HashMap<>(entry);
    Job job = jobs.find(String.valueOf(entry.get("jobId")));
    Instant end = job == null ? null : job.settledAt();
    if (end != null) {
      fields.put("settledAt", end.toString());
    }
    String cancelReason = job == null ? null : job.cancelReason();
    if (cancelReason != null) {
      fields.put("cancelReason", cancelReason);
    }
    return fields;
  }

  private static Callback.Completable send(Reply reply, Response response) {
    response.setStatus(reply.isError() ? HttpStatus.BAD_REQUEST_400 : HttpStatus.OK_200);
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json");
    Callback.Completable sent = new Callback.Completable();
    Content.Sink.write(response, true, reply.toJson(), sent);
    return sent;
  }
}
