package warden.luau.runtime;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A global that comes from a frozen table at the end of an environment's {@code __index} chain, as
 * {@code math} does. It stays what it is until a table before that one gains the name.
 */
public final class ConstantGlobal {
  private static final int LONGEST_CHAIN = 4;

  /** The names that are taken for constant in one VM, and whether they all still are. */
  static final class Watch {
    private final Set<LuaString> names = new HashSet<>();
    private boolean holds = true;

    /** A watched table has gained {@code key}, or with null a new metatable. */
    boolean survives(@Nullable Object key) {
      holds = key != null && !names.contains(key);
      return holds;
    }
  }

  private final LuaTable globals;
  private final Watch watch;
  private final Object value;

  private ConstantGlobal(LuaTable globals, Watch watch, Object value) {
    this.globals = globals;
    this.watch = watch;
    this.value = value;
  }

  /** Starts to watch a global, if it is of this kind. */
  public static @Nullable ConstantGlobal find(Heap heap, LuaTable globals, LuaString name) {
    LuaTable table = globals;
    for (int link = 0; link < LONGEST_CHAIN && !table.isWeak(); link++) {
      Object value = table.isFrozen() ? table.get(name) : null;
      if (value != null) {
        heap.globalWatch.names.add(name);
        return new ConstantGlobal(globals, heap.globalWatch, value);
      }
      LuaTable metatable = table.metatable();
      if (table.hasSlotFor(name)
          || metatable == null
          || !metatable.isFrozen()
          || !(Metamethod.INDEX.in(metatable) instanceof LuaTable next)) {
        return null;
      }
      table.watch();
      table = next;
    }
    return null;
  }

  public Object value() {
    return value;
  }

  public boolean isOf(LuaTable environment) {
    return environment.equals(globals);
  }

  public boolean holdsExactlyWith(ConstantGlobal other) {
    return isOf(other.globals) && watch.equals(other.watch);
  }

  /** {@link #holdsFor} as a guess, with no calls for the JVM to count. */
  @SuppressWarnings("ReferenceEquality")
  public void expectFor(Closure closure) {
    if (closure.globals != globals || !watch.holds) {
      throw Guess.WRONG;
    }
  }

  public boolean holdsFor(Closure closure) {
    return isOf(closure.globals()) && watch.holds;
  }
}
