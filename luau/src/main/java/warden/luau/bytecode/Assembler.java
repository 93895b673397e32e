package warden.luau.bytecode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import warden.luau.syntax.Lines;
import warden.luau.syntax.Span;

/**
 * Collects one function's instructions and constants.
 *
 * <p>An instruction gets the line that was set last. So, as in the reference, an operator that
 * spans lines fails on the line of the last operand that needed an instruction of its own.
 */
final class Assembler {
  /** A place in the code that forward jumps can name before it is known. */
  static final class Label {
    /** The latest jump to here. Until {@link #place}, each jump's target is the one before it. */
    private int lastJump = -1;
  }

  private static final int INSTRUCTIONS_BETWEEN_SAFE_POINTS = 512;

  private final Lines sourceLines;
  private final Runnable safePoint;
  private final List<Constant> constants = new ArrayList<>();
  private final Map<Object, Integer> constantIndices = new HashMap<>();
  private int[] code = new int[16 * Op.WIDTH];
  private int[] lines = new int[16];
  private int count;
  private int line;

  Assembler(Lines sourceLines, Runnable safePoint) {
    this.sourceLines = sourceLines;
    this.safePoint = safePoint;
  }

  /** The offset of the next instruction. */
  int here() {
    return count * Op.WIDTH;
  }

  void setLineAt(int offset) {
    line = sourceLines.at(offset);
  }

  void setLine(Span where) {
    setLineAt(where.start());
  }

  void move(int target, int operand) {
    if (target != operand) {
      emit(Op.MOVE, target, operand, 0);
    }
  }

  void emit(int op, int a, int b, int c) {
    if (count == lines.length) {
      lines = Arrays.copyOf(lines, count * 2);
      code = Arrays.copyOf(code, count * 2 * Op.WIDTH);
    }
    int at = here();
    code[at] = op;
    code[at + 1] = a;
    code[at + 2] = b;
    code[at + 3] = c;
    lines[count++] = line;
    if (count % INSTRUCTIONS_BETWEEN_SAFE_POINTS == 0) {
      safePoint.run();
    }
  }

  void jump(int op, Label target, int b, int c) {
    int at = here();
    emit(op, target.lastJump, b, c);
    target.lastJump = at;
  }

  void jump(Label target) {
    jump(Op.JUMP, target, 0, 0);
  }

  void place(Label label) {
    for (int jump = label.lastJump; jump >= 0; ) {
      int earlier = code[jump + 1];
      code[jump + 1] = here();
      jump = earlier;
    }
  }

  int constant(Constant constant) {
    // Strings and doubles are comparable, which keeps a map of colliding keys fast.
    Object key;
    if (constant instanceof Constant.Str text) {
      key = text.bytes();
    } else if (constant instanceof Constant.Num number) {
      key = number.value();
    } else if (constant instanceof Constant.Bool flag) {
      key = flag.value();
    } else if (constant instanceof Constant.Nil) {
      key = Constant.Nil.class;
    } else {
      constants.add(constant);
      return constants.size() - 1;
    }
    Integer known = constantIndices.putIfAbsent(key, constants.size());
    if (known != null) {
      return known;
    }
    constants.add(constant);
    return constants.size() - 1;
  }

  int name(String bytes) {
    return constant(new Constant.Str(bytes));
  }

  /** The constant as an RK operand. */
  int operand(Constant constant) {
    return ~constant(constant);
  }

  /** Whether an RK operand is a string constant. */
  boolean isString(int operand) {
    return operand < 0 && constants.get(~operand) instanceof Constant.Str;
  }

  int[] code() {
    return Arrays.copyOf(code, here());
  }

  int[] lines() {
    return Arrays.copyOf(lines, count);
  }

  List<Constant> constants() {
    return constants;
  }
}
