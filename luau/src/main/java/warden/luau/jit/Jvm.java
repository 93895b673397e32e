package warden.luau.jit;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;

/** Emits JVM instructions that name Java's classes and methods, and live objects as constants. */
final class Jvm {
  static final ClassDesc SELF = ClassDesc.of("warden.luau.jit.Generated");

  private static final Map<String, Method> METHODS = new ConcurrentHashMap<>();

  final CodeBuilder code;

  /** Each becomes a static final field, which the JVM's own compiler treats as a constant. */
  private final List<Object> constants;

  Jvm(CodeBuilder code, List<Object> constants) {
    this.code = code;
    this.constants = constants;
  }

  static ClassDesc describe(Class<?> type) {
    return type.describeConstable().orElseThrow();
  }

  static MethodTypeDesc describe(Class<?> result, List<Class<?>> parameters) {
    return MethodTypeDesc.of(describe(result), parameters.stream().map(Jvm::describe).toList());
  }

  static String fieldOf(int constant) {
    return "k" + constant;
  }

  /** The public method that has this name, and these parameters if any are given. */
  static Method method(Class<?> owner, String name, Class<?>... parameters) {
    return METHODS.computeIfAbsent(
        owner.getName() + name + Arrays.toString(parameters),
        _ ->
            Arrays.stream(owner.getMethods())
                .filter(method -> method.getName().equals(name) && !method.isBridge())
                .filter(
                    method ->
                        parameters.length == 0
                            || Arrays.equals(parameters, method.getParameterTypes()))
                .reduce(
                    (first, _) -> {
                      throw new IllegalStateException("Ambiguous: " + first);
                    })
                .orElseThrow());
  }

  void call(Class<?> owner, String name, Class<?>... parameters) {
    call(method(owner, name, parameters));
  }

  void call(Method method) {
    code.invoke(
        Modifier.isStatic(method.getModifiers()) ? Opcode.INVOKESTATIC : Opcode.INVOKEVIRTUAL,
        describe(method.getDeclaringClass()),
        method.getName(),
        describe(method.getReturnType(), List.of(method.getParameterTypes())),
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

  void getField(Class<?> owner, String name, Class<?> type) {
    code.getfield(describe(owner), name, describe(type));
  }

  void putField(Class<?> owner, String name, Class<?> type) {
    code.putfield(describe(owner), name, describe(type));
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
