package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/** Reading and writing {@code object[key]}, and {@code #object}, with their metamethods. */
public final class Indexing {
  private static final int LONGEST_CHAIN = 100;
  private static final int LONGEST_QUOTED_KEY = 64;

  private Indexing() {}

  public static @Nullable Object get(
      LuaThread thread, @Nullable Object object, @Nullable Object key) {
    if (object instanceof LuaTable table) {
      Object value = table.get(key);
      if (value != null || table.metatable() == null) {
        return value;
      }
    }
    return getInherited(thread, object, key);
  }

  /** Goes on with a read that {@code object} itself could not answer. */
  public static @Nullable Object getInherited(
      LuaThread thread, @Nullable Object object, @Nullable Object key) {
    Object current = object;
    for (int link = 0; link < LONGEST_CHAIN; link++) {
      if (current instanceof LuaVector vector && key instanceof LuaString name) {
        Double component = component(vector, name);
        if (component != null) {
          return component;
        }
      }
      Object handler = Metamethod.INDEX.of(thread.vm(), current);
      if (handler == null) {
        if (current instanceof LuaTable) {
          return null;
        }
        throw cannotIndex(thread.vm(), current, key);
      }
      if (handler instanceof LuaFunction) {
        return Calls.callback(thread, handler, current, key);
      }
      Object value = handler instanceof LuaTable table ? table.get(key) : null;
      if (value != null) {
        return value;
      }
      current = handler;
    }
    throw LuaError.runtime("'__index' chain too long; possible loop");
  }

  /** Goes on with the lookup for {@code object:name()} that {@code object} could not answer. */
  public static Object getInheritedMethod(
      LuaThread thread, @Nullable Object object, LuaString name) {
    Object method = object instanceof Userdata ? Metamethod.NAMECALL.of(thread.vm(), object) : null;
    if (method == null) {
      method = getInherited(thread, object, name);
    }
    if (method == null) {
      throw LuaError.runtime(
          "attempt to call missing method '"
              + name.toLatin1()
              + "' of "
              + thread.vm().typeOf(object));
    }
    return method;
  }

  /** The function for {@code object:name()}. */
  public static Object getMethod(LuaThread thread, @Nullable Object object, LuaString name) {
    Object own = object instanceof LuaTable table ? table.get(name) : null;
    return own != null ? own : getInheritedMethod(thread, object, name);
  }

  /** Like {@link #set}, for a key that the program spells out. */
  public static void setNamed(
      LuaThread thread, @Nullable Object object, LuaString key, @Nullable Object value) {
    if (object instanceof LuaTable table && PlainAccess.canSet(table, key)) {
      table.setNamed(key, value);
    } else {
      set(thread, object, key, value);
    }
  }

  public static void set(
      LuaThread thread, @Nullable Object object, @Nullable Object key, @Nullable Object value) {
    Object current = object;
    for (int link = 0; link < LONGEST_CHAIN; link++) {
      Object handler = Metamethod.NEW_INDEX.of(thread.vm(), current);
      if (current instanceof LuaTable table && (handler == null || table.get(key) != null)) {
        table.set(key, value);
        return;
      }
      if (handler == null) {
        throw cannotIndex(thread.vm(), current, key);
      }
      if (handler instanceof LuaFunction) {
        Calls.callback(thread, handler, current, key, value);
        return;
      }
      current = handler;
    }
    throw LuaError.runtime("'__newindex' chain too long; possible loop");
  }

  public static double length(LuaThread thread, @Nullable Object object) {
    if (object instanceof LuaString text) {
      return text.length();
    }
    Object handler = Metamethod.LEN.of(thread.vm(), object);
    if (handler == null) {
      if (object instanceof LuaTable table) {
        return table.length();
      }
      throw Calls.cannot("get length of", thread, object);
    }
    if (Calls.callback(thread, handler, object, null) instanceof Double length) {
      return length;
    }
    throw LuaError.runtime("'__len' must return a number");
  }

  public static LuaError cannotIndex(Vm vm, @Nullable Object object, @Nullable Object key) {
    String what =
        key instanceof LuaString name && name.length() <= LONGEST_QUOTED_KEY
            ? "'" + name.toLatin1() + "'"
            : vm.typeOf(key);
    return LuaError.runtime("attempt to index " + vm.typeOf(object) + " with " + what);
  }

  /** {@code x}, {@code y} or {@code z}, in either case; null for any other name. */
  public static @Nullable Double component(LuaVector vector, LuaString name) {
    return switch (name.length() == 1 ? name.byteAt(0) : 0) {
      case 'x', 'X' -> Double.valueOf(vector.x());
      case 'y', 'Y' -> Double.valueOf(vector.y());
      case 'z', 'Z' -> Double.valueOf(vector.z());
      default -> null;
    };
  }
}
