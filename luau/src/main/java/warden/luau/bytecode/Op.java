package warden.luau.bytecode;

/**
 * The instruction set. An instruction is an opcode and three operands, A, B and C.
 *
 * <p>Below, R(x) is a register, K(x) a constant and U(x) an upvalue. RK(x) is register x, or
 * constant ~x if x is negative. A jump's target is always A, an offset into the code. A call or
 * {@code ...} whose values are all wanted leaves them <em>open</em>, for the next instruction.
 */
public final class Op {
  public static final int WIDTH = 4;

  /** As a count of results: leave them open. */
  public static final int OPEN = -1;

  /** R(A) = RK(B) */
  public static final int MOVE = 0;

  /** R(A) = U(B) */
  public static final int GET_UPVALUE = 1;

  /** R(A) = the content of cell U(B) */
  public static final int GET_UPVALUE_CELL = 2;

  /** The content of cell U(A) = RK(B) */
  public static final int SET_UPVALUE_CELL = 3;

  /** R(A) = a new cell that holds R(A) */
  public static final int NEW_CELL = 4;

  /** R(A) = the content of cell R(B) */
  public static final int GET_CELL = 5;

  /** The content of cell R(A) = RK(B) */
  public static final int SET_CELL = 6;

  /** R(A) = the global K(B) */
  public static final int GET_GLOBAL = 7;

  /** The global K(B) = RK(C) */
  public static final int SET_GLOBAL = 8;

  /** R(A) = RK(B)[K(C)], where the key is a string */
  public static final int GET_FIELD = 9;

  /** RK(A)[K(B)] = RK(C), where the key is a string */
  public static final int SET_FIELD = 10;

  /** R(A) = RK(B)[RK(C)] */
  public static final int GET_INDEX = 11;

  /** RK(A)[RK(B)] = RK(C) */
  public static final int SET_INDEX = 12;

  /** R(A + 1) = RK(B); R(A) = its method K(C) */
  public static final int GET_METHOD = 13;

  // R(A) = RK(B) op RK(C)
  public static final int ADD = 14;
  public static final int SUBTRACT = 15;
  public static final int MULTIPLY = 16;
  public static final int DIVIDE = 17;
  public static final int FLOOR_DIVIDE = 18;
  public static final int MODULO = 19;
  public static final int POWER = 20;

  // R(A) = op RK(B)
  public static final int NEGATE = 21;
  public static final int NOT = 22;
  public static final int LENGTH = 23;

  /** R(A) = the concatenation of C registers from R(B) */
  public static final int CONCAT = 24;

  /** R(A) = the pieces K(C), with the registers from R(B) between them */
  public static final int INTERPOLATE = 25;

  /** Jumps forward. */
  public static final int JUMP = 26;

  /** Jumps back. Like the other loop instructions, it is a safe point. */
  public static final int LOOP = 27;

  // Jump forward, depending on RK(B).
  public static final int JUMP_IF = 28;
  public static final int JUMP_UNLESS = 29;

  // Jump forward, depending on RK(B) op RK(C).
  public static final int JUMP_IF_EQUAL = 30;
  public static final int JUMP_UNLESS_EQUAL = 31;
  public static final int JUMP_IF_LESS = 32;
  public static final int JUMP_UNLESS_LESS = 33;
  public static final int JUMP_IF_LESS_OR_EQUAL = 34;
  public static final int JUMP_UNLESS_LESS_OR_EQUAL = 35;

  /** R(A) = a table with B places in its array, and the keys K(C) unless C is negative */
  public static final int NEW_TABLE = 36;

  /** R(A)[C], R(A)[C + 1], ... = B registers from R(A + 1) */
  public static final int SET_LIST = 37;

  /** R(A)[C], R(A)[C + 1], ... = the open values */
  public static final int SET_LIST_OPEN = 38;

  /** R(A) = a closure of child B */
  public static final int CLOSURE = 39;

  /** C registers from R(A) = R(A)(B registers from R(A + 1)) */
  public static final int CALL = 40;

  /** Like {@link #CALL}, with the open values as further arguments. */
  public static final int CALL_OPEN = 41;

  /** C registers from R(A) = ... */
  public static final int VARARGS = 42;

  /** Returns RK(B). */
  public static final int RETURN_ONE = 43;

  /** Returns B registers from R(A). */
  public static final int RETURN = 44;

  /** Returns B registers from R(A), then the open values. */
  public static final int RETURN_OPEN = 45;

  /**
   * Starts a loop with index, limit, step and variable from R(B), or jumps past it. C is the step
   * if that is a small whole constant, and otherwise 0.
   */
  public static final int FOR_PREPARE = 46;

  /** Steps that loop, and jumps back unless it is over. C is the same. */
  public static final int FOR_LOOP = 47;

  /** Starts a loop with iterator, state and control from R(B), and jumps to its step. */
  public static final int ITERATE_PREPARE = 48;

  /** Steps that loop's C variables from R(B + 3), and jumps back unless it is over. */
  public static final int ITERATE_LOOP = 49;

  private Op() {}

  public static boolean returns(int op) {
    return op == RETURN || op == RETURN_ONE || op == RETURN_OPEN;
  }
}
