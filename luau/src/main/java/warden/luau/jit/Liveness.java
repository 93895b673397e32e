package warden.luau.jit;

import java.util.Arrays;
import java.util.BitSet;
import warden.luau.bytecode.Bytecode;
import warden.luau.bytecode.Op;

/** Which registers are still to be read, before each instruction of a function. */
final class Liveness {
  private final BitSet[] live;

  Liveness(Bytecode function) {
    Operands operands = new Operands(function);
    live = new BitSet[function.code().length / Op.WIDTH];
    Arrays.setAll(live, _ -> new BitSet());
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int pc = function.code().length - Op.WIDTH; pc >= 0; pc -= Op.WIDTH) {
        BitSet needed = new BitSet();
        if (operands.fallsThrough(pc)) {
          needed.or(before(pc + Op.WIDTH));
        }
        if (operands.target(pc) >= 0) {
          needed.or(before(operands.target(pc)));
        }
        needed.andNot(operands.writes(pc));
        needed.or(operands.reads(pc));
        changed |= !needed.equals(before(pc));
        live[pc / Op.WIDTH] = needed;
      }
    }
  }

  /** The caller must not change it. */
  BitSet before(int pc) {
    return live[pc / Op.WIDTH];
  }
}
