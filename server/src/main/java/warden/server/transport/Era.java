package warden.server.transport;

import reactor.core.Disposable;

/** One of the SDK's two cores, each of which serves a range of protocol versions. */
interface Era {
  /** Where an era's messages go; each is an object that Jackson can write. */
  interface Outlet {
    void respond(Object requestId, Object response);

    void announce(Object notification);
  }

  /** Starts on a request. Disposing of the result cancels it. */
  Disposable serve(Message.Request request);
}
