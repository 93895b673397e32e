package warden.luau.jit;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Op;

/**
 * Emits the ways out of compiled code, all after its last instruction.
 *
 * <p>A guess costs no code where it is made: it is a cast or a call that throws, inside a range
 * with a handler. One range covers as many instructions as the interpreter could run again from the
 * first.
 */
final class Exits {
  private static final ClassDesc GUESS_FAILURE = Jvm.describe(RuntimeException.class);

  /** One register to hand over, and those below it. Exits share their tails, to keep code small. */
  private static final class Link {
    final int register;
    final byte form;
    final @Nullable Link below;
    final List<Link> above = new ArrayList<>(2);
    @Nullable Label emitted;

    Link(int register, byte form, @Nullable Link below) {
      this.register = register;
      this.form = form;
      this.below = below;
    }

    Link then(int nextRegister, byte nextForm) {
      for (Link known : above) {
        if (known.register == nextRegister && known.form == nextForm) {
          return known;
        }
      }
      above.add(new Link(nextRegister, nextForm, this));
      return above.getLast();
    }
  }

  private record Stub(Label label, boolean isHandler, Link link) {}

  private record Range(Label start, int pc) {}

  private final Jvm jvm;
  private final CodeBuilder code;
  private final Plan plan;
  private final Slots slots;
  private final List<Exit> exits = new ArrayList<>();
  private final List<Stub> stubs = new ArrayList<>();
  private final Link bottom = new Link(-1, Form.OBJECT, null);
  private @Nullable Range range;

  Exits(Jvm jvm, Plan plan, Slots slots) {
    this.jvm = jvm;
    this.code = jvm.code;
    this.plan = plan;
    this.slots = slots;
  }

  Exit[] all() {
    return exits.toArray(Exit[]::new);
  }

  /** What is emitted from here on may throw, for the instruction at {@code pc} to be run again. */
  void guess(int pc) {
    if (range == null) {
      range = new Range(code.newBoundLabel(), pc);
    }
  }

  /**
   * Ends the present range, with the instruction at {@code pc}: what follows cannot be repeated.
   */
  void commit(int pc) {
    Range open = range;
    range = null;
    if (open != null) {
      handle(
          open.start,
          Exit.Kind.WRONG_GUESS,
          open.pc,
          pc + Op.WIDTH,
          plan.held(open.pc),
          plan.formsBefore(open.pc));
    }
  }

  /** Ends the range if the instruction has overwritten something that its start needs. */
  void afterInstruction(int pc) {
    if (range != null && plan.operands.writes(pc).intersects(plan.liveness.before(range.pc))) {
      commit(pc);
    }
  }

  /** Sends what has been emitted since {@code start} to an exit, if it throws. */
  void handle(Label start, Exit.Kind kind, int pc, int end, int[] live, byte[] forms) {
    code.exceptionCatch(
        start, code.newBoundLabel(), add(kind, pc, end, live, forms, true), GUESS_FAILURE);
  }

  /** A label that leads to the interpreter at {@code pc}. */
  Label to(Exit.Kind kind, int pc, byte[] forms) {
    return add(kind, pc, pc, plan.held(pc), forms, false);
  }

  /** Emits every exit. {@code finish} gets the {@link Spill} on the stack. */
  void emit(Runnable finish) {
    Label done = code.newLabel();
    bottom.emitted = done;
    for (int i = 0; i < stubs.size(); i++) {
      Stub stub = stubs.get(i);
      code.labelBinding(stub.label);
      if (stub.isHandler) {
        code.pop();
      }
      code.loadConstant(i);
      jvm.call(Spill.class, "at");
      Link link = stub.link;
      for (; link.emitted == null; link = Objects.requireNonNull(link.below)) {
        link.emitted = code.newBoundLabel();
        if (link.form == Form.OBJECT) {
          code.aload(slots.object(link.register));
        } else {
          slots.loadNumber(code, link.register, link.form);
        }
        jvm.call(Spill.class, link.form == Form.OBJECT ? "addObject" : "addNumber");
      }
      code.goto_(link.emitted);
    }
    if (!stubs.isEmpty()) {
      code.labelBinding(done);
      finish.run();
    }
  }

  private Label add(Exit.Kind kind, int pc, int end, int[] live, byte[] forms, boolean isHandler) {
    int[] highestFirst = new int[live.length];
    int start = live.length;
    Link link = bottom;
    for (int register : live) {
      if (plan.changed.get(register)) {
        // The number where there is one: then the box need not exist for the exit's sake.
        byte asNumber = (byte) (forms[register] & Form.WHOLE);
        link = link.then(register, asNumber == 0 ? Form.OBJECT : asNumber);
        highestFirst[--start] = register;
      }
    }
    exits.add(new Exit(kind, pc, end, Arrays.copyOfRange(highestFirst, start, live.length)));
    stubs.add(new Stub(code.newLabel(), isHandler, link));
    return stubs.getLast().label;
  }
}
