package warden.luau.jit;

import java.util.List;
import java.util.Locale;
import warden.luau.bytecode.Op;
import warden.luau.runtime.Closure;
import warden.luau.runtime.ConstantGlobal;
import warden.luau.runtime.GuessedAccess;
import warden.luau.runtime.Heap;
import warden.luau.runtime.Indexing;
import warden.luau.runtime.KeyLayout;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.PlainAccess;

/** The code for globals, fields, elements and constructors. */
final class TableCode {
  /** As an operand: the function's globals. */
  private static final int GLOBALS = Integer.MAX_VALUE;

  private TableCode() {}

  static void emit(Emitter e) {
    switch (e.op) {
      case Op.GET_GLOBAL -> {
        getNamed(e, GLOBALS, e.b);
        e.storeResult();
      }
      case Op.GET_FIELD -> getField(e);
      case Op.GET_METHOD -> getMethod(e);
      case Op.SET_GLOBAL -> setNamed(e, GLOBALS);
      case Op.SET_FIELD -> setNamed(e, e.a);
      case Op.GET_INDEX -> getIndex(e);
      case Op.SET_INDEX -> setIndex(e);
      case Op.NEW_TABLE -> newTable(e);
      default -> setList(e);
    }
  }

  private static void getField(Emitter e) {
    if (e.way() == Way.VECTORS) {
      e.typed(e.b, LuaVector.class);
      e.jvm.call(LuaVector.class, String.valueOf(e.constantAt(e.c)).toLowerCase(Locale.ROOT));
      e.code.f2d();
      e.storeNumber(e.a);
    } else {
      getNamed(e, e.b, e.c);
      e.storeResult();
    }
  }

  private static void getMethod(Emitter e) {
    if (e.way() == Way.GENERIC) {
      e.beginGeneric();
      e.thread();
      e.object(e.b);
      e.jvm.constant(e.constantAt(e.c));
      e.jvm.call(Indexing.class, "getMethod");
    } else {
      getNamed(e, e.b, e.c);
      if (e.way() == Way.PLAIN) {
        e.expectNotNil();
      }
    }
    e.object(e.b);
    e.storeObject(e.a + 1);
    e.storeObject(e.a);
  }

  /** Pushes the value. */
  private static void getNamed(Emitter e, int object, int key) {
    switch (e.way()) {
      case GENERIC -> {
        generic(e, object);
        e.jvm.constant(e.constantAt(key));
        e.jvm.call(Indexing.class, "get");
      }
      case CONSTANT -> constant(e, object);
      case STRINGS -> {
        e.typed(object, LuaString.class);
        e.expectNotNil();
        e.code.pop();
        e.jvm.constant(e.detail());
      }
      default -> {
        table(e, object);
        e.jvm.constant(e.constantAt(key));
        if (e.way() == Way.PLAIN) {
          e.jvm.call(PlainAccess.class, "getNamed");
        } else {
          e.code.loadConstant((int) e.detail());
          e.jvm.call(GuessedAccess.class, e.way() == Way.SLOT ? "field" : "inheritedField");
          expectValue(e);
        }
      }
    }
  }

  /** A number is checked when it is unboxed. */
  private static void expectValue(Emitter e) {
    if (e.plan.resultForm(e.pc) != Form.BOTH) {
      e.expectNotNil();
    }
  }

  private static void constant(Emitter e, int object) {
    Object value;
    if (e.detail() instanceof ConstantGlobal global) {
      if (e.facts.learnHolds(global)) {
        e.guess();
        e.jvm.constant(global);
        e.closure();
        e.jvm.call(ConstantGlobal.class, "expectFor");
      }
      value = global.value();
    } else {
      FrozenField field = (FrozenField) e.detail();
      e.expect(object, field.table());
      value = field.value();
    }
    e.jvm.constant(value);
    e.facts.resultIs(value);
  }

  private static void setNamed(Emitter e, int object) {
    if (e.way() == Way.GENERIC) {
      generic(e, object);
    } else {
      table(e, object);
    }
    e.jvm.constant(e.constantAt(e.b));
    e.object(e.c);
    switch (e.way()) {
      case GENERIC -> e.jvm.call(Indexing.class, "setNamed");
      case SLOT -> {
        e.code.loadConstant((int) e.detail());
        e.jvm.call(GuessedAccess.class, "setField");
      }
      default -> e.jvm.call(PlainAccess.class, "setNamed");
    }
    e.commit();
  }

