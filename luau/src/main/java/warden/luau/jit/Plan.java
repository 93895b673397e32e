package warden.luau.jit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Op;
import warden.luau.runtime.WholeNumbers;

/**
 * Decides, for each instruction of a unit, which {@link Way} it is done, and in what {@link Form}
 * each register is held before it.
 */
final class Plan {
  final Unit unit;
  final Operands operands;
  final Liveness liveness;
  final int[] code;

  /** The registers that an exit must hand over if they are live. A loop's frame has the others. */
  final BitSet changed = new BitSet();

  private final BitSet used = new BitSet();
  private final BitSet framed = new BitSet();
  private final BitSet jumpTargets = new BitSet();
  private final BitSet reached = new BitSet();

  /** By instruction. */
  private final byte[] @Nullable [] forms;

  private final int[] @Nullable [] held;
  private final byte[] entry;

  Plan(Unit unit, Liveness liveness) {
    this.unit = unit;
    this.liveness = liveness;
    this.operands = new Operands(unit.bytecode());
    this.code = unit.bytecode().code();
    this.forms = new byte[code.length / Op.WIDTH][];
    this.held = new int[forms.length][];
    for (int pc = unit.spot().first; pc <= unit.spot().last; pc += Op.WIDTH) {
      changed.or(operands.writes(pc));
      used.or(operands.reads(pc));
    }
    changed.set(unit.runsOnFrame() ? operands.open : 0, operands.open + 1);
    used.or(changed);
    entry = new byte[operands.open + 1];
    int[] arriving = held(unit.spot().entry);
    for (int register : arriving) {
      entry[register] = formAtEntry(register);
    }
    solve();
    placeFrames();
    // What is not whole for long is not worth the guess.
    for (int register : arriving) {
      entry[register] &= (byte) (formsBefore(unit.spot().entry)[register] | ~Form.IN_LONG);
    }
  }

  byte[] entryForms() {
    return entry.clone();
  }

  /** The offsets that the code can reach, in order. At some of them it only exits. */
  int[] reached() {
    return members(reached);
  }

  byte[] formsBefore(int pc) {
    return Objects.requireNonNull(forms[pc / Op.WIDTH]);
  }

  /** The live registers that the unit holds, in order. */
  int[] held(int pc) {
    int[] known = held[pc / Op.WIDTH];
    if (known == null) {
      BitSet live = (BitSet) liveness.before(pc).clone();
      live.and(used);
      known = members(live);
      held[pc / Op.WIDTH] = known;
    }
    return known;
  }

  boolean isJumpTarget(int pc) {
    return jumpTargets.get(pc);
  }

  /**
   * Whether it is where a loop that is the whole unit jumps back. It leaves by that instruction.
   */
  boolean endsRound(int pc) {
    return unit.spot().kind == Spot.Kind.LOOP && pc == unit.spot().last;
  }

  boolean fallsThrough(int pc) {
    // An iterator function must not be called again once it has ended its loop.
    boolean callsIterator = code[pc] == Op.ITERATE_LOOP && way(pc) == Way.GENERIC;
    return operands.fallsThrough(pc) && (!endsRound(pc) || callsIterator);
  }

  boolean exitsAt(int pc) {
    return !unit.covers(pc) || (unit.profile().way(pc) == Way.COLD && !isTrivial(code[pc]));
  }

  Way way(int pc) {
    Way way = unit.profile().way(pc);
    if (isTrivial(code[pc]) || hasOneForm(code[pc])) {
      return Way.PLAIN;
    }
    if (way == Way.YIELD) {
      return Way.GENERIC;
    }
    boolean unknownArity =
        code[pc] == Op.CALL_OPEN && (formsBefore(pc)[operands.open] & Form.SINGLE) == 0;
    return way == Way.SHORTCUT && unknownArity && !((Shortcut) detail(pc)).signature().takesRest
        ? Way.GENERIC
        : way;
  }

  Object detail(int pc) {
    return Objects.requireNonNull(unit.profile().detail(pc));
  }

  /** Whether a call has its frame by then. It gets one on its way to the first need for it. */
  boolean hasFrame(int pc) {
    return unit.runsOnFrame() || framed.get(pc);
  }

  boolean mayMakeFrame() {
    return !framed.isEmpty();
  }

