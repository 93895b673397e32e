package warden.luau.runtime;

import java.util.concurrent.atomic.AtomicInteger;

/** A value that is compared by identity, and that a weak table can lose. */
public abstract sealed class LuaObject
    permits ArrayPart, LuaFunction, LuaThread, LuaBuffer, Userdata {
  private static final AtomicInteger LAST_ID = new AtomicInteger();

  private int id;

  /** Stands in for an address. Unlike an identity hash, it differs between objects. */
  public final int id() {
    return id != 0 ? id : assignId();
  }

  /** Synchronized, since a host may share immutable objects between VMs. */
  private synchronized int assignId() {
    while (id == 0) {
      id = LAST_ID.incrementAndGet();
    }
    return id;
  }
}
