package warden.luau.jit;

import java.lang.classfile.CodeBuilder;

/**
 * The JVM locals of generated code. Each is made at its first use, since the JVM's compilers pay
 * for every local at every place that can throw.
 */
final class Slots {
  static final int THREAD = 0;
  static final int CLOSURE = 1;

  /** Of a loop: how many more it may run. */
  static final int ROUNDS = 3;

  /** A function's parameters and then its {@code ...}, or a loop's frame and rounds. */
  private static final int FIRST_ARGUMENT = 2;

  private final int[] objects;
  private final int[] numbers;
  private final int[] wholes;
  private final int frame;
  private final int varargs;
  private int scratch;
  private int position;
  private int next = FIRST_ARGUMENT;

  Slots(Unit unit, int registers) {
    objects = new int[registers];
    numbers = new int[registers];
    wholes = new int[registers];
    if (unit.runsOnFrame()) {
      frame = next;
      varargs = ROUNDS + 1;
      next = varargs + 1;
    } else {
      for (int i = 0; i < unit.bytecode().parameters(); i++) {
        objects[i] = next++;
      }
      varargs = next++;
      frame = next++;
    }
  }

  int object(int register) {
    return slot(objects, register, 1);
  }

  int number(int register) {
    return slot(numbers, register, 2);
  }

  int whole(int register) {
    return slot(wholes, register, 2);
  }

  /** Pushes as a double a register that has a {@link Form#NUMBER}. */
  void loadNumber(CodeBuilder code, int register, byte form) {
    if (Form.has(form, Form.WHOLE)) {
      code.lload(whole(register)).l2d();
    } else {
      code.dload(number(register));
    }
  }

  int frame() {
    return frame;
  }

  int varargs() {
    return varargs;
  }

  int scratch() {
    if (scratch == 0) {
      scratch = next++;
    }
    return scratch;
  }

  /** An int, for a step through a table. */
  int position() {
    if (position == 0) {
      position = next++;
    }
    return position;
  }

  private int slot(int[] made, int register, int width) {
    if (made[register] == 0) {
      made[register] = next;
      next += width;
    }
    return made[register];
  }
}
