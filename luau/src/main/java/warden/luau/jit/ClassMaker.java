package warden.luau.jit;

import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_Object;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Bytecode;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Executable;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;

/** Makes the hidden class of one unit. The JVM unloads it with its prototype. */
final class ClassMaker {
  /** The JVM only interprets a longer method, unless it runs with -XX:-DontCompileHugeMethods. */
  private static final int LONGEST_METHOD = Integer.getInteger("luau.jit.longestMethod", 7999);

  /**
   * A stack segment full of larger frames is more than G1 will suspend, with its smallest regions.
   */
  private static final int MOST_LOCALS = 256;

  private static final int MOST_PARAMETERS = 200;
  private static final String BODY = "body";
  private static final ClassDesc SUPERCLASS = Jvm.describe(CompiledCode.class);

  private static final MethodTypeDesc CONSTRUCTOR =
      Jvm.describe(void.class, List.of(Object.class, Object.class));

  /** Locals are only ever read as Object or cast, so any two types may merge into that. */
  private static final ClassFile CLASS_FILES =
      ClassFile.of(
          ClassFile.ClassHierarchyResolverOption.of(
              type ->
                  ClassHierarchyResolver.ClassHierarchyInfo.ofClass(
                      type.equals(CD_Object) ? null : CD_Object)));

  private final Plan plan;
  private final Bytecode function;
  private final MethodTypeDesc bodyType;
  private final List<Object> constants = new ArrayList<>();
  private Exit[] exits = {};

  private ClassMaker(Plan plan) {
    this.plan = plan;
    this.function = plan.unit.bytecode();
    List<Class<?>> parameters = new ArrayList<>(List.of(LuaThread.class, Closure.class));
    parameters.addAll(Collections.nCopies(function.parameters(), Object.class));
    if (function.variadic()) {
      parameters.add(Object[].class);
    }
    bodyType = Jvm.describe(Object.class, parameters);
  }

  /** Null if the unit is too long. */
  static @Nullable CompiledCode compile(Unit unit, Liveness liveness) {
    Plan plan = new Plan(unit, liveness);
    if (plan.reached().length > unit.spot().mostInstructions()
        || unit.bytecode().parameters() > MOST_PARAMETERS) {
      return null;
    }
    ClassMaker maker = new ClassMaker(plan);
    byte[] bytes;
    try {
      bytes = CLASS_FILES.build(Jvm.SELF, maker::build);
    } catch (IllegalArgumentException tooLong) {
      if (String.valueOf(tooLong.getMessage()).startsWith("Code length")) {
        return null;
      }
      throw tooLong;
    }
    CodeAttribute body =
        (CodeAttribute) CLASS_FILES.parse(bytes).methods().getFirst().code().orElseThrow();
    return body.codeLength() > LONGEST_METHOD || body.maxLocals() > MOST_LOCALS
        ? null
        : maker.define(bytes);
  }

  private CompiledCode define(byte[] bytes) {
    // After the constants: what the instance is made of, and then a place for it.
    Object[] data = Arrays.copyOf(constants.toArray(), constants.size() + 3);
    data[constants.size()] = plan.unit;
    data[constants.size() + 1] = exits;
    try {
      MethodHandles.privateLookupIn(LuaTable.class, MethodHandles.lookup())
          .defineHiddenClassWithClassData(bytes, data, true);
    } catch (IllegalAccessException impossible) {
      throw new LinkageError("Generated code cannot be loaded", impossible);
    }
    return (CompiledCode) data[constants.size() + 2];
  }

  private void build(ClassBuilder type) {
    type.withFlags(ACC_PUBLIC | ACC_FINAL).withSuperclass(SUPERCLASS);
    Consumer<CodeBuilder> body =
        code -> exits = new BodyCode(new Jvm(code, constants), plan).emit();
    if (plan.unit.runsOnFrame()) {
      Method run = Jvm.method(CompiledCode.class, "runOn");
      type.withMethodBody(run.getName(), Jvm.describe(run), ACC_PUBLIC, body);
    } else {
      type.withMethodBody(BODY, bodyType, ACC_STATIC, body);
      override(type, Jvm.method(Executable.class, "call"), this::forwardArray);
      // Calls with many more arguments than it takes are rare, and go through an array.
      int most = Math.min(function.parameters() + 1, Executable.MAX_FIXED_ARITY);
      for (int arity = 0; arity <= most && !function.variadic(); arity++) {
        int given = arity;
        override(
            type, Jvm.method(Executable.class, "call" + arity), jvm -> forwardFixed(jvm, given));
      }
    }
    type.withField(BodyCode.INSTANCE, SUPERCLASS, ACC_STATIC);
    for (int i = 0; i < constants.size(); i++) {
      type.withField(Jvm.fieldOf(i), Jvm.typeOf(constants.get(i)), ACC_STATIC | ACC_FINAL);
    }
    type.withMethodBody(
        ConstantDescs.CLASS_INIT_NAME, ConstantDescs.MTD_void, ACC_STATIC, this::initialize);

    type.withMethodBody(
        ConstantDescs.INIT_NAME,
        CONSTRUCTOR,
        ACC_PUBLIC,
        code ->
            code.aload(0)
                .aload(1)
                .aload(2)
                .invokespecial(SUPERCLASS, ConstantDescs.INIT_NAME, CONSTRUCTOR)
                .aload(0)
                .putstatic(Jvm.SELF, BodyCode.INSTANCE, SUPERCLASS)
                .return_());
  }

  private void override(ClassBuilder type, Method method, Consumer<Jvm> pushArguments) {
    type.withMethodBody(
        method.getName(),
        Jvm.describe(method),
        ACC_PUBLIC,
        code -> {
          code.aload(1);
          pushArguments.accept(new Jvm(code, constants));
          code.invokestatic(Jvm.SELF, BODY, bodyType).areturn();
        });
  }

  private void forwardFixed(Jvm jvm, int given) {
    jvm.code.aload(2);
    for (int i = 0; i < function.parameters(); i++) {
      if (i < given) {
        jvm.code.aload(3 + i);
      } else {
        jvm.code.aconst_null();
      }
    }
  }

  private void forwardArray(Jvm jvm) {
    jvm.code.aload(2);
    for (int i = 0; i < function.parameters(); i++) {
      jvm.code.aload(3).iload(4).iload(5).loadConstant(i);
      jvm.call(CompiledCode.class, "argument");
    }
    if (function.variadic()) {
      jvm.code.aload(1).aload(3).iload(4).iload(5).loadConstant(function.parameters());
      jvm.call(Results.class, "varargs");
    }
  }

  /** The class makes its own instance, since reflection is slow on a class that is new to it. */
  private void initialize(CodeBuilder code) {
    Jvm jvm = new Jvm(code, constants);
    jvm.call(MethodHandles.class, "lookup");
    code.ldc(ConstantDescs.DEFAULT_NAME).ldc(Jvm.describe(Object[].class));
    jvm.call(MethodHandles.class, "classData");
    jvm.cast(Object[].class);
    for (int i = 0; i < constants.size(); i++) {
      ClassDesc type = Jvm.typeOf(constants.get(i));
      code.dup().loadConstant(i).aaload().checkcast(type).putstatic(Jvm.SELF, Jvm.fieldOf(i), type);
    }
    code.dup().astore(0).loadConstant(constants.size() + 2).new_(Jvm.SELF).dup();
    code.aload(0).loadConstant(constants.size()).aaload();
    code.aload(0).loadConstant(constants.size() + 1).aaload();
    code.invokespecial(Jvm.SELF, ConstantDescs.INIT_NAME, CONSTRUCTOR).aastore().return_();
  }
}
