package warden.server.transport;

import org.jspecify.annotations.Nullable;

/** Where all that answers one message goes, from any thread, as objects that Jackson can write. */
interface Outlet {
  /** Sends a notification ahead of the response. */
  void announce(Object notification);

  /** Sends the response. Null says that there will be none. */
  void finish(@Nullable Object response);
}
