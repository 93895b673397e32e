package warden.luau.jit;

import java.util.BitSet;
import warden.luau.bytecode.Bytecode;
import warden.luau.bytecode.Constant;
import warden.luau.bytecode.Op;

/** Which registers each instruction reads and writes, and where it can go next. */
final class Operands {
  /** The open values count as one more register. */
  final int open;

  private final Bytecode function;
  private final int[] code;

  Operands(Bytecode function) {
    this.function = function;
    this.code = function.code();
    this.open = function.registers();
  }

  /** The offset that an instruction can jump to, or -1. */
  int target(int pc) {
    int op = code[pc];
    boolean jumps = (op >= Op.JUMP && op <= Op.JUMP_UNLESS_LESS_OR_EQUAL) || op >= Op.FOR_PREPARE;
    return jumps ? code[pc + 1] : -1;
  }

  boolean fallsThrough(int pc) {
    return switch (code[pc]) {
      case Op.JUMP, Op.LOOP, Op.ITERATE_PREPARE, Op.RETURN, Op.RETURN_ONE, Op.RETURN_OPEN -> false;
      default -> true;
    };
  }

  BitSet reads(int pc) {
    int a = code[pc + 1];
    int b = code[pc + 2];
    int c = code[pc + 3];
    BitSet read = new BitSet();
    switch (code[pc]) {
      case Op.GET_UPVALUE,
          Op.GET_UPVALUE_CELL,
          Op.GET_GLOBAL,
          Op.JUMP,
          Op.LOOP,
          Op.NEW_TABLE,
          Op.VARARGS -> {}
      case Op.MOVE,
          Op.SET_UPVALUE_CELL,
          Op.GET_CELL,
          Op.GET_FIELD,
          Op.GET_METHOD,
          Op.NEGATE,
          Op.NOT,
          Op.LENGTH,
          Op.JUMP_IF,
          Op.JUMP_UNLESS,
          Op.RETURN_ONE ->
          add(read, b);
      case Op.NEW_CELL -> add(read, a);
      case Op.SET_CELL -> add(read, a, b);
      case Op.SET_GLOBAL -> add(read, c);
      case Op.SET_FIELD -> add(read, a, c);
      case Op.SET_INDEX -> add(read, a, b, c);
      case Op.CONCAT -> read.set(b, b + c);
      case Op.INTERPOLATE -> read.set(b, b + interpolated(pc));
      case Op.SET_LIST, Op.CALL -> read.set(a, a + b + 1);
      case Op.SET_LIST_OPEN -> add(read, a, open);
      case Op.CALL_OPEN -> {
        read.set(a, a + b + 1);
        read.set(open);
      }
      case Op.CLOSURE -> {
        Bytecode child = function.children().get(b);
        for (int i = 0; i < child.captures().length; i++) {
          add(read, i == child.selfCapture() ? -1 : child.captures()[i]);
        }
      }
      case Op.RETURN -> read.set(a, a + b);
      case Op.RETURN_OPEN -> {
        read.set(a, a + b);
        read.set(open);
      }
      case Op.FOR_PREPARE, Op.FOR_LOOP, Op.ITERATE_PREPARE, Op.ITERATE_LOOP -> read.set(b, b + 3);
      default -> add(read, b, c);
    }
    return read;
  }

  BitSet writes(int pc) {
    int op = code[pc];
    int a = code[pc + 1];
    int b = code[pc + 2];
    int c = code[pc + 3];
    BitSet written = new BitSet();
    switch (op) {
      case Op.SET_UPVALUE_CELL,
          Op.SET_CELL,
          Op.SET_GLOBAL,
          Op.SET_FIELD,
          Op.SET_INDEX,
          Op.SET_LIST,
          Op.SET_LIST_OPEN,
          Op.RETURN,
          Op.RETURN_ONE,
          Op.RETURN_OPEN -> {}
      case Op.GET_METHOD -> written.set(a, a + 2);
      case Op.CALL, Op.CALL_OPEN, Op.VARARGS ->
          written.set(c == Op.OPEN ? open : a, c == Op.OPEN ? open + 1 : a + c);
      case Op.FOR_PREPARE -> written.set(b, b + 4);
      case Op.FOR_LOOP -> add(written, b, b + 3);
      case Op.ITERATE_PREPARE -> written.set(b, b + 3);
      case Op.ITERATE_LOOP -> written.set(b + 2, b + 3 + c);
      default -> add(written, target(pc) < 0 ? a : -1);
    }
    return written;
  }

  /** How many values an {@link Op#INTERPOLATE} takes. */
  int interpolated(int pc) {
    return ((Constant.Pieces) function.constants().get(code[pc + 3])).texts().size() - 1;
  }

  private static void add(BitSet set, int... operands) {
    for (int operand : operands) {
      if (operand >= 0) {
        set.set(operand);
      }
    }
  }
}
