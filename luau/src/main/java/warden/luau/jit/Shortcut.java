package warden.luau.jit;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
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
          // Those for one result come first, then those that take doubles, alike in every run.
          return Arrays.stream(type.getMethods())
              .filter(method -> Modifier.isStatic(method.getModifiers()))
              .sorted(
                  Comparator.comparing((Method method) -> !method.getName().endsWith(FIRST))
                      .thenComparing(
                          method ->
                              Arrays.toString(method.getParameterTypes()).replace("double", "")))
              .toList();
        }
      };

  /**
   * What a call looks like.
   *
   * @param fixed how many of the arguments come before the open values; -1 if there are none
   * @param wantsOne whether it takes only the first result
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Site(@Nullable Object[] arguments, int fixed, boolean wantsOne) {}

  private static final String FIRST = "First";
  private static final Set<String> ENDINGS = Set.of("", "Of", FIRST);

  static @Nullable Shortcut find(Builtin builtin, Site site) {
    Class<?> shortcuts = builtin.shortcuts();
    if (shortcuts != null) {
      for (Method method : METHODS.get(shortcuts)) {
        Shortcut candidate = new Shortcut(builtin, method);
        if (isNamed(method, builtin.name()) && candidate.serves(builtin, site)) {
          return candidate;
        }
      }
    }
    return null;
  }

  boolean serves(@Nullable Object callee, Site site) {
    List<Class<?>> types = argumentTypes();
    @Nullable Object[] arguments = site.arguments;
    int typed = types.size() - (takesRest() ? 1 : 0);
    if (!builtin.equals(callee)
        || typed != (takesRest() ? site.fixed : arguments.length)
        || (method.getName().endsWith(FIRST) && !site.wantsOne)) {
      return false;
    }
    for (int i = 0; i < typed; i++) {
      Class<?> type = types.get(i) == double.class ? Double.class : types.get(i);
      if (type != Object.class && !type.isInstance(arguments[i])) {
        return false;
      }
    }
    return true;
  }

  /** Whether its last parameter is a call's open values. */
  boolean takesRest() {
    return argumentTypes().contains(Object[].class);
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

  private static boolean isNamed(Method method, @Nullable String builtin) {
    String name = method.getName();
    return builtin != null
        && name.startsWith(builtin)
        && ENDINGS.contains(name.substring(builtin.length()));
  }
}