  private static void getIndex(Emitter e) {
    boolean unboxed = e.plan.resultForm(e.pc) == Form.NUMBER;
    boolean keyIsNumber = pushElement(e, e.b, e.c);
    switch (e.way()) {
      case GENERIC -> e.jvm.call(Indexing.class, "get");
      case UNBOXED_ELEMENT -> e.jvm.call(GuessedAccess.class, "unboxedElement");
      case ELEMENT -> {
        e.jvm.call(GuessedAccess.class, "element");
        expectValue(e);
      }
      default ->
          e.jvm.call(
              PlainAccess.class, unboxed ? "getNumber" : keyIsNumber ? "getNumbered" : "get");
    }
    if (unboxed) {
      e.storeNumber(e.a);
    } else {
      e.storeResult();
    }
  }

  private static void setIndex(Emitter e) {
    boolean keyIsNumber = pushElement(e, e.a, e.b);
    boolean unboxed =
        e.way() == Way.UNBOXED_ELEMENT
            || (e.way() == Way.PLAIN && keyIsNumber && e.plan.unit.profile().gaveOnlyNumbers(e.pc));
    if (unboxed) {
      e.number(e.c);
    } else {
      e.object(e.c);
    }
    switch (e.way()) {
      case GENERIC -> e.jvm.call(Indexing.class, "set");
      case UNBOXED_ELEMENT -> e.jvm.call(GuessedAccess.class, "setUnboxedElement");
      case ELEMENT -> e.jvm.call(GuessedAccess.class, "setElement");
      default ->
          e.jvm.call(
              PlainAccess.class, unboxed ? "setNumber" : keyIsNumber ? "setNumbered" : "set");
    }
    e.commit();
  }

  /** Pushes an object and a key, and says whether the key is unboxed. */
  private static boolean pushElement(Emitter e, int object, int key) {
    if (e.way() == Way.GENERIC) {
      generic(e, object);
      e.object(key);
      return false;
    }
    table(e, object);
    if (e.way() != Way.PLAIN && e.plan.literal(key) == (int) e.plan.literal(key)) {
      e.code.loadConstant((int) e.plan.literal(key));
    } else if (e.way() != Way.PLAIN) {
      e.jvm.call(GuessedAccess.class, "index", e.anyNumber(key));
    } else if (e.isNumber(key)) {
      e.number(key);
    } else {
      e.object(key);
      return false;
    }
    return true;
  }

  private static void newTable(Emitter e) {
    e.commit();
    List<Class<?>> parameters =
        e.c < 0 ? List.of(Heap.class, int.class) : List.of(Heap.class, int.class, KeyLayout.class);
    e.jvm.construct(
        LuaTable.class,
        parameters,
        () -> {
          e.heap();
          e.code.loadConstant(e.b);
          if (e.c >= 0) {
            e.jvm.constant(e.constantAt(e.c));
          }
        });
    e.storeObject(e.a);
  }

  private static void setList(Emitter e) {
    e.commit();
    boolean several = e.op == Op.SET_LIST_OPEN && !e.hasSingleOpenValue();
    int[] values =
        e.op == Op.SET_LIST ? Emitter.range(e.a + 1, e.b) : new int[] {e.plan.operands.open};
    e.object(e.a);
    e.jvm.cast(LuaTable.class);
    if (several) {
      e.code.loadConstant(e.c);
      e.object(values[0]);
      e.jvm.call(LuaTable.class, "setResults");
      return;
    }
    e.code.dup().loadConstant(e.c + values.length - 1);
    e.jvm.call(LuaTable.class, "prepareList");
    for (int i = 0; i < values.length; i++) {
      e.code.dup().loadConstant(e.c + i);
      e.object(values[i]);
      e.jvm.call(LuaTable.class, "initialize");
    }
    e.code.pop();
  }

  private static void table(Emitter e, int operand) {
    if (operand == GLOBALS) {
      e.guess();
      globals(e);
    } else {
      e.typed(operand, LuaTable.class);
    }
  }

  /** Pushes the thread and the object, for a call into {@link Indexing}. */
  private static void generic(Emitter e, int operand) {
    e.beginGeneric();
    e.thread();
    if (operand == GLOBALS) {
      globals(e);
    } else {
      e.object(operand);
    }
  }

  private static void globals(Emitter e) {
    e.closure();
    e.jvm.call(Closure.class, "globals");
  }
}
