package warden.luau.jit;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.constant.ConstantDescs;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Guess;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuauFrame;

/** The instruction being compiled, and the steps that the code for any instruction is made of. */
final class Emitter {
  final Jvm jvm;
  final CodeBuilder code;
  final Plan plan;
  final Slots slots;
  final Exits exits;
  final boolean hasFrame;

  int pc;
  int op;
  int a;
  int b;
  int c;

  private final Map<Integer, Label> labels = new HashMap<>();

  Emitter(Jvm jvm, Plan plan) {
    this.jvm = jvm;
    this.code = jvm.code;
    this.plan = plan;
    this.slots = new Slots(plan.operands.open + 1);
    this.exits = new Exits(jvm, plan, slots);
    this.hasFrame = plan.unit.isLoop() || plan.needsFrame();
  }

  void moveTo(int offset) {
    pc = offset;
    op = plan.code[pc];
    a = plan.code[pc + 1];
    b = plan.code[pc + 2];
    c = plan.code[pc + 3];
  }

  Way way() {
    return plan.way(pc);
  }

  Object detail() {
    return plan.detail(pc);
  }

  @Nullable Object constantAt(int index) {
    return plan.unit.prototype().constants()[index];
  }

  boolean isNumber(int operand) {
    return (plan.formOf(operand, plan.formsBefore(pc)) & Plan.NUMBER) != 0;
  }

  /** Whether the open values are known to be one value. */
  boolean hasSingleOpenValue() {
    return (plan.formsBefore(pc)[plan.operands.open] & Plan.SINGLE) != 0;
  }

  void guess() {
    exits.guess(pc);
  }

  void commit() {
    exits.commit(pc);
  }

  /** Before anything that can raise an error or run other code. */
  void beginGeneric() {
    commit();
    code.aload(slots.frame()).loadConstant(pc);
    jvm.putField(LuauFrame.class, "pc", int.class);
  }

  void thread() {
    code.aload(Slots.THREAD);
  }

  void heap() {
    jvm.constant(plan.unit.prototype().heap());
  }

  void closure() {
    code.aload(Slots.CLOSURE);
  }

  /** Pushes an RK operand as an object. */
  void object(int operand) {
    if (operand < 0) {
      jvm.constant(constantAt(~operand));
    } else if ((plan.formsBefore(pc)[operand] & Plan.OBJECT) != 0) {
      code.aload(slots.object(operand));
    } else {
      code.dload(slots.number(operand));
      jvm.box();
    }
  }

  /** Pushes an RK operand as a double, guessing that it is one. */
  void number(int operand) {
    if (operand < 0 && constantAt(~operand) instanceof Double value) {
      code.loadConstant(value.doubleValue());
    } else if (isNumber(operand)) {
      code.dload(slots.number(operand));
    } else {
      guess();
      object(operand);
      jvm.unbox();
    }
  }

  /** Pushes an RK operand, guessing its type. If it is nil, its first use throws. */
  void typed(int operand, Class<?> type) {
    if (type == double.class) {
      number(operand);
    } else {
      guess();
      object(operand);
      jvm.cast(type);
    }
  }

  /** Guesses that an RK operand is one particular object. */
  void expect(int operand, Object expected) {
    guess();
    object(operand);
    jvm.constant(expected);
    jvm.call(Guess.class, "same");
  }

  /** Pushes a new array of some operands. */
  void array(int[] operands) {
    array(operands.length, operands);
  }

  void array(int size, int[] operands) {
    code.loadConstant(size).anewarray(ConstantDescs.CD_Object);
    for (int i = 0; i < operands.length; i++) {
      code.dup().loadConstant(i);
      object(operands[i]);
      code.aastore();
    }
  }

  static int[] range(int first, int count) {
    return IntStream.range(first, first + count).toArray();
  }

  void storeObject(int register) {
    code.astore(slots.object(register));
  }

  void storeNumber(int register) {
    code.dstore(slots.number(register));
  }

  /** Stores the object on the stack in R(A), guessing that it is a number if the plan does. */
  void storeResult() {
    if (plan.resultForm(pc) == Plan.BOTH) {
      guess();
      code.dup();
      jvm.unbox();
      storeNumber(a);
    }
    storeObject(a);
  }

  Label labelOf(int offset) {
    return labels.computeIfAbsent(offset, _ -> code.newLabel());
  }

  /** Boxes the registers that are doubles alone in {@code forms}, and objects at {@code target}. */
  void convert(byte[] forms, int target) {
    for (int register : unboxedFor(forms, target)) {
      code.dload(slots.number(register));
      jvm.box();
      storeObject(register);
    }
  }

  void jump() {
    convert(plan.formsAfter(pc), a);
    code.goto_(labelOf(a));
  }

  /**
   * Jumps to the instruction's target on the JVM condition {@code test}, whose opposite is given
   * too.
   */
  void branch(Opcode test, Opcode opposite) {
    if (unboxedFor(plan.formsAfter(pc), a).length == 0) {
      code.branch(test, labelOf(a));
    } else {
      Label stay = code.newLabel();
      code.branch(opposite, stay);
      jump();
      code.labelBinding(stay);
    }
  }

  /** Jumps if the boolean on the stack is {@code wanted}. */
  void branchIf(boolean wanted) {
    branch(wanted ? Opcode.IFNE : Opcode.IFEQ, wanted ? Opcode.IFEQ : Opcode.IFNE);
  }

  /** Its own test, so that the JVM drops the call from code that has never been interrupted. */
  void safePoint() {
    commit();
    Label quiet = code.newLabel();
    thread();
    jvm.call(LuaThread.class, "isInterrupted");
    code.ifeq(quiet);
    if (hasFrame) {
      beginGeneric();
      thread();
      jvm.call(LuaThread.class, "safePoint");
    } else {
      thread();
      closure();
      code.loadConstant(pc);
      jvm.call(CompiledCode.class, "safePointWithoutFrame");
    }
    code.labelBinding(quiet);
  }

  private int[] unboxedFor(byte[] forms, int target) {
    byte[] wanted = plan.formsBefore(target);
    return plan.held(target).stream()
        .filter(r -> (wanted[r] & ~forms[r] & Plan.OBJECT) != 0)
        .toArray();
  }
}
