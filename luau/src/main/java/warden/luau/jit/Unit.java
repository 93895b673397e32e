package warden.luau.jit;

import java.util.BitSet;
import warden.luau.bytecode.Bytecode;
import warden.luau.bytecode.Op;
import warden.luau.interpreter.Interpreter;
import warden.luau.runtime.Prototype;

/**
 * What to compile: a function or a loop, and a snapshot of what is known of it.
 *
 * @param notNumbers the registers that may hold something other than a number at its entry
 * @param notWhole of a loop, those that may hold a number that is not one of {@code WholeNumbers}
 */
record Unit(
    Spot spot,
    Prototype prototype,
    Interpreter interpreter,
    Profile profile,
    BitSet notNumbers,
    BitSet notWhole) {
  Bytecode bytecode() {
    return prototype.bytecode();
  }

  boolean isLoop() {
    return spot.isLoop();
  }

  /** Whether compiled code does the instruction. A loop leaves returning to the interpreter. */
  boolean covers(int pc) {
    int op = bytecode().code()[pc];
    boolean returns = op == Op.RETURN || op == Op.RETURN_ONE || op == Op.RETURN_OPEN;
    return pc >= spot.first && pc <= spot.last && !(isLoop() && returns);
  }
}
