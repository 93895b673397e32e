package warden.luau.jit;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Op;
import warden.luau.interpreter.InterpretedFrame;
import warden.luau.runtime.LuaThread;

/**
 * A function as a row of pieces, each compiled for every place at which it is entered. That serves
 * for code that is too long for one JVM method, and for a bare coroutine, which is entered after
 * each yield.
 */
final class Pieces {
  private final HotSpots owner;
  private final Spot.Kind kind;
  private final int[] code;

  /** The offsets at which pieces start, and the end of the code. */
  private final BitSet cuts = new BitSet();

  private final @Nullable Spot[] byEntry;

  Pieces(HotSpots owner, Spot.Kind kind) {
    this.owner = owner;
    this.kind = kind;
    this.code = owner.prototype.bytecode().code();
    this.byEntry = new Spot[code.length / Op.WIDTH];
    cut(owner.jit.longestPiece);
  }

  /**
   * Runs the frame from {@code start}, where no values are open, for as long as there is compiled
   * code. Gives the offset at which the interpreter goes on.
   */
  int run(LuaThread thread, InterpretedFrame frame, int start, int heat) {
    int pc = start;
    while (!Op.returns(code[pc])) {
      Spot piece = enteredAt(pc);
      CompiledCode compiled = piece.code();
      if (compiled == null) {
        piece.warm(frame, heat);
        break;
      }
      pc = compiled.runPiece(thread, frame);
      if (piece.contains(pc)) {
        break;
      }
    }
    return pc;
  }

  private Spot enteredAt(int pc) {
    Spot piece = byEntry[pc / Op.WIDTH];
    if (piece == null) {
      piece =
          new Spot(owner, kind, pc, cuts.previousSetBit(pc), cuts.nextSetBit(pc + 1) - Op.WIDTH);
      byEntry[pc / Op.WIDTH] = piece;
    }
    return piece;
  }

  private void cut(int longest) {
    int[] costs = costsOfCuts();
    cuts.set(0);
    cuts.set(code.length);
    for (int start = 0; costs.length - start > longest; ) {
      int best = start + longest;
      for (int at = best; at > start + longest / 2; at--) {
        best = costs[at] < costs[best] ? at : best;
      }
      start = best;
      cuts.set(start * Op.WIDTH, costs[start] < Integer.MAX_VALUE);
    }
  }

  /** By instruction. A cut is best outside loops, and then where a jump leads. */
  private int[] costsOfCuts() {
    Operands operands = new Operands(owner.prototype.bytecode());
    int[] loopsOpened = new int[byEntry.length + 1];
    BitSet targets = new BitSet();
    for (int pc = 0; pc < code.length; pc += Op.WIDTH) {
      int target = operands.target(pc);
      if (target >= 0) {
        targets.set(target / Op.WIDTH);
      }
      if (target >= 0 && target <= pc) {
        loopsOpened[target / Op.WIDTH + 1]++;
        loopsOpened[pc / Op.WIDTH + 1]--;
      }
    }
    int[] costs = new int[byEntry.length];
    int depth = 0;
    boolean areValuesOpen = false;
    for (int at = 0; at < costs.length; at++) {
      depth += loopsOpened[at];
      costs[at] = areValuesOpen ? Integer.MAX_VALUE : 2 * depth + (targets.get(at) ? 0 : 1);
      areValuesOpen &= !operands.reads(at * Op.WIDTH).get(operands.open);
      areValuesOpen |= operands.writes(at * Op.WIDTH).get(operands.open);
    }
    return costs;
  }
}
