package warden.luau.jit;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;

/** What the declaration of a {@link Shortcut}'s method says, worked out once. */
final class Signature {
  private static final String FIRST = "First";
  private static final String FOLD = "Fold";
  private static final List<String> ENDINGS = List.of(FIRST, FOLD, "Of");

  private static final ClassValue<Map<String, List<Signature>>> BY_BUILTIN =
      new ClassValue<>() {
        @Override
        protected Map<String, List<Signature>> computeValue(Class<?> type) {
          Map<String, List<Signature>> all = new HashMap<>();
          for (Method method : type.getDeclaredMethods()) {
            if (Modifier.isPublic(method.getModifiers())) {
              Signature signature = new Signature(method);
              all.computeIfAbsent(signature.builtinName(), _ -> new ArrayList<>()).add(signature);
            }
          }
          return all;
        }
      };

  final Method method;
  final Class<?> result;
  final boolean takesThread;

  /** The types of its parameters after the thread. */
  final Class<?>[] arguments;

  /** Whether its last parameter is a call's open values. */
  final boolean takesRest;

  final boolean givesOnlyFirst;

  /** Whether it takes each further argument together with its result so far. */
  final boolean folds;

  private Signature(Method method) {
    Class<?>[] parameters = method.getParameterTypes();
    this.method = method;
    result = method.getReturnType();
    takesThread = parameters.length > 0 && parameters[0] == LuaThread.class;
    arguments = Arrays.copyOfRange(parameters, takesThread ? 1 : 0, parameters.length);
    takesRest = arguments.length > 0 && arguments[arguments.length - 1] == Object[].class;
    givesOnlyFirst = method.getName().endsWith(FIRST);
    folds = method.getName().endsWith(FOLD);
  }

  /** No two of them take the same arguments, unless one gives only the first result. */
  static List<Signature> offeredFor(Builtin builtin) {
    Class<?> shortcuts = builtin.shortcuts();
    return shortcuts == null
        ? List.of()
        : BY_BUILTIN.get(shortcuts).getOrDefault(builtin.name(), List.of());
  }

  Class<?> typeOf(int argument) {
    return arguments[folds ? 0 : argument];
  }

  boolean givesOneValue() {
    return result != void.class && result != Object[].class;
  }

  byte resultForm() {
    if (result == int.class || result == long.class) {
      return Form.WHOLE;
    }
    return result == double.class ? Form.NUMBER : Form.OBJECT;
  }

  /** Whether running it twice would show. */
  boolean hasEffects() {
    return takesThread || result == void.class || Arrays.asList(arguments).contains(LuaTable.class);
  }

  private String builtinName() {
    String name = method.getName();
    for (String ending : ENDINGS) {
      if (name.endsWith(ending)) {
        return name.substring(0, name.length() - ending.length());
      }
    }
    return name;
  }
}
