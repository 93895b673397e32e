package warden.server.transport;

import reactor.core.Disposable;

/** One of the SDK's two cores, each of which serves a range of protocol versions. */
interface Era {
  /** Starts on a request. Disposing of the result cancels it, and {@code outlet} hears no more. */
  Disposable serve(Message.Request request, Outlet outlet);
}
