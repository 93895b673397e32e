package warden.server.transport;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;

/** Hands each message of one host to its era, and keeps its requests in flight. For any thread. */
final class Dispatcher {
  private final ToolMethods tools;
  private final Map<Object, InFlight> inFlight = new HashMap<>();

  /** Requests whose outlets have not been finished; an id is free before that. */
  private int unanswered;

  // A host speaks one era, so the other's classes are never loaded.
  private @Nullable Era handshakeEra;
  private @Nullable Era statelessEra;

  Dispatcher(ToolMethods tools) {
    this.tools = tools;
  }

  /** Finishes {@code outlet} exactly once, now or later. */
  void accept(Message message, Outlet outlet) {
    switch (message) {
      case Message.Request request -> start(request, outlet);
      case Message.Invalid invalid -> outlet.finish(invalid.response());
      case Message.Response _ -> outlet.finish(null);
      case Message.Notification notification -> {
        if (notification.method().equals("notifications/cancelled")
            && notification.params() instanceof Map<?, ?> params) {
          cancel(Message.id(params.get("requestId")));
        }
        outlet.finish(null);
      }
      case Message.Batch batch -> {
        Outlet together = new Together(batch.messages().size(), outlet);
        batch.messages().forEach(part -> accept(part, together));
      }
    }
  }

  void cancelAll() {
    List<InFlight> requests;
    synchronized (this) {
      requests = List.copyOf(inFlight.values());
    }
    requests.forEach(InFlight::cancel);
  }

  synchronized boolean isIdle() {
    return unanswered == 0;
  }

  /** Waits until every request is answered, but no longer than {@code patience}. */
  synchronized void awaitAnswers(Duration patience) throws InterruptedException {
    long deadline = System.nanoTime() + patience.toNanos();
    while (unanswered > 0 && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
  }

  private void start(Message.Request request, Outlet outlet) {
    InFlight entry = new InFlight(request.id(), outlet);
    if (add(entry)) {
      entry.work.update(eraOf(request).serve(request, entry));
    } else {
      accept(Message.invalid(request.id(), "a request with this id is still running"), outlet);
    }
  }

  private void cancel(@Nullable Object requestId) {
    InFlight request;
    synchronized (this) {
      request = inFlight.get(requestId);
    }
    if (request != null) {
      request.cancel();
    }
  }

  private synchronized Era eraOf(Message.Request request) {
    if (request.isStateless()) {
      if (statelessEra == null) {
        statelessEra = new StatelessEra(tools);
      }
      return statelessEra;
    }
    if (handshakeEra == null) {
      handshakeEra = new HandshakeEra(tools);
    }
    return handshakeEra;
  }

  private synchronized boolean add(InFlight request) {
    boolean added = inFlight.putIfAbsent(request.id, request) == null;
    if (added) {
      unanswered++;
    }
    return added;
  }

  /** Of a response and a cancellation, only the first gets true. */
  private synchronized boolean remove(InFlight request) {
    return inFlight.remove(request.id, request);
  }

  private synchronized void countAnswer() {
    if (--unanswered == 0) {
      notifyAll();
    }
  }

  private final class InFlight implements Outlet {
    final Object id;
    final Outlet outlet;

    /** Takes a cancellation even before the work has started. */
    final Disposable.Swap work = Disposables.swap();

    InFlight(Object id, Outlet outlet) {
      this.id = id;
      this.outlet = outlet;
    }

    @Override
    public void announce(Object notification) {
      outlet.announce(notification);
    }

    @Override
    public void finish(@Nullable Object response) {
      if (remove(this)) {
        outlet.finish(response);
        countAnswer();
      }
    }

    void cancel() {
      if (remove(this)) {
        work.dispose();
        outlet.finish(null);
        countAnswer();
      }
    }
  }

  /** The responses to a batch go out as one message. */
  private static final class Together implements Outlet {
    private final Outlet outlet;
    private final List<Object> responses = new ArrayList<>();
    private int awaited;

    Together(int size, Outlet outlet) {
      this.awaited = size;
      this.outlet = outlet;
    }

    @Override
    public void announce(Object notification) {
      outlet.announce(notification);
    }

    @Override
    public synchronized void finish(@Nullable Object response) {
      if (response != null) {
        responses.add(response);
      }
      if (--awaited == 0) {
        outlet.finish(responses.isEmpty() ? null : responses);
      }
    }
  }
}
