package warden.luau.jit;

import warden.luau.bytecode.Bytecode;
import warden.luau.bytecode.Op;
import warden.luau.interpreter.Interpreter;
import warden.luau.runtime.Prototype;

/**
 * What to compile: a spot, and a snapshot of what is known of it.
 *
 * @param entryForms the {@link Form} to guess for each register that has a value at its entry
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Unit(
    Spot spot, Prototype prototype, Interpreter interpreter, Profile profile, byte[] entryForms) {
  Bytecode bytecode() {
    return prototype.bytecode();
  }

  boolean runsOnFrame() {
    return spot.runsOnFrame();
  }

  boolean isBare() {
    return spot.kind == Spot.Kind.BARE_PIECE;
  }

  /** Whether compiled code does the instruction, and does not leave it to the interpreter. */
  boolean covers(int pc) {
    return spot.contains(pc)
        && !(runsOnFrame() && Op.returns(bytecode().code()[pc]))
        && !(isBare() && (profile.way(pc) == Way.YIELD || profile.way(pc) == Way.CLOSURE));
  }
}
