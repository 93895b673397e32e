package warden.luau.jit;

import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import warden.luau.bytecode.Op;
import warden.luau.runtime.Iteration;
import warden.luau.runtime.WholeNumbers;

/** The code for loops. The registers of a {@code for} loop start at B. */
final class LoopCode {
  private LoopCode() {}

  static void emit(Emitter e) {
    switch (e.op) {
      case Op.LOOP -> {
        e.safePoint();
        if (e.plan.endsRound(e.pc)) {
          leaveIfOver(e, e.code::iconst_0);
        }
        e.jump();
      }
      case Op.FOR_PREPARE -> prepareNumeric(e);
      case Op.FOR_LOOP -> stepNumeric(e);
      case Op.ITERATE_PREPARE -> prepareGeneric(e);
      default -> {
        e.safePoint();
        if (e.way() == Way.GENERIC) {
          stepGeneric(e);
        } else {
          WalkCode.step(e);
        }
      }
    }
  }

  private static void prepareNumeric(Emitter e) {
    byte[] forms = e.plan.formsAfter(e.pc);
    boolean limitInLong = forms[e.b + 1] == Form.WHOLE;
    if (e.way() == Way.GENERIC) {
      inArray(e, 4, "prepareNumeric", false);
      e.code.pop();
      for (int i = 0; i < 3; i++) {
        fromArray(e, i);
        e.jvm.unbox();
      }
    } else {
      if (forms[e.b] != Form.WHOLE) {
        e.number(e.b);
      } else if (e.anyNumber(e.b) == double.class) {
        e.guess();
        e.jvm.call(WholeNumbers.class, "of");
      }
      e.anyNumber(e.b + 1);
      e.number(e.b + 2);
      e.commit();
    }
    e.storeNumber(e.b + 2);
    if (limitInLong) {
      e.storeWhole(e.b + 1);
    } else {
      e.storeNumber(e.b + 1);
    }
    setVariable(e);
    setIndex(e);
    pushIsOver(e);
    e.branch(Opcode.IFGT, Opcode.IFLE);
  }

  private static void stepNumeric(Emitter e) {
    e.safePoint();
    if (e.plan.resultForm(e.pc) == Form.WHOLE) {
      e.whole(e.b);
      e.code.loadConstant((long) e.c).ladd();
    } else {
      control(e, e.plan.formsBefore(e.pc), 0);
      control(e, e.plan.formsBefore(e.pc), 2);
      e.code.dadd();
    }
    setVariable(e);
    if (e.plan.endsRound(e.pc)) {
      leaveIfOver(e, () -> pushIsOver(e));
      setIndex(e);
      e.jump();
    } else {
      setIndex(e);
      pushIsOver(e);
      e.branch(Opcode.IFLE, Opcode.IFGT);
    }
  }

  /**
   * Leaves the instruction to the interpreter if the slice is over, or if {@code pushIsOver} pushes
   * more than 0. One branch serves both, since the JVM drops code for a branch that it has not seen
   * taken, and would have to compile the loop again when it first ends.
   */
  static void leaveIfOver(Emitter e, Runnable pushIsOver) {
    Label test = e.code.newLabel();
    e.code.iconst_1().iinc(Slots.ROUNDS, -1).iload(Slots.ROUNDS).ifeq(test).pop();
    pushIsOver.run();
    e.code.labelBinding(test);
    e.code.ifgt(e.exits.to(Exit.Kind.PLANNED, e.pc, e.plan.formsBefore(e.pc)));
  }

  private static void setVariable(Emitter e) {
    if (e.plan.resultForm(e.pc) == Form.WHOLE) {
      e.storeWhole(e.b + 3);
    } else {
      e.storeNumber(e.b + 3);
    }
  }

  private static void setIndex(Emitter e) {
    if (e.plan.resultForm(e.pc) == Form.WHOLE) {
      e.code.lload(e.slots.whole(e.b + 3));
      e.storeWhole(e.b);
    } else {
      e.code.dload(e.slots.number(e.b + 3));
      e.storeNumber(e.b);
    }
  }

  /** Pushes more than 0 if the variable is out of range. */
  private static void pushIsOver(Emitter e) {
    byte[] forms = e.plan.formsAfter(e.pc);
    int lower = e.c >= 0 ? 3 : 1;
    int upper = e.c >= 0 ? 1 : 3;
    if (Form.has(forms[e.b + 3] & forms[e.b + 1], Form.WHOLE)) {
      e.code.lload(e.slots.whole(e.b + lower)).lload(e.slots.whole(e.b + upper)).lcmp();
      return;
    }
    control(e, forms, lower);
    control(e, forms, upper);
    if (e.c == 0) {
      control(e, forms, 2);
      e.jvm.call(Iteration.class, "isInRange");
      e.code.iconst_1().ixor();
    } else {
      e.code.dcmpg();
    }
  }

  /** Pushes the index, limit, step or variable as a double. */
  private static void control(Emitter e, byte[] forms, int which) {
    int register = e.b + which;
    if (Form.has(forms[register], Form.NUMBER)) {
      e.slots.loadNumber(e.code, register, forms[register]);
    } else {
      // Only the profile of a loop's entry can have left it an object; it is a number.
      e.code.aload(e.slots.object(register));
      e.jvm.unbox();
    }
  }

  private static void prepareGeneric(Emitter e) {
    if (e.way() == Way.GENERIC) {
      inArray(e, 3, "prepare", false);
      for (int i = 0; i < 3; i++) {
        fromArray(e, i);
        e.storeObject(e.b + i);
      }
    } else {
      WalkCode.prepare(e);
    }
    e.jump();
  }

  private static void stepGeneric(Emitter e) {
    if (e.plan.endsRound(e.pc)) {
      leaveIfOver(e, e.code::iconst_0);
    }
    e.leaveIfBareAndMayYield(e.b);
    inArray(e, 3 + e.c, "step", true);
    for (int i = 2; i < 3 + e.c; i++) {
      fromArray(e, i);
      e.storeObject(e.b + i);
    }
    e.branchIf(true);
  }

  /**
   * Calls a method of {@link Iteration} on a copy of the loop's registers, kept in the scratch
   * local.
   */
  private static void inArray(Emitter e, int size, String method, boolean takesVariables) {
    e.beginGeneric();
    e.thread();
    e.array(size, Emitter.range(e.b, 3));
    e.code.dup().astore(e.slots.scratch()).iconst_0();
    if (takesVariables) {
      e.code.loadConstant(e.c);
    }
    e.jvm.call(Iteration.class, method);
  }

  private static void fromArray(Emitter e, int index) {
    e.code.aload(e.slots.scratch()).loadConstant(index).aaload();
  }
}
