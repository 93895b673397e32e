package warden.server.transport;

import io.modelcontextprotocol.modern.JsonRpc;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;

/**
 * Hands each message of one connection to its era, and keeps the requests in flight. One thread
 * gives it messages; responses come on any.
 */
final class Dispatcher implements Era.Outlet {
  private static final String VERSION_KEY = "io.modelcontextprotocol/protocolVersion";

  /** Hears once of each message: its response, or null if there will be none. */
  private interface Answer {
    void accept(@Nullable Object response);
  }

  private static final class InFlight {
    final Answer answer;
    @Nullable Disposable work;

    InFlight(Answer answer) {
      this.answer = answer;
    }
  }

  private final ToolMethods tools;
  private final Consumer<Object> out;
  private final Map<Object, InFlight> inFlight = new HashMap<>();

  /** Requests whose answers have not been handed to {@code out}; an id is free before that. */
  private int unanswered;

  // A host speaks one era, so the other's classes are never loaded.
  private @Nullable Era handshakeEra;
  private @Nullable Era statelessEra;

  Dispatcher(ToolMethods tools, Consumer<Object> out) {
    this.tools = tools;
    this.out = out;
  }

  void accept(Message message) {
    dispatch(
        message,
        response -> {
          if (response != null) {
            out.accept(response);
          }
        });
  }

  /** 2025-03-26 has batches, whose responses go out together. */
  void acceptBatch(List<?> messages) {
    Batch batch = new Batch(messages.size());
    for (Object json : messages) {
      dispatch(Message.of(json), batch);
    }
  }

  /** Waits until every request is answered, but no longer than {@code patience}. */
  synchronized void awaitAnswers(Duration patience) throws InterruptedException {
    long deadline = System.nanoTime() + patience.toNanos();
    while (unanswered > 0 && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
  }

  @Override
  public void respond(Object requestId, Object response) {
    InFlight request = remove(requestId);
    if (request != null) {
      finish(request, response);
    }
  }

  @Override
  public void announce(Object notification) {
    out.accept(notification);
  }

  private void dispatch(Message message, Answer answer) {
    switch (message) {
      case Message.Request request -> start(request, answer);
      case Message.Invalid invalid -> answer.accept(errorResponse(invalid));
      case Message.Response _ -> answer.accept(null);
      case Message.Notification notification -> {
        if (notification.method().equals("notifications/cancelled")
            && notification.params() instanceof Map<?, ?> params) {
          cancel(Message.id(params.get("requestId")));
        }
        answer.accept(null);
      }
    }
  }

  private void start(Message.Request request, Answer answer) {
    InFlight entry = new InFlight(answer);
    if (add(request.id(), entry)) {
      entry.work = eraOf(request).serve(request);
    } else {
      dispatch(Message.invalid(request.id(), "a request with this id is still running"), answer);
    }
  }

  private void cancel(@Nullable Object requestId) {
    InFlight request = remove(requestId);
    if (request != null) {
      if (request.work != null) {
        request.work.dispose();
      }
      finish(request, null);
    }
  }

  private Era eraOf(Message.Request request) {
    if (Message.meta(request.params(), VERSION_KEY) != null
        || request.method().equals("server/discover")) {
      if (statelessEra == null) {
        statelessEra = new StatelessEra(tools, this);
      }
      return statelessEra;
    }
    if (handshakeEra == null) {
      handshakeEra = new HandshakeEra(tools, this);
    }
    return handshakeEra;
  }

  private synchronized boolean add(Object id, InFlight request) {
    boolean added = inFlight.putIfAbsent(id, request) == null;
    if (added) {
      unanswered++;
    }
    return added;
  }

  private synchronized @Nullable InFlight remove(@Nullable Object id) {
    return inFlight.remove(id);
  }

  private void finish(InFlight request, @Nullable Object response) {
    request.answer.accept(response);
    synchronized (this) {
      if (--unanswered == 0) {
        notifyAll();
      }
    }
  }

  private static Object errorResponse(Message.Invalid invalid) {
    RpcError error = invalid.error();
    return JsonRpc.JSONRPCResponse.error(
        invalid.id(), new JsonRpc.JSONRPCResponse.JSONRPCError(error.code(), error.text()));
  }

  private final class Batch implements Answer {
    private final List<Object> responses = new ArrayList<>();
    private int awaited;

    Batch(int size) {
      awaited = size;
    }

    @Override
    public synchronized void accept(@Nullable Object response) {
      if (response != null) {
        responses.add(response);
      }
      if (--awaited == 0 && !responses.isEmpty()) {
        out.accept(responses);
      }
    }
  }
}
