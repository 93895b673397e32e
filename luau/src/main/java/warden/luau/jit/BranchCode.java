package warden.luau.jit;

import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import warden.luau.bytecode.Op;
import warden.luau.runtime.Comparison;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.PlainAccess;
import warden.luau.runtime.Values;

/** The code for jumps and comparisons. */
final class BranchCode {
  private BranchCode() {}

  static void emit(Emitter e) {
    switch (e.op) {
      case Op.JUMP -> e.jump();
      case Op.JUMP_IF, Op.JUMP_UNLESS -> truth(e, e.op == Op.JUMP_IF);
      case Op.JUMP_IF_EQUAL, Op.JUMP_UNLESS_EQUAL -> equal(e, e.op == Op.JUMP_IF_EQUAL);
      case Op.JUMP_IF_LESS, Op.JUMP_UNLESS_LESS ->
          order(e, e.op == Op.JUMP_IF_LESS, "less", Opcode.IFLT, Opcode.IFGE);
      default ->
          order(e, e.op == Op.JUMP_IF_LESS_OR_EQUAL, "lessOrEqual", Opcode.IFLE, Opcode.IFGT);
    }
  }

  /** {@link Values#isTruthy} in place, so that the JVM profiles each test by itself. */
  private static void truth(Emitter e, boolean wanted) {
    Label isNil = e.code.newLabel();
    e.object(e.b);
    if (wanted) {
      e.code.ifnull(isNil);
    } else {
      e.branch(Opcode.IFNULL, Opcode.IFNONNULL);
    }
    e.object(e.b);
    e.jvm.constant(false);
    branch(e, wanted, Opcode.IF_ACMPNE, Opcode.IF_ACMPEQ);
    e.code.labelBinding(isNil);
  }

  /** Leaves -1, 0 or 1. NaN counts as greater, so that no test but inequality holds for it. */
  private static void compareNumbers(Emitter e) {
    if (e.isWhole(e.b) && e.isWhole(e.c)) {
      e.whole(e.b);
      e.whole(e.c);
      e.code.lcmp();
    } else {
      e.number(e.b);
      e.number(e.c);
      e.code.dcmpg();
    }
  }

  private static void equal(Emitter e, boolean wanted) {
    int literal = e.c < 0 ? e.c : e.b;
    int other = e.c < 0 ? e.b : e.c;
    Object value = literal < 0 ? e.constantAt(~literal) : 0.0;
    if (value == null || value instanceof Boolean) {
      e.object(other);
      e.object(literal);
      branch(e, wanted, Opcode.IF_ACMPEQ, Opcode.IF_ACMPNE);
    } else if (e.way() == Way.NUMBERS || (e.isNumber(e.b) && e.isNumber(e.c))) {
      compareNumbers(e);
      branch(e, wanted, Opcode.IFEQ, Opcode.IFNE);
    } else if (value instanceof LuaString) {
      e.object(literal);
      e.object(other);
      e.jvm.call(LuaString.class, "equals");
      e.branchIf(wanted);
    } else if (e.way() == Way.PLAIN) {
      e.guess();
      e.object(e.b);
      e.object(e.c);
      e.jvm.call(PlainAccess.class, "equal");
      e.branchIf(wanted);
    } else {
      generic(e, wanted, "equal");
    }
  }

  private static void order(Emitter e, boolean wanted, String name, Opcode holds, Opcode fails) {
    if (e.way() == Way.GENERIC) {
      generic(e, wanted, name);
      return;
    }
    if (e.way() == Way.NUMBERS) {
      compareNumbers(e);
    } else {
      e.typed(e.b, LuaString.class);
      e.typed(e.c, LuaString.class);
      e.jvm.call(LuaString.class, "compareTo");
    }
    branch(e, wanted, holds, fails);
  }

  private static void generic(Emitter e, boolean wanted, String name) {
    e.beginGeneric();
    e.thread();
    e.object(e.b);
    e.object(e.c);
    e.jvm.call(Comparison.class, name);
    e.branchIf(wanted);
  }

  private static void branch(Emitter e, boolean wanted, Opcode holds, Opcode fails) {
    e.branch(wanted ? holds : fails, wanted ? fails : holds);
  }
}
