package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/** Checks that throw {@link WrongGuess}. The JVM would not inline them as methods of that class. */
public final class Guess {
  /** For the hottest checks to throw themselves, which spares them a call. */
  @SuppressWarnings("StaticAssignmentOfThrowable") // It has no stack trace, nor any other state.
  static final WrongGuess WRONG = new WrongGuess();

  private Guess() {}

  public static void that(boolean holds) {
    if (!holds) {
      throw WRONG;
    }
  }

  @SuppressWarnings("ReferenceEquality") // Identity is the guess.
  public static void same(@Nullable Object actual, Object expected) {
    if (actual != expected) {
      throw WRONG;
    }
  }

  public static <T> T notNil(@Nullable T value) {
    if (value == null) {
      throw WRONG;
    }
    return value;
  }
}
