package warden.luau.jit;

import java.lang.classfile.Label;
import java.util.BitSet;
import warden.luau.bytecode.Op;
import warden.luau.runtime.Calls;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Executable;
import warden.luau.runtime.Results;

/** The code for calls, {@code ...} and returns. */
final class CallCode {
  private CallCode() {}

  static void emit(Emitter e) {
    switch (e.op) {
      case Op.CALL, Op.CALL_OPEN -> call(e);
      case Op.VARARGS -> {
        e.code.aload(e.slots.varargs());
        spread(e);
      }
      case Op.RETURN_ONE -> {
        e.object(e.b);
        leave(e);
      }
      default -> {
        boolean open = e.op == Op.RETURN_OPEN;
        if (open && e.b == 0) {
          e.object(e.plan.operands.open);
        } else {
          values(e, e.a, open);
        }
        leave(e);
      }
    }
  }

  private static void call(Emitter e) {
    boolean open = e.op == Op.CALL_OPEN;
    if (e.way() == Way.SHORTCUT) {
      shortcut(e, (Shortcut) e.detail(), operands(e, e.a + 1, open));
      return;
    }
    e.leaveIfBareAndMayYield(e.a);
    if (e.way() == Way.CLOSURE) {
      // Each call is a virtual call of its own, which the JVM profiles, and may inline.
      e.typed(e.a, Closure.class);
      Field.PROTOTYPE.get(e.code);
      Field.EXECUTABLE.get(e.code);
    }
    e.beginGeneric();
    e.thread();
    e.object(e.a);
    if (e.way() == Way.CLOSURE) {
      e.jvm.cast(Closure.class);
      callExecutable(e, open);
    } else {
      values(e, e.a + 1, open);
      e.jvm.call(Calls.class, "call");
    }
    takeResults(e);
  }

  private static void callExecutable(Emitter e, boolean open) {
    int[] arguments = operands(e, e.a + 1, open);
    if (arguments.length <= Executable.MAX_FIXED_ARITY && (!open || e.hasSingleOpenValue())) {
      for (int argument : arguments) {
        e.object(argument);
      }
      e.jvm.call(Executable.class, "call" + arguments.length);
    } else {
      values(e, e.a + 1, open);
      e.code.dup().arraylength().iconst_0().swap();
      e.jvm.call(Executable.class, "call");
    }
  }

  private static void shortcut(Emitter e, Shortcut shortcut, int[] arguments) {
    Signature signature = shortcut.signature();
    e.expect(e.a, shortcut.builtin());
    if (signature.takesThread) {
      e.thread();
    }
    for (int i = 0; i < arguments.length; i++) {
      if (signature.folds && i > 1) {
        e.jvm.call(signature.method);
      }
      if (signature.typeOf(i) == Object[].class) {
        e.object(arguments[i]);
        e.jvm.call(Results.class, "toArray");
      } else {
        e.typed(arguments[i], signature.typeOf(i));
      }
    }
    e.jvm.call(signature.method);
    if (signature.hasEffects()) {
      e.commit();
      e.facts.forgetLayouts();
    }
    if (signature.result == int.class) {
      e.code.i2l();
    }
    byte form = e.plan.resultForm(e.pc);
    if (Form.has(form, Form.WHOLE)) {
      e.storeWhole(target(e));
    } else if (Form.has(form, Form.NUMBER)) {
      e.storeNumber(target(e));
    } else {
      boxResult(e, signature);
      if (e.c == 1 && signature.givesOneValue()) {
        e.storeObject(e.a);
      } else {
        spread(e);
      }
    }
  }

  private static void boxResult(Emitter e, Signature signature) {
    if (signature.resultForm() == Form.WHOLE) {
      e.code.l2d();
    }
    if (signature.resultForm() != Form.OBJECT) {
      e.jvm.box();
    } else if (signature.result == boolean.class) {
      e.jvm.call(Boolean.class, "valueOf", boolean.class);
    } else if (signature.result == void.class) {
      e.jvm.constant(Results.NONE);
    }
  }

  /**
   * Stores a call's results. If they are not what was guessed, the interpreter takes them instead.
   */
  private static void takeResults(Emitter e) {
    byte form = e.plan.resultForm(e.pc);
    if (form == Form.OBJECT) {
      spread(e);
      return;
    }
    int open = e.plan.operands.open;
    e.storeObject(open);
    Label start = e.code.newBoundLabel();
    e.code.aload(e.slots.object(open));
    e.jvm.call(Results.class, e.c == 1 ? "first" : "expectOne");
    if ((form & Form.NUMBER) != 0) {
      e.code.dup();
      e.jvm.unbox();
      e.storeNumber(target(e));
    }
    BitSet live = new BitSet();
    for (int register : e.plan.held(e.pc + Op.WIDTH)) {
      live.set(register, register != target(e));
    }
    live.set(open);
    byte[] forms = e.plan.formsBefore(e.pc).clone();
    forms[open] = Form.OBJECT;
    e.exits.handle(
        start, Exit.Kind.WRONG_RESULT, e.pc, e.pc + Op.WIDTH, live.stream().toArray(), forms);
    e.storeObject(target(e));
  }

  /** Stores as many of the results on the stack as the instruction wants, as objects. */
  private static void spread(Emitter e) {
    if (e.c == Op.OPEN) {
      e.storeObject(target(e));
      return;
    }
    if (e.c == 1) {
      e.jvm.call(Results.class, "first");
      e.storeObject(e.a);
      return;
    }
    for (int i = 0; i < e.c; i++) {
      e.code.dup().loadConstant(i);
      e.jvm.call(Results.class, "at");
      e.storeObject(e.a + i);
    }
    e.code.pop();
  }

  private static int target(Emitter e) {
    return e.c == Op.OPEN ? e.plan.operands.open : e.a;
  }

  /** B registers from {@code first}, and then the open values as one more. */
  private static int[] operands(Emitter e, int first, boolean open) {
    int[] operands = Emitter.range(first, e.b + (open ? 1 : 0));
    if (open) {
      operands[e.b] = e.plan.operands.open;
    }
    return operands;
  }

  /** Pushes an array of B registers from {@code first}, and the open values. */
  private static void values(Emitter e, int first, boolean open) {
    if (!open && e.b == 0) {
      e.jvm.constant(Results.NONE);
      e.jvm.cast(Object[].class);
    } else if (!open || e.hasSingleOpenValue()) {
      e.array(operands(e, first, open));
    } else {
      e.array(Emitter.range(first, e.b));
      e.code.iconst_0().loadConstant(e.b);
      e.object(e.plan.operands.open);
      e.jvm.call(Results.class, "join");
    }
  }

  private static void leave(Emitter e) {
    e.commit();
    if (e.plan.hasFrame(e.pc)) {
      e.thread();
      e.code.aload(e.slots.frame());
      Field.CALLER.get(e.code);
      Field.FRAME.put(e.code);
    }
    e.code.areturn();
  }
}
