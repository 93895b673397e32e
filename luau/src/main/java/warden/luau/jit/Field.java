package warden.luau.jit;

import java.lang.classfile.CodeBuilder;
import warden.luau.interpreter.InterpretedFrame;
import warden.luau.runtime.Cell;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Frame;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuauFrame;
import warden.luau.runtime.Prototype;
import warden.luau.runtime.Vm;

/**
 * The runtime's fields that generated code, which is in that package, uses directly. Until the JVM
 * has optimised the code, it would count each call of an accessor.
 */
enum Field {
  UPVALUES(Closure.class, "upvalues"),
  GLOBALS(Closure.class, "globals"),
  PROTOTYPE(Closure.class, "prototype"),
  EXECUTABLE(Prototype.class, "executable"),
  CELL_VALUE(Cell.class, "value"),
  ARRAY(LuaTable.class, "array"),
  VALUES(LuaTable.class, "values"),
  VM(LuaThread.class, "vm"),
  FRAME(LuaThread.class, "frame"),
  STACK_BOUNDARY(LuaThread.class, "stackBoundary"),
  INTERRUPTED(Vm.class, "interrupted"),
  CALLER(Frame.class, "caller"),
  DEPTH(Frame.class, "depth"),
  PC(LuauFrame.class, "pc"),
  FRAME_CLOSURE(InterpretedFrame.class, "closure"),
  REGISTERS(InterpretedFrame.class, "registers"),
  VARARGS(InterpretedFrame.class, "varargs"),
  OPEN_VALUES(InterpretedFrame.class, "open");

  private final Class<?> owner;
  private final String name;
  private final Class<?> type;

  Field(Class<?> owner, String name) {
    this.owner = owner;
    this.name = name;
    this.type = typeIn(owner, name);
  }

  void get(CodeBuilder code) {
    code.getfield(Jvm.describe(owner), name, Jvm.describe(type));
  }

  void put(CodeBuilder code) {
    code.putfield(Jvm.describe(owner), name, Jvm.describe(type));
  }

  private static Class<?> typeIn(Class<?> owner, String name) {
    try {
      return owner.getDeclaredField(name).getType();
    } catch (NoSuchFieldException inherited) {
      return typeIn(owner.getSuperclass(), name);
    }
  }
}
