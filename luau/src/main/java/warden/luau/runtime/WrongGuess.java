package warden.luau.runtime;

/**
 * Thrown by an operation that handles only a common case, before it has changed anything, when it
 * meets another. Compiled code catches it and lets the interpreter do the instruction.
 */
public final class WrongGuess extends RuntimeException {
  private static final long serialVersionUID = 1;

  WrongGuess() {
    super(null, null, false, false);
  }
}
