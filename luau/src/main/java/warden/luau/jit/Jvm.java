package warden.luau.jit;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;

/** Emits JVM instructions that name Java's classes and methods, and live objects as constants. */
final class Jvm {
  static final ClassDesc SELF = ClassDesc.of("warden.luau.runtime.Generated");

  /** Each class's public methods, by name. */
  private static final ClassValue<Map<String, List<Method>>> METHODS =
      new ClassValue<>() {
        @Override
        protected Map<String, List<Method>> computeValue(Class<?> owner) {
          Map<String, List<Method>> byName = new HashMap<>();
          for (Method method : owner.getMethods()) {
            if (!method.isBridge()) {
              byName.computeIfAbsent(method.getName(), _ -> new ArrayList<>()).add(method);
            }
          }
          return byName;
        }
      };

  // Descriptors are slow to make, until the JVM has compiled the code that makes them.
  private static final Map<Class<?>, ClassDesc> CLASSES = new ConcurrentHashMap<>();
  private static final Map<Method, MethodTypeDesc> TYPES = new ConcurrentHashMap<>();

  final CodeBuilder code;

  /** Each becomes a static final field, which the JVM's own compiler treats as a constant. */
  private final List<Object> constants;

  Jvm(CodeBuilder code, List<Object> constants) {
    this.code = code;
    this.constants = constants;
  }

  static ClassDesc describe(Class<?> type) {
    return CLASSES.computeIfAbsent(type, _ -> type.describeConstable().orElseThrow());
  }

  static MethodTypeDesc describe(Class<?> result, List<Class<?>> parameters) {
    ClassDesc[] described = new ClassDesc[parameters.size()];
    Arrays.setAll(described, i -> describe(parameters.get(i)));
    return MethodTypeDesc.of(describe(result), described);
  }

  static MethodTypeDesc describe(Method method) {
    return TYPES.computeIfAbsent(
        method, _ -> describe(method.getReturnType(), List.of(method.getParameterTypes())));
  }

  static String fieldOf(int constant) {
    return "k" + constant;
  }

  /** The public method that has this name, and these parameters if any are given. */
  static Method method(Class<?> owner, String name, Class<?>... parameters) {
    List<Method> named = METHODS.get(owner).getOrDefault(name, List.of());
    for (Method method : named) {
      if (parameters.length == 0
          ? named.size() == 1
          : Arrays.equals(parameters, method.getParameterTypes())) {
        return method;
      }
    }
    throw new IllegalArgumentException("No single method " + owner.getName() + "." + name);
  }

  void call(Class<?> owner, String name, Class<?>... parameters) {
    call(method(owner, name, parameters));
  }

  void call(Method method) {
    code.invoke(
        Modifier.isStatic(method.getModifiers()) ? Opcode.INVOKESTATIC : Opcode.INVOKEVIRTUAL,
        describe(method.getDeclaringClass()),
        method.getName(),
        describe(method),
        false);
  }

  /** Makes an object, of the arguments that {@code pushArguments} pushes. */
  void construct(Class<?> type, List<Class<?>> parameters, Runnable pushArguments) {
    code.new_(describe(type)).dup();
    pushArguments.run();
    code.invokespecial(describe(type), ConstantDescs.INIT_NAME, describe(void.class, parameters));
  }

  void cast(Class<?> type) {
    if (type != Object.class) {
      code.checkcast(describe(type));
    }
  }

  @SuppressWarnings("ReferenceEquality") // Equal strings differ in speed, as keys.
  void constant(@Nullable Object value) {
    if (value == null) {
      code.aconst_null();
      return;
    }
    int index = 0;
    while (index < constants.size() && constants.get(index) != value) {
      index++;
    }
    if (index == constants.size()) {
      constants.add(value);
    }
    code.getstatic(SELF, fieldOf(index), typeOf(value));
  }

  /** The type of a constant's field: its own, if that is one of the runtime's. */
  static ClassDesc typeOf(Object constant) {
    boolean named =
        constant instanceof LuaString[]
            || constant.getClass().getPackageName().equals(LuaTable.class.getPackageName());
    return describe(named ? constant.getClass() : Object.class);
  }

  void box() {
    call(Double.class, "valueOf", double.class);
  }

  /** Throws if the object is not a number. */
  void unbox() {
    cast(Double.class);
    call(Double.class, "doubleValue");
  }
}
