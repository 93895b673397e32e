package warden.roblox.binding;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Values;

/** A Roblox value that is compared by its contents, such as a {@code CFrame}. */
public abstract class Datatype extends HostObject {
  private boolean charged;

  protected Datatype(LuaTable metatable) {
    super(metatable);
  }

  /** Luau's {@code ==}. */
  public abstract boolean sameAs(@Nullable Object other);

  /**
   * An equal value that later changes to this one do not reach. A few types, such as {@code Font},
   * can be changed, so whatever stores a datatype or hands out a stored one passes it through this.
   */
  public Datatype snapshot() {
    return this;
  }

  /** About how much memory it takes. */
  protected int bytes() {
    return Heap.OBJECT_BYTES;
  }

  /** Whether two values of any type are equal, without running Luau code. */
  public static boolean areSame(@Nullable Object a, @Nullable Object b) {
    return Values.rawEquals(a, b) || (a instanceof Datatype value && value.sameAs(b));
  }

  /** {@link #snapshot}, for a value of any type. */
  public static @Nullable Object snapshotOf(@Nullable Object value) {
    return value instanceof Datatype datatype ? datatype.snapshot() : value;
  }

  /** Charges a result to {@code heap}, if it is a datatype that no script has seen yet. */
  public static void chargeIfNew(Heap heap, @Nullable Object result) {
    if (result instanceof Datatype value && !value.charged) {
      value.charged = true;
      heap.track(value, value.bytes());
    }
  }
}
