package warden.luau.jit;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.ConstantGlobal;
import warden.luau.runtime.KeyLayout;
import warden.luau.runtime.LuaTable;

/** What the code since the last jump target has checked already, and need not check again. */
final class Facts {
  private final @Nullable Class<?>[] types;
  private final @Nullable Object[] constants;
  private final @Nullable KeyLayout[] layouts;

  /** The layouts of new tables, for as long as nothing but a store into them has seen them. */
  private final @Nullable KeyLayout[] unseen;

  private @Nullable ConstantGlobal checkedGlobal;

  /** Of the instruction being compiled. It counts once the instruction's writes are forgotten. */
  private @Nullable Object constantResult;

  Facts(int registers) {
    types = new Class<?>[registers];
    constants = new Object[registers];
    layouts = new KeyLayout[registers];
    unseen = new KeyLayout[registers];
  }

  void forgetAll() {
    Arrays.fill(types, null);
    Arrays.fill(constants, null);
    Arrays.fill(unseen, null);
    forgetGlobals();
    forgetLayouts();
  }

  /** Before anything that can add a key to a table. */
  void forgetLayouts() {
    Arrays.fill(layouts, null);
  }

  /** Any effect may change what a global is. */
  void forgetGlobals() {
    checkedGlobal = null;
  }

  void afterInstruction(BitSet written, int target) {
    for (int r = written.nextSetBit(0); r >= 0; r = written.nextSetBit(r + 1)) {
      types[r] = null;
      layouts[r] = null;
      unseen[r] = null;
      constants[r] = r == target ? constantResult : null;
    }
    constantResult = null;
  }

  void noteNewTable(int register, KeyLayout layout) {
    types[register] = LuaTable.class;
    unseen[register] = layout;
  }

  void noteSeen(BitSet registers) {
    for (int r = registers.nextSetBit(0); r >= 0; r = registers.nextSetBit(r + 1)) {
      unseen[r] = null;
    }
  }

  @Nullable KeyLayout layoutIfUnseen(int operand) {
    return operand < 0 ? null : unseen[operand];
  }

  void resultIs(Object constant) {
    constantResult = constant;
  }

  @SuppressWarnings("ReferenceEquality") // Identity is what a guess checks.
  boolean holds(int operand, Object constant) {
    return operand >= 0 && constants[operand] == constant;
  }

  /** Whether this is news. */
  boolean learnType(int register, Class<?> type) {
    boolean isNew = types[register] != type;
    types[register] = type;
    return isNew;
  }

  /** Whether this is news. */
  boolean learnLayout(int register, KeyLayout layout) {
    boolean isNew = !layout.equals(layouts[register]);
    layouts[register] = layout;
    return isNew;
  }

  /** Whether it needs a check of its own. */
  boolean learnHolds(ConstantGlobal global) {
    boolean isNew = checkedGlobal == null || !checkedGlobal.holdsExactlyWith(global);
    checkedGlobal = global;
    return isNew;
  }
}
