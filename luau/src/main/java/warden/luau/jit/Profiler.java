package warden.luau.jit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Op;
import warden.luau.interpreter.InterpretedFrame;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Closure;
import warden.luau.runtime.ConstantGlobal;
import warden.luau.runtime.GuessedAccess;
import warden.luau.runtime.Indexing;
import warden.luau.runtime.KeyLayout;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.PlainAccess;
import warden.luau.runtime.Prototype;
import warden.luau.runtime.Results;
import warden.luau.runtime.Text;
import warden.luau.runtime.Walk;
import warden.luau.runtime.WrongGuess;

/**
 * Looks at an instruction's operands before it runs, and at its result after. It changes nothing.
 */
final class Profiler {
  /** The details of {@link Way#VECTORS} in arithmetic. */
  enum Scalar {
    NEITHER,
    LEFT,
    RIGHT
  }

  private final Profile profile;
  private final int[] code;
  private final @Nullable Object[] constants;

  Profiler(Profile profile, Prototype prototype) {
    this.profile = profile;
    this.code = prototype.bytecode().code();
    this.constants = prototype.constants();
  }

  void observe(LuaThread thread, InterpretedFrame frame, int pc, @Nullable Object open) {
    if (frame.pc + Op.WIDTH == pc) {
      observeResult(frame, frame.pc, open);
    } else if (code[frame.pc] == Op.ITERATE_LOOP
        && code[frame.pc + 1] == pc
        && code[frame.pc + 3] > 1) {
      profile.noteResult(frame.pc, frame.registers[code[frame.pc + 2] + 4]);
    }
    if (profile.way(pc) == Way.GENERIC) {
      return;
    }
    int a = code[pc + 1];
    int b = code[pc + 2];
    int c = code[pc + 3];
    @Nullable Object[] r = frame.registers;
    switch (code[pc]) {
      case Op.GET_GLOBAL -> global(thread, frame.closure, pc, name(b));
      case Op.SET_GLOBAL -> setField(pc, frame.closure.globals(), name(b));
      case Op.GET_FIELD, Op.GET_METHOD -> getField(thread, pc, rk(r, b), name(c));
      case Op.SET_FIELD -> setField(pc, rk(r, a), name(b));
      case Op.GET_INDEX -> getIndex(pc, rk(r, b), rk(r, c));
      case Op.SET_INDEX -> setIndex(pc, rk(r, a), rk(r, b), rk(r, c));
      case Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE, Op.FLOOR_DIVIDE, Op.MODULO, Op.POWER ->
          arithmetic(pc, rk(r, b), rk(r, c));
      case Op.NEGATE -> arithmetic(pc, rk(r, b), rk(r, b));
      case Op.LENGTH ->
          noteIf(
              pc,
              Way.PLAIN,
              rk(r, b) instanceof LuaString
                  || (rk(r, b) instanceof LuaTable table
                      && Metamethod.LEN.in(table.metatable()) == null));
      case Op.CONCAT -> noteIf(pc, Way.PLAIN, areTexts(r, b, c));
      case Op.INTERPOLATE -> profile.note(pc, Way.GENERIC, null);
      case Op.JUMP_IF_EQUAL, Op.JUMP_UNLESS_EQUAL ->
          noteIf(
              pc,
              areNumbers(rk(r, b), rk(r, c)) ? Way.NUMBERS : Way.PLAIN,
              PlainAccess.canCompare(rk(r, b)));
      case Op.JUMP_IF_LESS,
          Op.JUMP_UNLESS_LESS,
          Op.JUMP_IF_LESS_OR_EQUAL,
          Op.JUMP_UNLESS_LESS_OR_EQUAL ->
          order(pc, rk(r, b), rk(r, c));
      case Op.CALL, Op.CALL_OPEN -> call(pc, r, open);
      case Op.FOR_PREPARE -> {
        noteIf(pc, Way.NUMBERS, areNumbers(r[b], r[b + 1]) && r[b + 2] instanceof Double);
        profile.noteWholeness(pc, r[b]);
      }
      case Op.ITERATE_PREPARE -> noteIf(pc, Way.PLAIN, Walk.of(r[b], r[b + 1], r[b + 2]) != null);
      case Op.ITERATE_LOOP -> profile.note(pc, wayOfWalk(r[b], r[b + 1]), null);
      default -> profile.note(pc, Way.PLAIN, null);
    }
  }

