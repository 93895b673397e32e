package warden.server.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.function.ToIntFunction;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.IteratingCallback;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;
import warden.server.tools.Json;

/**
 * The answer to one POST. A prompt one is plain JSON. One that takes longer turns into a stream
 * with a heartbeat, since only a write reveals that the host has gone.
 *
 * <p>No method blocks, and no thread waits for the answer.
 */
final class HttpReply implements Outlet {
  static final String JSON = "application/json";
  private static final String EVENT_STREAM = "text/event-stream";

  /** The second write after a disconnect is the one that fails. */
  private static final Duration HEARTBEAT = Duration.ofMillis(250);

  private enum Framing {
    EVENTS(EVENT_STREAM, ":\n\n", "event: message\ndata: ", "\n\n"),
    /** For a caller such as curl. JSON may start with blanks, but has no room for progress. */
    PLAIN(JSON, " ", "", "");

    final String contentType;
    final String heartbeat;
    final String before;
    final String after;

    Framing(String contentType, String heartbeat, String before, String after) {
      this.contentType = contentType;
      this.heartbeat = heartbeat;
      this.before = before;
      this.after = after;
    }
  }

  private final Request request;
  private final Response response;
  private final Callback completion;
  private final ToIntFunction<Object> statusOf;
  private final Writer writer = new Writer();
  private final ByteArrayOutputStream unsent = new ByteArrayOutputStream(0);

  /** Null until the headers are settled. */
  private @Nullable Framing framing;

  private Scheduler.@Nullable Task nextBeat;
  private @Nullable Runnable onDisconnect;
  private boolean finished;
  private boolean disconnected;

  /** {@code statusOf} gives the HTTP status for a response that comes before any stream. */
  HttpReply(
      Request request, Response response, Callback completion, ToIntFunction<Object> statusOf) {
    this.request = request;
    this.response = response;
    this.completion = completion;
    this.statusOf = statusOf;
  }

  /** Keeps the connection until the response comes. Call it once the work has started. */
  void hold(Runnable ifHostGoes) {
    synchronized (this) {
      if (!disconnected) {
        onDisconnect = ifHostGoes;
        scheduleBeat();
        return;
      }
    }
    ifHostGoes.run();
  }

  @Override
  public void announce(Object notification) {
    byte[] json = Json.MAPPER.writeValueAsBytes(notification);
    synchronized (this) {
      if (!finished && startStream() == Framing.EVENTS) {
        append(Framing.EVENTS, json);
      }
    }
    writer.iterate();
  }

  @Override
  public void finish(@Nullable Object message) {
    byte[] json = message == null ? null : Json.MAPPER.writeValueAsBytes(message);
    synchronized (this) {
      if (finished) {
        return;
      }
      if (message != null && json != null) {
        append(
            framing == null ? start(Framing.PLAIN, statusOf.applyAsInt(message)) : framing, json);
      } else if (nextBeat != null) {
        // A cancelled request gets a stream that ends with no response.
        startStream();
      } else if (framing == null) {
        response.setStatus(HttpStatus.ACCEPTED_202);
      }
      stopBeating();
    }
    writer.iterate();
  }

  private void beat() {
    synchronized (this) {
      if (!finished && unsent.size() == 0) {
        unsent.writeBytes(startStream().heartbeat.getBytes(UTF_8));
      }
      scheduleBeat();
    }
    writer.iterate();
  }

  private void scheduleBeat() {
    if (!finished) {
      nextBeat = request.getComponents().getScheduler().schedule(this::beat, HEARTBEAT);
    }
  }

  private void stopBeating() {
    finished = true;
    if (nextBeat != null) {
      nextBeat.cancel();
    }
  }

  private Framing startStream() {
    if (framing != null) {
      return framing;
    }
    response.getHeaders().put(HttpHeader.CACHE_CONTROL, "no-cache").put("X-Accel-Buffering", "no");
    boolean takesEvents =
        request.getHeaders().getQualityCSV(HttpHeader.ACCEPT).contains(EVENT_STREAM);
    return start(takesEvents ? Framing.EVENTS : Framing.PLAIN, HttpStatus.OK_200);
  }

  private Framing start(Framing chosen, int status) {
    response.setStatus(status);
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, chosen.contentType);
    framing = chosen;
    return chosen;
  }

  private void append(Framing frame, byte[] json) {
    unsent.writeBytes(frame.before.getBytes(UTF_8));
    unsent.writeBytes(json);
    unsent.writeBytes(frame.after.getBytes(UTF_8));
  }

  /** Jetty takes one write at a time; what comes meanwhile collects in {@code unsent}. */
  private final class Writer extends IteratingCallback {
    private boolean wroteLast;

    @Override
    protected Action process() {
      if (wroteLast) {
        return Action.SUCCEEDED;
      }
      byte[] bytes;
      synchronized (HttpReply.this) {
        bytes = unsent.toByteArray();
        unsent.reset();
        wroteLast = finished;
      }
      if (bytes.length == 0 && !wroteLast) {
        return Action.IDLE;
      }
      response.write(wroteLast, ByteBuffer.wrap(bytes), this);
      return Action.SCHEDULED;
    }

    @Override
    protected void onCompleteSuccess() {
      completion.succeeded();
    }

    @Override
    protected void onCompleteFailure(Throwable cause) {
      Runnable listener;
      synchronized (HttpReply.this) {
        disconnected = true;
        stopBeating();
        listener = onDisconnect;
      }
      if (listener != null) {
        listener.run();
      }
      completion.failed(cause);
    }
  }
}
