package warden.luau.jit;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.ConstantGlobal;

/** What the code since the last jump target has checked already, and need not check again. */
final class Facts {
  private final @Nullable Class<?>[] types;
  private final @Nullable Object[] constants;
  private @Nullable ConstantGlobal checkedGlobal;

  /** Of the instruction being compiled. It counts once the instruction's writes are forgotten. */
  private @Nullable Object constantResult;

  Facts(int registers) {
    types = new Class<?>[registers];
    constants = new Object[registers];
  }

  void forgetAll() {
    Arrays.fill(types, null);
    Arrays.fill(constants, null);
    forgetGlobals();
  }

  /** Any effect may change what a global is. */
  void forgetGlobals() {
    checkedGlobal = null;
  }

  void afterInstruction(BitSet written, int target) {
    for (int r = written.nextSetBit(0); r >= 0; r = written.nextSetBit(r + 1)) {
      types[r] = null;
      constants[r] = r == target ? constantResult : null;
    }
    constantResult = null;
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

  /** Whether it needs a check of its own. */
  boolean learnHolds(ConstantGlobal global) {
    boolean isNew = checkedGlobal == null || !checkedGlobal.holdsExactlyWith(global);
    checkedGlobal = global;
    return isNew;
  }
}