  private void observeResult(InterpretedFrame frame, int pc, @Nullable Object open) {
    int target = code[pc + 1];
    switch (code[pc]) {
      case Op.GET_UPVALUE,
          Op.GET_UPVALUE_CELL,
          Op.GET_CELL,
          Op.GET_GLOBAL,
          Op.GET_FIELD,
          Op.GET_INDEX ->
          profile.noteResult(pc, frame.registers[target]);
      case Op.ADD, Op.SUBTRACT, Op.MULTIPLY -> profile.noteWholeness(pc, frame.registers[target]);
      case Op.CALL, Op.CALL_OPEN ->
          profile.noteResult(pc, code[pc + 3] == Op.OPEN ? open : frame.registers[target]);
      default -> {}
    }
  }

  private void global(LuaThread thread, Closure closure, int pc, LuaString name) {
    if (profile.detail(pc) instanceof ConstantGlobal known && known.holdsFor(closure)) {
      return;
    }
    boolean first = profile.way(pc) == Way.COLD;
    // Another global may have ended the watch on all of them.
    boolean lapsed =
        profile.detail(pc) instanceof ConstantGlobal known && known.isOf(closure.globals());
    ConstantGlobal constant =
        first || lapsed ? ConstantGlobal.find(thread.heap(), closure.globals(), name) : null;
    if (constant != null) {
      profile.replace(pc, Way.CONSTANT, constant);
    } else {
      getField(thread, pc, closure.globals(), name);
    }
  }

  private void getField(LuaThread thread, int pc, @Nullable Object object, LuaString key) {
    if (object instanceof LuaTable table) {
      if (profile.detail(pc) instanceof FrozenField known && known.table().equals(table)) {
        return;
      }
      Object own = table.get(key);
      if (own != null
          && table.isFrozen()
          && !table.isWeak()
          && own instanceof Builtin
          && code[pc] == Op.GET_FIELD) {
        profile.note(pc, Way.CONSTANT, new FrozenField(table, own));
      } else if (own != null && GuessedAccess.slotOf(table, key) >= 0) {
        noteSlot(pc, Way.SLOT, GuessedAccess.slotOf(table, key), table);
      } else if (own == null
          && Metamethod.INDEX.in(table.metatable()) instanceof LuaTable parent
          && GuessedAccess.slotOf(parent, key) >= 0
          && parent.get(key) != null) {
        boolean hasNoPlaceForIt = GuessedAccess.lacksSlot(table, key);
        noteSlot(
            pc,
            Way.INHERITED_SLOT,
            GuessedAccess.slotOf(parent, key),
            hasNoPlaceForIt ? table : null);
      } else {
        noteIf(pc, Way.PLAIN, isPlainRead(table, key));
      }
    } else if (object instanceof LuaVector vector) {
      noteIf(pc, Way.VECTORS, code[pc] == Op.GET_FIELD && Indexing.component(vector, key) != null);
    } else {
      Object method =
          object instanceof LuaString ? frozenMember(thread.vm().metatableOf(object), key) : null;
      profile.note(pc, method == null ? Way.GENERIC : Way.STRINGS, method);
    }
  }

  private void setField(int pc, @Nullable Object object, LuaString key) {
    if (!(object instanceof LuaTable table && PlainAccess.canSet(table, key))) {
      profile.note(pc, Way.GENERIC, null);
    } else if (GuessedAccess.canOverwrite(table, key)) {
      noteSlot(pc, Way.SLOT, GuessedAccess.slotOf(table, key), table);
    } else {
      profile.note(pc, Way.PLAIN, null);
    }
  }

  /** Without {@code table}, its layout does not say enough. */
  private void noteSlot(int pc, Way way, int slot, @Nullable LuaTable table) {
    KeyLayout layout = table == null ? null : GuessedAccess.layoutOf(table);
    if (profile.way(pc) == way
        && profile.detail(pc) instanceof KnownSlot known
        && known.slot() == slot) {
      if (known.layout() != null && !known.layout().equals(layout)) {
        profile.replace(pc, way, new KnownSlot(slot, null));
      }
    } else {
      boolean isConstant =
          profile.way(pc) == Way.COLD && layout != null && GuessedAccess.isConstant(layout);
      profile.note(pc, way, new KnownSlot(slot, isConstant ? layout : null));
    }
  }

  private void getIndex(int pc, @Nullable Object object, @Nullable Object key) {
    if (object instanceof LuaTable table) {
      noteIf(
          pc,
          isInArray(table, key) && table.get(key) != null ? wayOfElement(table) : Way.PLAIN,
          isPlainRead(table, key));
    } else {
      profile.note(pc, Way.GENERIC, null);
    }
  }

