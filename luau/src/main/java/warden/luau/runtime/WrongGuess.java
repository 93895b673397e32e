package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Thrown by an operation that handles only a common case, before it has changed anything, when it
 * meets another. Compiled code catches it and lets the interpreter do the instruction.
 */
public final class WrongGuess extends RuntimeException {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("StaticAssignmentOfThrowable") // It has no stack trace, nor any other state.
  private static final WrongGuess INSTANCE = new WrongGuess();

  private WrongGuess() {
    super(null, null, false, false);
  }

  public static void unless(boolean guessedRight) {
    if (!guessedRight) {
      throw INSTANCE;
    }
  }

  @SuppressWarnings("ReferenceEquality") // Identity is the guess.
  public static void unlessSame(@Nullable Object actual, Object expected) {
    unless(actual == expected);
  }

  public static <T> T ifNil(@Nullable T value) {
    if (value == null) {
      throw INSTANCE;
    }
    return value;
  }
}
