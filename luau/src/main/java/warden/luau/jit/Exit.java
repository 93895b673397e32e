package warden.luau.jit;

/**
 * A place where compiled code hands over to the interpreter.
 *
 * @param pc where the interpreter goes on
 * @param end the offset after the last instruction that a wrong guess may have been about
 * @param registers those that it hands over, highest first; the one past the last is the open
 *     values
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Exit(Kind kind, int pc, int end, int[] registers) {
  enum Kind {
    /** A register was not the number that it used to be, and nothing has run. */
    WRONG_ENTRY,
    WRONG_GUESS,
    /** The call at {@code pc} is done, and its results are the open values. */
    WRONG_RESULT,
    COLD,
    /** What comes next is the interpreter's to do. */
    PLANNED,
    /** The call needs a new stack segment, and nothing has run. */
    STACK_BOUNDARY
  }
}
