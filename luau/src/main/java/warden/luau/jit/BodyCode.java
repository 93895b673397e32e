package warden.luau.jit;

import java.lang.classfile.Label;
import java.util.Arrays;
import java.util.BitSet;
import warden.luau.bytecode.Bytecode;
import warden.luau.bytecode.Op;
import warden.luau.runtime.KeyLayout;
import warden.luau.runtime.Results;
import warden.luau.runtime.WholeNumbers;

/** The code of a whole unit: its entry, each instruction that it can reach, and its exits. */
final class BodyCode {
  /** The field in which a generated class keeps its one instance. */
  static final String INSTANCE = "instance";

  private final Emitter e;
  private final Plan plan;
  private final Slots slots;

  BodyCode(Jvm jvm, Plan plan) {
    this.e = new Emitter(jvm, plan);
    this.plan = plan;
    this.slots = e.slots;
  }

  Exit[] emit() {
    int first = plan.unit.spot().entry;
    e.moveTo(first);
    if (plan.unit.runsOnFrame()) {
      takeOverFrame(first);
    } else {
      enterFunction();
    }
    e.convert(plan.entryForms(), first);
    if (!plan.unit.runsOnFrame() && plan.hasFrame(first)) {
      e.makeFrame();
    }
    if (!plan.unit.runsOnFrame() && plan.mayMakeFrame()) {
      e.safePoint();
    }
    if (plan.reached()[0] != first) {
      e.code.goto_(e.labelOf(first));
    }
    for (int pc : plan.reached()) {
      if (plan.isJumpTarget(pc) || plan.exitsAt(pc)) {
        e.commit();
        e.facts.forgetAll();
      }
      e.moveTo(pc);
      e.code.labelBinding(e.labelOf(pc));
      if (!plan.unit.covers(pc) && plan.unit.spot().isPiece()) {
        handBackAt(pc);
      } else if (plan.exitsAt(pc)) {
        e.code.goto_(
            e.exits.to(
                plan.unit.covers(pc) ? Exit.Kind.COLD : Exit.Kind.PLANNED,
                pc,
                plan.formsBefore(pc)));
      } else {
        instruction();
      }
    }
    e.commit();
    e.exits.emit(this::handOver);
    return e.exits.all();
  }

  private void instruction() {
    int op = e.op;
    BitSet seen = plan.operands.reads(e.pc);
    if (TableCode.slotInNewTable(e) >= 0) {
      seen.clear(e.a);
    }
    e.facts.noteSeen(seen);
    if (op <= Op.SET_CELL || op == Op.CLOSURE) {
      VariableCode.emit(e);
      releaseIfCleared();
    } else if (op <= Op.GET_METHOD || (op >= Op.NEW_TABLE && op <= Op.SET_LIST_OPEN)) {
      TableCode.emit(e);
    } else if (op <= Op.INTERPOLATE) {
      OperatorCode.emit(e);
    } else if (op == Op.LOOP || op >= Op.FOR_PREPARE) {
      LoopCode.emit(e);
    } else if (op <= Op.JUMP_UNLESS_LESS_OR_EQUAL) {
      BranchCode.emit(e);
    } else {
      CallCode.emit(e);
    }
    e.exits.afterInstruction(e.pc);
    e.facts.afterInstruction(plan.operands.writes(e.pc), e.a);
    if (op == Op.NEW_TABLE && e.c >= 0 && e.constantAt(e.c) instanceof KeyLayout layout) {
      e.facts.noteNewTable(e.a, layout);
    }
    if (plan.fallsThrough(e.pc)) {
      e.passTo(e.pc + Op.WIDTH);
    } else {
      e.commit();
    }
  }

  /**
   * No exit hands back a register that is not read again, so the frame would keep its old value.
   */
  private void releaseIfCleared() {
    if (plan.unit.runsOnFrame()
        && e.op == Op.MOVE
        && e.b < 0
        && e.constantAt(~e.b) == null
        && !plan.liveness.before(e.pc + Op.WIDTH).get(e.a)) {
      pushRegisters();
      e.code.loadConstant(e.a).aconst_null().aastore();
    }
  }

