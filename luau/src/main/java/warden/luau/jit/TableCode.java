package warden.luau.jit;

import java.util.List;
import java.util.Locale;
import warden.luau.bytecode.Op;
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
      case Op.SET_FIELD -> setField(e);
      case Op.GET_INDEX -> getIndex(e);
      case Op.SET_INDEX -> setIndex(e);
      case Op.NEW_TABLE -> newTable(e);
      default -> setList(e);
    }
  }

  /** The slot that the instruction fills in a table that nothing else has seen yet, or -1. */
  static int slotInNewTable(Emitter e) {
    KeyLayout layout = e.op == Op.SET_FIELD && e.a != e.c ? e.facts.layoutIfUnseen(e.a) : null;
    return layout != null && e.constantAt(e.b) instanceof LuaString key
        ? GuessedAccess.slotIn(layout, key)
        : -1;
  }

  private static void setField(Emitter e) {
    int slot = slotInNewTable(e);
    if (slot < 0) {
      setNamed(e, e.a);
      return;
    }
    // No effect to commit: done again after a wrong guess, it changes nothing.
    e.object(e.a);
    Field.VALUES.get(e.code);
    e.code.loadConstant(slot);
    e.object(e.c);
    e.code.aastore();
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
      case PLAIN -> {
        table(e, object);
        e.jvm.constant(e.constantAt(key));
        e.jvm.call(PlainAccess.class, "getNamed");
      }
      case SLOT -> {
        int slot = tableWithSlot(e, object, key);
        Field.VALUES.get(e.code);
        e.code.loadConstant(slot).aaload();
        expectValue(e);
      }
      default -> {
        int slot = tableWithSlot(e, object, key);
        e.jvm.constant(e.constantAt(key));
        e.code.loadConstant(slot);
        e.jvm.call(GuessedAccess.class, "inheritedField");
        expectValue(e);
      }
    }
  }

  /** Pushes the table, guessing that it has the key in the slot, or lacks an inherited one. */
  private static int tableWithSlot(Emitter e, int object, int key) {
    KnownSlot known = (KnownSlot) e.detail();
    KeyLayout layout = known.layout();
    table(e, object);
    if (layout == null) {
      e.code.dup();
      e.jvm.constant(e.constantAt(key));
      if (e.way() == Way.SLOT) {
        e.code.loadConstant(known.slot());
      }
      e.jvm.call(GuessedAccess.class, e.way() == Way.SLOT ? "expectKey" : "expectAbsent");
    } else if (object == GLOBALS || e.facts.learnLayout(object, layout)) {
      e.code.dup();
      e.jvm.constant(layout);
      e.jvm.call(GuessedAccess.class, "expectLayout");
    }
    return known.slot();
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
    if (e.way() == Way.SLOT) {
      int slot = tableWithSlot(e, object, e.b);
      e.code.dup();
      Field.VALUES.get(e.code);
      e.code.loadConstant(slot);
      e.object(e.c);
      e.jvm.call(GuessedAccess.class, "overwrite");
    } else {
      if (e.way() == Way.GENERIC) {
        generic(e, object);
      } else {
        table(e, object);
      }
      e.jvm.constant(e.constantAt(e.b));
      e.object(e.c);
      e.jvm.call(e.way() == Way.GENERIC ? Indexing.class : PlainAccess.class, "setNamed");
      e.facts.forgetLayouts();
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
        e.code.aaload();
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
      case ELEMENT -> e.jvm.call(GuessedAccess.class, "overwrite");
      default ->
          e.jvm.call(
              PlainAccess.class, unboxed ? "setNumber" : keyIsNumber ? "setNumbered" : "set");
    }
    if (e.way() != Way.ELEMENT) {
      e.facts.forgetLayouts();
    }
    e.commit();
  }

  /** Pushes what says where an element is, and says whether the key in that is unboxed. */
  private static boolean pushElement(Emitter e, int object, int key) {
    if (e.way() == Way.GENERIC) {
      generic(e, object);
      e.object(key);
      return false;
    }
    table(e, object);
    if (e.way() == Way.ELEMENT) {
      if (e.op == Op.SET_INDEX) {
        e.code.dup();
      }
      Field.ARRAY.get(e.code);
    }
    if (e.way() != Way.PLAIN && e.plan.literal(key) == (int) e.plan.literal(key)) {
      e.code.loadConstant((int) e.plan.literal(key) - 1);
    } else if (e.way() != Way.PLAIN) {
      e.jvm.call(GuessedAccess.class, "position", e.anyNumber(key));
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
    e.facts.forgetLayouts();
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
    Field.ARRAY.get(e.code);
    for (int i = 0; i < values.length; i++) {
      e.code.dup().loadConstant(e.c - 1 + i);
      e.object(values[i]);
      e.code.aastore();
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
    Field.GLOBALS.get(e.code);
  }
}