  private void setIndex(
      int pc, @Nullable Object object, @Nullable Object key, @Nullable Object value) {
    if (object instanceof LuaTable table) {
      boolean element =
          isInArray(table, key) && (table.metatable() == null || table.get(key) != null);
      boolean fits = value instanceof Double || !GuessedAccess.isUnboxed(table);
      profile.noteResult(pc, value);
      noteIf(pc, element && fits ? wayOfElement(table) : Way.PLAIN, PlainAccess.canSet(table, key));
    } else {
      profile.note(pc, Way.GENERIC, null);
    }
  }

  private void arithmetic(int pc, @Nullable Object x, @Nullable Object y) {
    int op = code[pc];
    boolean scales = op == Op.MULTIPLY || op == Op.DIVIDE || op == Op.FLOOR_DIVIDE;
    if (x instanceof LuaVector && y instanceof LuaVector && op != Op.MODULO && op != Op.POWER) {
      profile.note(pc, Way.VECTORS, Scalar.NEITHER);
    } else if (scales && x instanceof Double && y instanceof LuaVector) {
      profile.note(pc, Way.VECTORS, Scalar.LEFT);
    } else if (scales && x instanceof LuaVector && y instanceof Double) {
      profile.note(pc, Way.VECTORS, Scalar.RIGHT);
    } else {
      noteIf(pc, Way.NUMBERS, areNumbers(x, y));
    }
  }

  private void order(int pc, @Nullable Object x, @Nullable Object y) {
    boolean strings = x instanceof LuaString && y instanceof LuaString;
    noteIf(pc, strings ? Way.STRINGS : Way.NUMBERS, strings || areNumbers(x, y));
  }

  private void call(int pc, @Nullable Object[] registers, @Nullable Object open) {
    int first = code[pc + 1] + 1;
    int count = code[pc + 2];
    if (!(registers[first - 1] instanceof Builtin builtin)) {
      noteIf(pc, Way.CLOSURE, registers[first - 1] instanceof Closure);
      return;
    }
    if (builtin.onlyYields()) {
      profile.note(pc, Way.YIELD, null);
      return;
    }
    boolean wantsOne = code[pc + 3] == 1;
    Shortcut.Site site =
        code[pc] == Op.CALL
            ? new Shortcut.Site(Results.slice(registers, first, count), -1, wantsOne)
            : new Shortcut.Site(Results.join(registers, first, count, open), count, wantsOne);
    if (!(profile.detail(pc) instanceof Shortcut known && known.serves(builtin, site))) {
      Shortcut shortcut = Shortcut.find(builtin, site);
      profile.note(pc, shortcut == null ? Way.GENERIC : Way.SHORTCUT, shortcut);
    }
  }

  private static Way wayOfWalk(@Nullable Object iterator, @Nullable Object state) {
    if (!(iterator instanceof Walk walk && state instanceof LuaTable table) || table.isWeak()) {
      return Way.GENERIC;
    }
    if (walk == Walk.LIST) {
      return Way.LIST_WALK;
    }
    return Walk.isArrayAlone(table) ? Way.ARRAY_WALK : Way.TABLE_WALK;
  }

  private static Way wayOfElement(LuaTable table) {
    return GuessedAccess.isUnboxed(table) ? Way.UNBOXED_ELEMENT : Way.ELEMENT;
  }

  private void noteIf(int pc, Way way, boolean serves) {
    profile.note(pc, serves ? way : Way.GENERIC, null);
  }

  private static boolean isPlainRead(LuaTable table, @Nullable Object key) {
    try {
      PlainAccess.get(table, key);
      return true;
    } catch (WrongGuess needsMore) {
      return false;
    }
  }

  private static @Nullable Object frozenMember(@Nullable LuaTable metatable, LuaString key) {
    return metatable != null
            && metatable.isFrozen()
            && Metamethod.INDEX.in(metatable) instanceof LuaTable members
            && members.isFrozen()
        ? members.get(key)
        : null;
  }

  private static boolean isInArray(LuaTable table, @Nullable Object key) {
    return key instanceof Double index
        && index >= 1
        && index <= table.arraySize()
        && index == index.intValue();
  }

  private static boolean areNumbers(@Nullable Object x, @Nullable Object y) {
    return x instanceof Double && y instanceof Double;
  }

  private static boolean areTexts(@Nullable Object[] values, int start, int count) {
    for (int i = start; i < start + count; i++) {
      if (!Text.isText(values[i])) {
        return false;
      }
    }
    return true;
  }

  private @Nullable Object rk(@Nullable Object[] registers, int operand) {
    return operand >= 0 ? registers[operand] : constants[~operand];
  }

  private LuaString name(int index) {
    return (LuaString) Objects.requireNonNull(constants[index]);
  }
}
