package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/** {@code ==}, {@code <} and {@code <=}. A metamethod applies only if both operands share it. */
public final class Comparison {
  private Comparison() {}

  public static boolean equal(LuaThread thread, @Nullable Object a, @Nullable Object b) {
    if (a instanceof LuaTable || a instanceof Userdata) {
      Object handler = sharedHandler(thread.vm(), Metamethod.EQ, a, b);
      if (handler != null) {
        return Values.isTruthy(Calls.callback(thread, handler, a, b));
      }
    }
    return Values.rawEquals(a, b);
  }

  public static boolean less(LuaThread thread, @Nullable Object a, @Nullable Object b) {
    if (a instanceof Double x && b instanceof Double y) {
      return x < y;
    }
    if (a instanceof LuaString x && b instanceof LuaString y) {
      return x.compareTo(y) < 0;
    }
    Object handler = sharedHandler(thread.vm(), Metamethod.LT, a, b);
    if (handler == null) {
      throw cannotCompare(thread.vm(), a, "<", b);
    }
    return Values.isTruthy(Calls.callback(thread, handler, a, b));
  }

  public static boolean lessOrEqual(LuaThread thread, @Nullable Object a, @Nullable Object b) {
    if (a instanceof Double x && b instanceof Double y) {
      return x <= y;
    }
    if (a instanceof LuaString x && b instanceof LuaString y) {
      return x.compareTo(y) <= 0;
    }
    Object handler = sharedHandler(thread.vm(), Metamethod.LE, a, b);
    if (handler != null) {
      return Values.isTruthy(Calls.callback(thread, handler, a, b));
    }
    handler = sharedHandler(thread.vm(), Metamethod.LT, a, b);
    if (handler == null) {
      throw cannotCompare(thread.vm(), a, "<=", b);
    }
    return !Values.isTruthy(Calls.callback(thread, handler, b, a));
  }

  private static @Nullable Object sharedHandler(
      Vm vm, Metamethod event, @Nullable Object a, @Nullable Object b) {
    Object handler = event.of(vm, a);
    return handler != null
            && Values.typeString(a).equals(Values.typeString(b))
            && Values.rawEquals(handler, event.of(vm, b))
        ? handler
        : null;
  }

  private static LuaError cannotCompare(
      Vm vm, @Nullable Object a, String operator, @Nullable Object b) {
    return LuaError.runtime(
        "attempt to compare " + vm.typeOf(a) + " " + operator + " " + vm.typeOf(b));
  }
}
