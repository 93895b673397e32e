package warden.luau.jit;

import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.util.BitSet;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Walk;

/** The code for a generic {@code for} that only {@link Walk}s a table. */
final class WalkCode {
  private WalkCode() {}

  static void prepare(Emitter e) {
    e.guess();
    for (int i = 0; i < 3; i++) {
      e.object(e.b + i);
    }
    e.jvm.call(Walk.class, "of");
    e.expectNotNil();
    e.object(e.b);
    e.object(e.b + 1);
    e.jvm.call(Walk.class, "tableOf");
    e.commit();
    e.storeObject(e.b + 1);
    e.storeObject(e.b);
    e.code.lconst_0();
    e.storeWhole(e.b + 2);
  }

  static void step(Emitter e) {
    Label done = e.code.newLabel();
    Runnable pushIsOver = () -> advance(e);
    // A slice can end before the step, and the table's type is known only after it.
    e.typed(e.b + 1, LuaTable.class);
    e.code.pop().iconst_0().istore(e.slots.position());
    if (e.plan.endsRound(e.pc)) {
      LoopCode.leaveIfOver(e, pushIsOver);
    } else {
      pushIsOver.run();
      e.code.ifgt(done);
    }
    BitSet wanted = e.plan.liveness.before(e.a);
    for (int i = 0; i < e.c; i++) {
      if (wanted.get(e.b + 3 + i)) {
        setVariable(e, i);
      }
    }
    e.commit();
    e.code.iload(e.slots.position()).i2l();
    e.storeWhole(e.b + 2);
    e.jump();
    e.code.labelBinding(done);
  }

  /** Pushes 1 at the end of the table, and otherwise less. */
  private static void advance(Emitter e) {
    e.expect(e.b, e.way() == Way.LIST_WALK ? Walk.LIST : Walk.ENTRIES);
    e.code.iconst_1();
    e.typed(e.b + 1, LuaTable.class);
    e.code.conversion(TypeKind.from(e.anyNumber(e.b + 2)), TypeKind.INT);
    e.jvm.call(
        Walk.class,
        switch (e.way()) {
          case LIST_WALK -> "nextInList";
          case ARRAY_WALK -> "nextElement";
          default -> "nextEntry";
        });
    e.code.dup().istore(e.slots.position()).isub();
  }

  private static void setVariable(Emitter e, int which) {
    int register = e.b + 3 + which;
    byte form = e.plan.formsAfter(e.pc)[register];
    if (form == Form.WHOLE) {
      e.code.iload(e.slots.position()).i2l();
      e.storeWhole(register);
    } else if (form == Form.NUMBER) {
      entry(e, "numberAt");
      e.storeNumber(register);
    } else {
      if (which < 2) {
        entry(e, which == 0 ? "keyAt" : "valueAt");
      } else {
        e.code.aconst_null();
      }
      e.storeObject(register);
    }
  }

  private static void entry(Emitter e, String method) {
    e.typed(e.b + 1, LuaTable.class);
    e.code.iload(e.slots.position());
    e.jvm.call(Walk.class, method);
  }
}
