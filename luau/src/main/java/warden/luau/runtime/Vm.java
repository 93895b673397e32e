package warden.luau.runtime;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The state that a set of Luau threads share. Only {@link #interrupt} is for other threads. */
public final class Vm {
  /** The reference's limit on the calls of one thread. */
  public static final int DEFAULT_MAX_CALL_DEPTH = 20_000;

  /** A Java stack of this size holds the deepest nest of calls that the default limit allows. */
  public static final long STACK_BYTES = 256L << 20;

  private final Heap heap;
  private final int maxCallDepth;
  private final Map<String, LuaString> typeStrings = new HashMap<>();
  private Host host = new Host() {};
  private @Nullable LuaTable stringMetatable;
  private @Nullable LuaTable vectorMetatable;
  private String vectorTypeName = "vector";

  /** Volatile, or the JIT compiler would hoist the read out of a loop that never ends. */
  volatile boolean interrupted;

  /** The state of {@code math.random}. */
  public long randomState;

  @Nullable LuaThread running;

  public Vm(Heap heap, int maxCallDepth) {
    this.heap = heap;
    this.maxCallDepth = maxCallDepth;
    heap.beforeCollection(this::dropTemporaries);
  }

  public Heap heap() {
    return heap;
  }

  public int maxCallDepth() {
    return maxCallDepth;
  }

  public Host host() {
    return host;
  }

  public void setHost(Host newHost) {
    host = newHost;
  }

  /** Asks for a call of {@link Host#onSafePoint} as soon as Luau code runs. */
  public void interrupt() {
    interrupted = true;
  }

  /** The innermost thread that is running, if any is. */
  public @Nullable LuaThread running() {
    return running;
  }

  public void setStringMetatable(LuaTable metatable) {
    stringMetatable = metatable;
  }

  /** Gives vectors their metatable, and the name that {@code typeof} has for them. */
  public void setVectorType(String typeName, LuaTable metatable) {
    vectorTypeName = typeName;
    vectorMetatable = metatable;
  }

  public @Nullable LuaTable metatableOf(@Nullable Object value) {
    if (value instanceof LuaTable table) {
      return table.metatable();
    } else if (value instanceof LuaString) {
      return stringMetatable;
    } else if (value instanceof Userdata userdata) {
      return userdata.metatable();
    }
    return value instanceof LuaVector ? vectorMetatable : null;
  }

  /** A type's name as a Luau string, which is made only once. */
  public LuaString typeString(String name) {
    return typeStrings.computeIfAbsent(name, LuaString::name);
  }

  /** What {@code typeof} gives, and what errors call the value. */
  public String typeOf(@Nullable Object value) {
    if (value instanceof Userdata userdata) {
      return userdata.typeName();
    }
    return value instanceof LuaVector ? vectorTypeName : Values.typeName(value);
  }

  private void dropTemporaries() {
    for (LuaThread thread = running; thread != null; thread = thread.resumer()) {
      for (Frame call = thread.frameAt(0); call != null; call = call.outer(1)) {
        call.dropTemporaries();
      }
    }
  }
}