  private void takeOverFrame(int first) {
    // The receiver and the thread make way, so that all code has these two in the same locals.
    e.code.aload(Slots.CLOSURE).astore(Slots.THREAD).aload(slots.frame());
    Field.FRAME_CLOSURE.get(e.code);
    e.code.astore(Slots.CLOSURE);
    if (plan.unit.bytecode().variadic()) {
      e.code.aload(slots.frame());
      Field.VARARGS.get(e.code);
      e.code.astore(slots.varargs());
    }
    pushRegisters();
    for (int register : plan.held(first)) {
      e.code.dup().loadConstant(register).aaload();
      e.storeObject(register);
    }
    e.code.pop();
    unboxEntry(first, new int[0]);
  }

  private void enterFunction() {
    Bytecode function = plan.unit.bytecode();
    e.code.aconst_null().astore(slots.frame());
    for (int register : plan.held(0)) {
      if (register >= function.parameters()) {
        e.code.aconst_null();
        e.storeObject(register);
      }
    }
    if (plan.mayMakeFrame()) {
      e.thread();
      Field.FRAME.get(e.code);
      Field.DEPTH.get(e.code);
      e.thread();
      Field.STACK_BOUNDARY.get(e.code);
      e.code.if_icmpge(e.exits.to(Exit.Kind.STACK_BOUNDARY, 0, allObjects()));
    }
    unboxEntry(0, plan.held(0));
  }

  private void unboxEntry(int first, int[] handedBack) {
    byte[] forms = plan.entryForms();
    Label start = e.code.newBoundLabel();
    boolean guessed = false;
    for (int register : plan.held(first)) {
      if (Form.has(forms[register], Form.NUMBER)) {
        guessed = true;
        e.code.aload(slots.object(register));
        e.jvm.unbox();
        if (Form.has(forms[register], Form.WHOLE)) {
          e.jvm.call(WholeNumbers.class, "of");
          e.storeWhole(register);
        } else {
          e.storeNumber(register);
        }
      }
    }
    if (guessed) {
      e.exits.handle(start, Exit.Kind.WRONG_ENTRY, first, first, handedBack, allObjects());
    }
  }

  /** A piece ends this way on every run, so it spends code where other exits save it. */
  private void handBackAt(int pc) {
    for (int register : plan.held(pc)) {
      if (register == plan.operands.open) {
        e.code.aload(slots.frame());
        e.object(register);
        Field.OPEN_VALUES.put(e.code);
      } else if (plan.changed.get(register)) {
        pushRegisters();
        e.code.loadConstant(register);
        e.object(register);
        e.code.aastore();
      }
    }
    e.code.aload(slots.frame()).loadConstant(pc);
    Field.PC.put(e.code);
    e.code.loadConstant(pc).ireturn();
  }

  private void pushRegisters() {
    e.code.aload(slots.frame());
    Field.REGISTERS.get(e.code);
  }

  private void handOver() {
    e.code.getstatic(Jvm.SELF, INSTANCE, Jvm.describe(CompiledCode.class));
    if (plan.unit.runsOnFrame()) {
      e.code.aload(slots.frame()).iload(Slots.ROUNDS);
      e.jvm.call(CompiledCode.class, "leaveLoop");
      e.code.ireturn();
      return;
    }
    e.thread();
    e.closure();
    e.code.aload(slots.frame());
    if (plan.unit.bytecode().variadic()) {
      e.code.aload(slots.varargs());
    } else {
      e.jvm.constant(Results.NONE);
      e.jvm.cast(Object[].class);
    }
    e.jvm.call(CompiledCode.class, "leaveFunction");
    e.code.areturn();
  }

  private byte[] allObjects() {
    byte[] forms = new byte[plan.operands.open + 1];
    Arrays.fill(forms, Form.OBJECT);
    return forms;
  }
}
