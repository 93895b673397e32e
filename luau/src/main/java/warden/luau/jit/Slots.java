package warden.luau.jit;

/** The JVM locals of generated code. A function's parameters arrive in the first registers' own. */
record Slots(int registers) {
  static final int THREAD = 0;
  static final int CLOSURE = 1;

  int object(int register) {
    return 2 + register;
  }

  int frame() {
    return object(registers);
  }

  int varargs() {
    return frame() + 1;
  }

  int scratch() {
    return frame() + 2;
  }

  int number(int register) {
    return frame() + 3 + 2 * register;
  }
}
