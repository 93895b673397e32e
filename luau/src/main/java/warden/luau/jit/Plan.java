package warden.luau.jit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import warden.luau.bytecode.Op;

/**
 * Decides, for each instruction of a unit, which {@link Way} it is done, and in what form each
 * register is held before it. A register has two JVM locals, one for an object and one for a
 * double.
 */
final class Plan {
  /** Bits of a form. With neither of the first two, the unit does not hold the register. */
  static final byte OBJECT = 1;

  static final byte NUMBER = 2;
  static final byte BOTH = OBJECT | NUMBER;

  /** The open values are known to be exactly one. */
  static final byte SINGLE = 4;

  final Unit unit;
  final Operands operands;
  final Liveness liveness;
  final int[] code;

  /** The registers that an exit must hand over if they are live. A loop's frame has the others. */
  final BitSet changed = new BitSet();

  private final BitSet used = new BitSet();
  private final BitSet jumpTargets = new BitSet();
  private final TreeMap<Integer, byte[]> forms = new TreeMap<>();
  private final byte[] entry;

  Plan(Unit unit, Liveness liveness) {
    this.unit = unit;
    this.liveness = liveness;
    this.operands = new Operands(unit.bytecode());
    this.code = unit.bytecode().code();
    for (int pc = unit.spot().first; pc <= unit.spot().last; pc += Op.WIDTH) {
      changed.or(operands.writes(pc));
      used.or(operands.reads(pc));
    }
    changed.set(unit.isLoop() ? operands.open : 0, operands.open + 1);
    used.or(changed);
    entry = new byte[operands.open + 1];
    held(unit.spot().first).stream()
        .forEach(r -> entry[r] = unit.notNumbers().get(r) ? OBJECT : BOTH);
    solve();
  }

  byte[] entryForms() {
    return entry.clone();
  }

  /** The offsets that the code can reach, in order. At some of them it only exits. */
  Set<Integer> reached() {
    return forms.keySet();
  }

  byte[] formsBefore(int pc) {
    return Objects.requireNonNull(forms.get(pc));
  }

  /** The live registers that the unit holds. */
  BitSet held(int pc) {
    BitSet held = (BitSet) liveness.before(pc).clone();
    held.and(used);
    return held;
  }

  boolean isJumpTarget(int pc) {
    return jumpTargets.get(pc);
  }

  boolean exitsAt(int pc) {
    return !unit.covers(pc) || (unit.profile().way(pc) == Way.COLD && !isTrivial(code[pc]));
  }

  Way way(int pc) {
    Way way = unit.profile().way(pc);
    if (isTrivial(code[pc]) || hasOneForm(code[pc])) {
      return Way.PLAIN;
    }
    boolean unknownArity =
        code[pc] == Op.CALL_OPEN && (formsBefore(pc)[operands.open] & SINGLE) == 0;
    return way == Way.SHORTCUT && unknownArity && !((Shortcut) detail(pc)).takesRest()
        ? Way.GENERIC
        : way;
  }

  Object detail(int pc) {
    return Objects.requireNonNull(unit.profile().detail(pc));
  }

  /** Whether anything in it can raise an error or look at the stack. */
  boolean needsFrame() {
    return reached().stream()
        .anyMatch(pc -> !exitsAt(pc) && (way(pc) == Way.GENERIC || way(pc) == Way.CLOSURE));
  }

  /** The form of an instruction's result; of a call's, if it has one or leaves them open. */
  byte resultForm(int pc) {
    Way way = way(pc);
    byte guessed = unit.profile().gaveOnlyNumbers(pc) ? BOTH : OBJECT;
    return switch (code[pc]) {
      case Op.MOVE -> formOf(code[pc + 2], formsBefore(pc));
      case Op.GET_UPVALUE, Op.GET_UPVALUE_CELL, Op.GET_CELL -> guessed;
      case Op.GET_GLOBAL, Op.GET_FIELD, Op.GET_INDEX ->
          way == Way.VECTORS ? NUMBER : way == Way.GENERIC ? OBJECT : guessed;
      case Op.LENGTH, Op.FOR_PREPARE, Op.FOR_LOOP -> NUMBER;
      case Op.ADD,
          Op.SUBTRACT,
          Op.MULTIPLY,
          Op.DIVIDE,
          Op.FLOOR_DIVIDE,
          Op.MODULO,
          Op.POWER,
          Op.NEGATE ->
          way == Way.NUMBERS ? NUMBER : OBJECT;
      case Op.CALL, Op.CALL_OPEN -> callForm(pc, guessed);
      default -> OBJECT;
    };
  }

  /** The forms after an instruction, wherever it goes. */
  byte[] formsAfter(int pc) {
    byte[] after = formsBefore(pc).clone();
    byte form = resultForm(pc);
    operands.writes(pc).stream().forEach(r -> after[r] = form);
    if (code[pc] == Op.ITERATE_LOOP && way(pc) != Way.GENERIC) {
      int base = code[pc + 2];
      after[base + 2] = formsBefore(pc)[base + 2];
      after[base + 3] = way(pc) == Way.LIST_CURSOR ? NUMBER : OBJECT;
    }
    return after;
  }

  byte formOf(int operand, byte[] registers) {
    if (operand >= 0) {
      return (byte) (registers[operand] & BOTH);
    }
    return unit.prototype().constants()[~operand] instanceof Double ? BOTH : OBJECT;
  }

  private byte callForm(int pc, byte guessed) {
    int wanted = code[pc + 3];
    if (wanted != 1 && wanted != Op.OPEN) {
      return OBJECT;
    }
    byte form = guessed;
    boolean single = unit.profile().gaveOnlySingleValues(pc);
    if (way(pc) == Way.SHORTCUT) {
      Shortcut shortcut = (Shortcut) detail(pc);
      form = shortcut.method().getReturnType() == double.class ? NUMBER : OBJECT;
      single = shortcut.givesOneValue();
    }
    return wanted == Op.OPEN && single ? (byte) (form | SINGLE) : form;
  }

  private void solve() {
    TreeSet<Integer> pending = new TreeSet<>();
    flow(entry, unit.spot().first, pending);
    for (Integer next; (next = pending.pollFirst()) != null; ) {
      int pc = next;
      if (exitsAt(pc)) {
        continue;
      }
      byte[] after = formsAfter(pc);
      if (operands.fallsThrough(pc)) {
        flow(after, pc + Op.WIDTH, pending);
      }
      if (operands.target(pc) >= 0) {
        jumpTargets.set(operands.target(pc));
        flow(after, operands.target(pc), pending);
      }
    }
  }

  /** Where paths meet, a register keeps the forms that it has on all of them, or is an object. */
  private void flow(byte[] arriving, int pc, Set<Integer> pending) {
    byte[] known = forms.get(pc);
    byte[] merged = new byte[arriving.length];
    held(pc).stream()
        .forEach(
            r -> {
              int common = known == null ? arriving[r] : known[r] & arriving[r];
              merged[r] = (byte) ((common & BOTH) == 0 ? common | OBJECT : common);
            });
    if (!Arrays.equals(known, merged)) {
      forms.put(pc, merged);
      pending.add(pc);
    }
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