  /** The form of an instruction's result; of a call's, if it has one or leaves them open. */
  byte resultForm(int pc) {
    Way way = way(pc);
    byte guessed = unit.profile().gaveOnlyNumbers(pc) ? Form.BOTH : Form.OBJECT;
    return switch (code[pc]) {
      case Op.MOVE -> formOf(pc, code[pc + 2]);
      case Op.GET_UPVALUE, Op.GET_UPVALUE_CELL, Op.GET_CELL -> guessed;
      case Op.GET_GLOBAL, Op.GET_FIELD, Op.GET_INDEX ->
          way == Way.VECTORS || readsUnboxed(pc)
              ? Form.NUMBER
              : way == Way.GENERIC ? Form.OBJECT : guessed;
      case Op.LENGTH -> way == Way.GENERIC ? Form.NUMBER : Form.WHOLE;
      case Op.FOR_PREPARE, Op.FOR_LOOP -> countsInLongs(pc) ? Form.WHOLE : Form.NUMBER;
      case Op.ADD,
          Op.SUBTRACT,
          Op.MULTIPLY,
          Op.DIVIDE,
          Op.FLOOR_DIVIDE,
          Op.MODULO,
          Op.POWER,
          Op.NEGATE ->
          way != Way.NUMBERS ? Form.OBJECT : staysWhole(pc) ? Form.WHOLE : Form.NUMBER;
      case Op.CALL, Op.CALL_OPEN -> callForm(pc, guessed);
      default -> Form.OBJECT;
    };
  }

  /** The forms after an instruction, wherever it goes. */
  byte[] formsAfter(int pc) {
    byte[] after = formsBefore(pc).clone();
    byte form = resultForm(pc);
    BitSet written = operands.writes(pc);
    for (int r = written.nextSetBit(0); r >= 0; r = written.nextSetBit(r + 1)) {
      after[r] = form;
    }
    int base = code[pc + 2];
    if (code[pc] == Op.FOR_PREPARE) {
      after[base + 1] = isWhole(pc, base + 1) && way(pc) != Way.GENERIC ? Form.WHOLE : Form.NUMBER;
      after[base + 2] = Form.NUMBER;
    } else if (code[pc] == Op.ITERATE_PREPARE && way(pc) != Way.GENERIC) {
      after[base + 2] = Form.WHOLE;
    } else if (code[pc] == Op.ITERATE_LOOP && way(pc) != Way.GENERIC) {
      after[base + 2] = Form.WHOLE;
      after[base + 3] = way(pc) == Way.TABLE_WALK ? Form.OBJECT : Form.WHOLE;
      if (code[pc + 3] > 1 && unit.profile().gaveOnlyNumbers(pc)) {
        after[base + 4] = Form.NUMBER;
      }
    }
    return after;
  }

  /** The form of an RK operand before an instruction. A constant has every form that it can. */
  byte formOf(int pc, int operand) {
    if (operand >= 0) {
      return (byte) (formsBefore(pc)[operand] & ~Form.SINGLE);
    }
    Object constant = unit.prototype().constants()[~operand];
    if (WholeNumbers.includes(constant)) {
      return Form.OBJECT | Form.WHOLE;
    }
    return constant instanceof Double ? Form.BOTH : Form.OBJECT;
  }

  boolean isWhole(int pc, int operand) {
    return Form.has(formOf(pc, operand), Form.WHOLE);
  }

  /** The number that an RK operand is a constant for, or else NaN. */
  double literal(int operand) {
    return operand < 0 && unit.prototype().constants()[~operand] instanceof Double number
        ? number
        : Double.NaN;
  }

  /** Whether it is a {@link Op#GET_INDEX} that may find a number with no box. */
  private boolean readsUnboxed(int pc) {
    return way(pc) == Way.UNBOXED_ELEMENT
        || (code[pc] == Op.GET_INDEX
            && way(pc) == Way.PLAIN
            && unit.profile().gaveOnlyNumbers(pc)
            && Form.has(formOf(pc, code[pc + 3]), Form.NUMBER));
  }

  private boolean staysWhole(int pc) {
    if (code[pc] == Op.NEGATE || !isWhole(pc, code[pc + 2]) || !isWhole(pc, code[pc + 3])) {
      return false;
    }
    return switch (code[pc]) {
      case Op.ADD, Op.SUBTRACT, Op.MULTIPLY -> unit.profile().gaveOnlyWholeNumbers(pc);
      case Op.MODULO, Op.FLOOR_DIVIDE -> literal(code[pc + 3]) > 0;
      default -> false;
    };
  }

