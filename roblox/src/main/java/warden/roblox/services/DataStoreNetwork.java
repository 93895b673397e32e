package warden.roblox.services;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaError;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** The way to the data stores: how long a request takes, and which ones a test has made fail. */
final class DataStoreNetwork {
  static final double USUAL_SECONDS = 0.05;

  /** One call on its way. A store or key that it does not concern is empty. */
  record Request(Call call, String method, String store, String key) {
    Request(Call call, String store, String key) {
      this(call, Objects.requireNonNull(call.function().name()), store, key);
    }
  }

  /** Fails the next {@code remaining} requests that match all of its filters that are not null. */
  static final class Fault {
    @Nullable String method;
    @Nullable String store;
    @Nullable String key;
    String message = "502: API Services rejected the request with error InternalServerError.";
    double remaining = 1;

    /** Whether the write is made all the same, as when only the response is lost. */
    boolean afterWrite;

    private boolean matches(Request request) {
      return (method == null || method.equals(request.method))
          && (store == null || store.equals(request.store))
          && (key == null || key.equals(request.key));
    }
  }

  private final World world;
  private final List<Fault> faults = new ArrayList<>();
  private double seconds = USUAL_SECONDS;

  private DataStoreNetwork(Instance service) {
    this.world = service.world();
  }

  static DataStoreNetwork of(World world) {
    return world.service("DataStoreService").state(DataStoreNetwork.class, DataStoreNetwork::new);
  }

  void add(Fault fault) {
    faults.add(world.heap().track(fault, 4L * Heap.OBJECT_BYTES + fault.message.length()));
  }

  void setSeconds(double perRequest) {
    seconds = perRequest;
  }

  void restore() {
    faults.clear();
    seconds = USUAL_SECONDS;
  }

  /** Waits for a request to arrive, or raises its failure. */
  void send(Request request) {
    travel(request);
    failIfDue(request, false);
  }

  void travel(Request request) {
    String what =
        "%s(\"%s\") on the data store \"%s\"".formatted(request.method, request.key, request.store);
    WaitQueue.await(world, request.call.thread(), seconds, what);
  }

  /** Raises the failure of a request whose write has been made. */
  void acknowledge(Request request) {
    failIfDue(request, true);
  }

  private void failIfDue(Request request, boolean written) {
    for (Iterator<Fault> each = faults.iterator(); each.hasNext(); ) {
      Fault fault = each.next();
      if (fault.afterWrite == written && fault.matches(request)) {
        if (--fault.remaining < 1) {
          each.remove();
        }
        throw LuaError.of(world.heap().string(fault.message));
      }
    }
  }
}
