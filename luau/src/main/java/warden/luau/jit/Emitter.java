package warden.luau.jit;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.constant.ConstantDescs;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Calls;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Guess;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuauFrame;
import warden.luau.runtime.Values;

/** The instruction being compiled, and the steps that the code for any instruction is made of. */
final class Emitter {
  final Jvm jvm;
  final CodeBuilder code;
  final Plan plan;
  final Slots slots;
  final Exits exits;
  final Facts facts;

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
    this.slots = new Slots(plan.unit, plan.operands.open + 1);
    this.exits = new Exits(jvm, plan, slots);
    this.facts = new Facts(plan.operands.open + 1);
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
    return Form.has(plan.formOf(pc, operand), Form.NUMBER);
  }

  boolean isWhole(int operand) {
    return plan.isWhole(pc, operand);
  }

  /** Whether the open values are known to be one value. */
  boolean hasSingleOpenValue() {
    return (plan.formsBefore(pc)[plan.operands.open] & Form.SINGLE) != 0;
  }

  void guess() {
    exits.guess(pc);
  }

  void commit() {
    facts.forgetGlobals();
    exits.commit(pc);
  }

  /** Before anything that can raise an error or run other code. */
  void beginGeneric() {
    commit();
    facts.forgetLayouts();
    code.aload(slots.frame()).loadConstant(pc);
    Field.PC.put(code);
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
    } else if (Form.has(plan.formOf(pc, operand), Form.OBJECT)) {
      code.aload(slots.object(operand));
    } else {
      number(operand);
      jvm.box();
    }
  }

  /** Pushes an RK operand as a double, guessing that it is one. */
  void number(int operand) {
    if (operand < 0 && constantAt(~operand) instanceof Double value) {
      code.loadConstant(value.doubleValue());
    } else if (isNumber(operand)) {
      slots.loadNumber(code, operand, plan.formOf(pc, operand));
    } else {
      guess();
      object(operand);
      jvm.unbox();
    }
  }

  /** Pushes as a long an RK operand that {@link #isWhole}. */
  void whole(int operand) {
    if (operand < 0) {
      code.loadConstant((long) plan.literal(operand));
    } else {
      code.lload(slots.whole(operand));
    }
  }

  /** Pushes an RK operand, guessing its type. If it is nil, its first use throws. */
  void typed(int operand, Class<?> type) {
    if (!type.isPrimitive()) {
      guess();
      object(operand);
      if (operand < 0 || type == Object.class || !Form.has(plan.formOf(pc, operand), Form.OBJECT)) {
        jvm.cast(type);
      } else if (facts.learnType(operand, type)) {
        jvm.cast(type);
        code.dup();
        storeObject(operand);
      }
    } else if (type == double.class) {
      number(operand);
    } else if (type == int.class && !Double.isNaN(plan.literal(operand))) {
      code.loadConstant(Values.toInt(plan.literal(operand)));
    } else if (type == long.class && isWhole(operand)) {
      whole(operand);
    } else {
      jvm.call(Values.class, type == int.class ? "toInt" : "toLong", anyNumber(operand));
    }
  }

  /** Pushes an RK operand as a long if it is whole, or else as a double, and says which. */
  Class<?> anyNumber(int operand) {
    if (isWhole(operand)) {
      whole(operand);
      return long.class;
    }
    number(operand);
    return double.class;
  }

  /** Guesses that the object on the stack is not nil, with no branch for the JVM to count. */
  void expectNotNil() {
    code.dup();
    jvm.call(Object.class, "getClass");
    code.pop();
  }

  /** Guesses that an RK operand is one particular object. */
  void expect(int operand, Object expected) {
    if (!facts.holds(operand, expected)) {
      guess();
      object(operand);
      jvm.constant(expected);
      jvm.call(Guess.class, "same");
    }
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
    int[] range = new int[count];
    Arrays.setAll(range, i -> first + i);
    return range;
  }

  void storeObject(int register) {
    code.astore(slots.object(register));
  }

  void storeNumber(int register) {
    code.dstore(slots.number(register));
  }

  void storeWhole(int register) {
    code.lstore(slots.whole(register));
  }

  /** Stores the object on the stack in R(A), guessing that it is a number if the plan does. */
  void storeResult() {
    if (plan.resultForm(pc) == Form.BOTH) {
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

  /** Takes the registers from {@code forms} to those that they have at {@code target}. */
  void convert(byte[] forms, int target) {
    byte[] wanted = plan.formsBefore(target);
    for (int register : plan.held(target)) {
      if (needsBox(forms[register], wanted[register])) {
        slots.loadNumber(code, register, forms[register]);
        jvm.box();
        storeObject(register);
      }
      if (needsDouble(forms[register], wanted[register])) {
        slots.loadNumber(code, register, forms[register]);
        storeNumber(register);
      }
    }
  }

  /** Readies the registers and the frame for the instruction at {@code target}. */
  void passTo(int target) {
    convert(plan.formsAfter(pc), target);
    if (needsNewFrame(target)) {
      makeFrame();
    }
  }

  void makeFrame() {
    commit();
    thread();
    jvm.construct(
        LuauFrame.class,
        List.of(LuaThread.class, Closure.class),
        () -> {
          thread();
          closure();
        });
    code.dup().astore(slots.frame());
    Field.FRAME.put(code);
  }

  void jump() {
    passTo(a);
    code.goto_(labelOf(a));
  }

  /**
   * Jumps to the instruction's target on the JVM condition {@code test}, whose opposite is given
   * too.
   */
  void branch(Opcode test, Opcode opposite) {
    if (!needsConversion(plan.formsAfter(pc), a) && !needsNewFrame(a)) {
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
    facts.forgetLayouts();
    Label quiet = code.newLabel();
    thread();
    Field.VM.get(code);
    Field.INTERRUPTED.get(code);
    code.ifeq(quiet);
    if (plan.hasFrame(pc)) {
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

  void leaveIfBareAndMayYield(int callee) {
    if (plan.unit.isBare()) {
      commit();
      object(callee);
      jvm.call(Calls.class, "mayYield");
      code.ifne(exits.to(Exit.Kind.PLANNED, pc, plan.formsBefore(pc)));
    }
  }

  private boolean needsNewFrame(int target) {
    return plan.hasFrame(target) && !plan.hasFrame(pc);
  }

  private boolean needsConversion(byte[] forms, int target) {
    byte[] wanted = plan.formsBefore(target);
    for (int r : plan.held(target)) {
      if (needsBox(forms[r], wanted[r]) || needsDouble(forms[r], wanted[r])) {
        return true;
      }
    }
    return false;
  }

  private static boolean needsBox(byte form, byte wanted) {
    return Form.has(wanted & ~form, Form.OBJECT);
  }

  private static boolean needsDouble(byte form, byte wanted) {
    return Form.has(form, Form.WHOLE) && (wanted & Form.WHOLE) == Form.NUMBER;
  }
}