  private boolean countsInLongs(int pc) {
    int step = Math.abs(code[pc + 3]);
    boolean startsWhole = code[pc] == Op.FOR_PREPARE && unit.profile().gaveOnlyWholeNumbers(pc);
    return step > 0
        && step <= WholeNumbers.LONGEST_FREE_STEP
        && way(pc) != Way.GENERIC
        && (startsWhole || isWhole(pc, code[pc + 2]));
  }

  /** A guess that a number is whole pays only if a loop goes on to count with it. */
  private byte formAtEntry(int register) {
    byte[] seen = unit.entryForms();
    if (register >= seen.length || seen[register] == Form.OBJECT) {
      return Form.OBJECT;
    }
    boolean counts = seen[register] == Form.WHOLE && changed.get(register);
    return counts ? Form.OBJECT | Form.WHOLE : Form.BOTH;
  }

  private byte callForm(int pc, byte guessed) {
    int wanted = code[pc + 3];
    if (wanted != 1 && wanted != Op.OPEN) {
      return Form.OBJECT;
    }
    byte form = guessed;
    boolean single = unit.profile().gaveOnlySingleValues(pc);
    if (way(pc) == Way.SHORTCUT) {
      Signature shortcut = ((Shortcut) detail(pc)).signature();
      form = shortcut.resultForm();
      single = shortcut.givesOneValue();
    }
    return wanted == Op.OPEN && single ? (byte) (form | Form.SINGLE) : form;
  }

  private void solve() {
    BitSet pending = new BitSet();
    flow(entry, unit.spot().entry, pending);
    jumpTargets.set(unit.spot().entry);
    for (int pc; (pc = pending.nextSetBit(0)) >= 0; ) {
      pending.clear(pc);
      if (exitsAt(pc)) {
        continue;
      }
      byte[] after = formsAfter(pc);
      if (fallsThrough(pc)) {
        flow(after, pc + Op.WIDTH, pending);
      }
      if (operands.target(pc) >= 0) {
        jumpTargets.set(operands.target(pc));
        flow(after, operands.target(pc), pending);
      }
    }
  }

  /** A frame is needed by all that can raise an error or look at the stack, and then stays. */
  private void placeFrames() {
    for (int count = -1; count != framed.cardinality(); ) {
      count = framed.cardinality();
      for (int pc : reached()) {
        if (!exitsAt(pc) && (framed.get(pc) || way(pc) == Way.GENERIC || way(pc) == Way.CLOSURE)) {
          framed.set(pc, pc + (fallsThrough(pc) ? Op.WIDTH + 1 : 1));
          framed.set(operands.target(pc) < 0 ? pc : operands.target(pc));
        }
      }
    }
  }

  private void flow(byte[] arriving, int pc, BitSet pending) {
    byte[] known = forms[pc / Op.WIDTH];
    byte[] merged = new byte[arriving.length];
    for (int r : held(pc)) {
      merged[r] = Form.meet(arriving[r], known == null ? arriving[r] : known[r]);
    }
    if (!Arrays.equals(known, merged)) {
      forms[pc / Op.WIDTH] = merged;
      reached.set(pc);
      pending.set(pc);
    }
  }

  private static int[] members(BitSet set) {
    int[] members = new int[set.cardinality()];
    for (int i = 0, at = -1; i < members.length; i++) {
      at = set.nextSetBit(at + 1);
      members[i] = at;
    }
    return members;
  }

  /** These need no profile, so they are compiled even if they have never run. */
  private static boolean isTrivial(int op) {
    return switch (op) {
      case Op.MOVE,
          Op.NOT,
          Op.JUMP,
          Op.LOOP,
          Op.JUMP_IF,
          Op.JUMP_UNLESS,
          Op.FOR_LOOP,
          Op.RETURN,
          Op.RETURN_ONE ->
          true;
      default -> false;
    };
  }

  private static boolean hasOneForm(int op) {
    return switch (op) {
      case Op.GET_UPVALUE,
          Op.GET_UPVALUE_CELL,
          Op.SET_UPVALUE_CELL,
          Op.NEW_CELL,
          Op.GET_CELL,
          Op.SET_CELL,
          Op.NEW_TABLE,
          Op.SET_LIST,
          Op.SET_LIST_OPEN,
          Op.CLOSURE,
          Op.VARARGS,
          Op.RETURN_OPEN ->
          true;
      default -> false;
    };
  }
}
