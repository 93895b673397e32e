package warden.luau.jit;

import warden.luau.bytecode.NumberOps;
import warden.luau.bytecode.Op;
import warden.luau.runtime.Arithmetic;
import warden.luau.runtime.Indexing;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.PlainAccess;
import warden.luau.runtime.Text;
import warden.luau.runtime.Values;
import warden.luau.runtime.VectorOps;
import warden.luau.runtime.WholeNumbers;

/** The code for operators that give a value. */
final class OperatorCode {
  private OperatorCode() {}

  static void emit(Emitter e) {
    switch (e.op) {
      case Op.NOT -> {
        e.object(e.b);
        e.jvm.call(Values.class, "isTruthy");
        e.code.iconst_1().ixor();
        e.jvm.call(Boolean.class, "valueOf", boolean.class);
        e.storeObject(e.a);
      }
      case Op.LENGTH -> length(e);
      case Op.CONCAT, Op.INTERPOLATE -> text(e);
      default -> {
        switch (e.way()) {
          case NUMBERS -> {
            if (e.plan.resultForm(e.pc) == Form.WHOLE) {
              onWholeNumbers(e);
            } else {
              onNumbers(e);
            }
          }
          case VECTORS -> onVectors(e);
          default -> onAnything(e);
        }
      }
    }
  }

  private static void onNumbers(Emitter e) {
    e.number(e.b);
    if (e.op != Op.NEGATE) {
      e.number(e.c);
    }
    switch (e.op) {
      case Op.ADD -> e.code.dadd();
      case Op.SUBTRACT -> e.code.dsub();
      case Op.MULTIPLY -> e.code.dmul();
      case Op.DIVIDE -> e.code.ddiv();
      case Op.NEGATE -> e.code.dneg();
      default ->
          e.jvm.call(
              NumberOps.class, e.op == Op.POWER && e.c < 0 ? "powerOfLiteral" : nameOf(e.op));
    }
    e.storeNumber(e.a);
  }

  private static void onWholeNumbers(Emitter e) {
    double literal = e.plan.literal(e.c);
    boolean isFreeStep = Math.abs(literal) <= WholeNumbers.LONGEST_FREE_STEP;
    boolean adds = e.op == Op.ADD || e.op == Op.SUBTRACT;
    if (e.op == Op.MULTIPLY || (adds && !isFreeStep)) {
      e.guess();
    }
    e.whole(e.b);
    e.whole(e.c);
    switch (e.op) {
      case Op.ADD -> e.code.ladd();
      case Op.SUBTRACT -> e.code.lsub();
      case Op.MULTIPLY -> {
        if (WholeNumbers.isSafeFactor(literal) || WholeNumbers.isSafeFactor(e.plan.literal(e.b))) {
          e.code.lmul();
          e.jvm.call(WholeNumbers.class, "checked");
        } else {
          e.jvm.call(WholeNumbers.class, "multiply");
        }
      }
      case Op.FLOOR_DIVIDE -> e.jvm.call(Math.class, "floorDiv", long.class, long.class);
      default -> {
        if (Long.bitCount((long) literal) == 1) {
          e.code.lconst_1().lsub().land();
        } else {
          e.jvm.call(Math.class, "floorMod", long.class, long.class);
        }
      }
    }
    if (adds && !isFreeStep) {
      e.jvm.call(WholeNumbers.class, "checked");
    }
    e.storeWhole(e.a);
  }

  private static void onVectors(Emitter e) {
    vector(e, e.b, e.detail() == Profiler.Scalar.LEFT);
    if (e.op != Op.NEGATE) {
      vector(e, e.c, e.detail() == Profiler.Scalar.RIGHT);
    }
    e.jvm.call(VectorOps.class, nameOf(e.op));
    e.storeObject(e.a);
  }

  private static void vector(Emitter e, int operand, boolean isScalar) {
    e.typed(operand, isScalar ? double.class : LuaVector.class);
    if (isScalar) {
      e.jvm.call(VectorOps.class, "of");
    }
  }

  private static void onAnything(Emitter e) {
    e.beginGeneric();
    e.thread();
    e.object(e.b);
    if (e.op != Op.NEGATE) {
      e.object(e.c);
    }
    if (e.op == Op.POWER) {
      e.code.loadConstant(e.c < 0 ? 1 : 0);
    }
    e.jvm.call(Arithmetic.class, nameOf(e.op));
    e.storeObject(e.a);
  }

  private static void length(Emitter e) {
    if (e.way() == Way.GENERIC) {
      e.beginGeneric();
      e.thread();
      e.object(e.b);
      e.jvm.call(Indexing.class, "length");
      e.storeNumber(e.a);
    } else {
      e.typed(e.b, Object.class);
      e.jvm.call(PlainAccess.class, "length");
      e.code.i2l();
      e.storeWhole(e.a);
    }
  }

  private static void text(Emitter e) {
    if (e.op == Op.CONCAT && e.way() == Way.PLAIN) {
      e.guess();
      e.heap();
      e.array(Emitter.range(e.b, e.c));
      e.jvm.call(Text.class, "joinTexts");
    } else {
      e.beginGeneric();
      e.thread();
      if (e.op == Op.CONCAT) {
        e.array(Emitter.range(e.b, e.c));
        e.code.iconst_0().loadConstant(e.c);
        e.jvm.call(Text.class, "concatenate");
      } else {
        e.jvm.constant(e.constantAt(e.c));
        e.array(Emitter.range(e.b, e.plan.operands.interpolated(e.pc)));
        e.code.iconst_0();
        e.jvm.call(Text.class, "interpolate");
      }
    }
    e.storeObject(e.a);
  }

  /** The same in {@link Arithmetic}, {@link VectorOps} and {@link NumberOps}. */
  private static String nameOf(int op) {
    return switch (op) {
      case Op.ADD -> "add";
      case Op.SUBTRACT -> "subtract";
      case Op.MULTIPLY -> "multiply";
      case Op.DIVIDE -> "divide";
      case Op.FLOOR_DIVIDE -> "floorDivide";
      case Op.MODULO -> "modulo";
      case Op.POWER -> "power";
      default -> "negate";
    };
  }
}
