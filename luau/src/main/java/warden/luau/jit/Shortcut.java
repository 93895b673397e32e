package warden.luau.jit;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;

/**
 * A static method that does a built-in's work for some types of arguments; see {@link
 * Builtin#offerShortcuts}.
 */
record Shortcut(Builtin builtin, Method method) {
  private static final ClassValue<List<Method>> METHODS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
          // Those that take doubles come first, and the order is the same in every run.
          return Arrays.stream(type.getMethods())
              .filter(method -> Modifier.isStatic(method.getModifiers()))
              .sorted(
                  Comparator.comparing(
                      method -> Arrays.toString(method.getParameterTypes()).replace("double", "")))
              .toList();
        }
      };

  static @Nullable Shortcut find(Builtin builtin, @Nullable Object[] arguments) {
    Class<?> shortcuts = builtin.shortcuts();
    if (shortcuts != null) {
      for (Method method : METHODS.get(shortcuts)) {
        Shortcut candidate = new Shortcut(builtin, method);
        if (nameOf(method).equals(builtin.name()) && candidate.serves(builtin, arguments)) {
          return candidate;
        }
      }
    }
    return null;
  }

  boolean serves(@Nullable Object callee, @Nullable Object[] arguments) {
    List<Class<?>> types = argumentTypes();
    if (!builtin.equals(callee) || types.size() != arguments.length) {
      return false;
    }
    for (int i = 0; i < arguments.length; i++) {
      Class<?> type = types.get(i) == double.class ? Double.class : types.get(i);
      if (type != Object.class && !type.isInstance(arguments[i])) {
        return false;
      }
    }
    return true;
  }

  boolean takesThread() {
    return method.getParameterCount() > 0 && method.getParameterTypes()[0] == LuaThread.class;
  }

  List<Class<?>> argumentTypes() {
    return List.of(method.getParameterTypes())
        .subList(takesThread() ? 1 : 0, method.getParameterCount());
  }

  boolean givesOneValue() {
    return method.getReturnType() != void.class && method.getReturnType() != Object[].class;
  }

  /** Whether running it twice would show. */
  boolean hasEffects() {
    return takesThread()
        || method.getReturnType() == void.class
        || argumentTypes().contains(LuaTable.class);
  }

  /** A name that Java reserves has {@code Of} after it. */
  private static String nameOf(Method method) {
    String name = method.getName();
    return name.endsWith("Of") ? name.substring(0, name.length() - 2) : name;
  }
}
