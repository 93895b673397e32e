package warden.luau.jit;

import java.lang.constant.ConstantDescs;
import java.util.List;
import warden.luau.bytecode.Op;
import warden.luau.runtime.Cell;
import warden.luau.runtime.Prototype;

/** The code for moves, upvalues, cells and closures. */
final class VariableCode {
  private VariableCode() {}

  static void emit(Emitter e) {
    switch (e.op) {
      case Op.MOVE -> move(e);
      case Op.GET_UPVALUE -> {
        upvalue(e, e.b);
        e.storeResult();
      }
      case Op.GET_UPVALUE_CELL, Op.GET_CELL -> {
        cell(e, e.op == Op.GET_UPVALUE_CELL, e.b);
        Field.CELL_VALUE.get(e.code);
        e.storeResult();
      }
      case Op.SET_UPVALUE_CELL, Op.SET_CELL -> {
        e.commit();
        cell(e, e.op == Op.SET_UPVALUE_CELL, e.a);
        e.object(e.b);
        Field.CELL_VALUE.put(e.code);
      }
      case Op.NEW_CELL -> {
        e.jvm.construct(Cell.class, List.of(Object.class), () -> e.object(e.a));
        e.storeObject(e.a);
      }
      default -> closure(e);
    }
  }

  private static void move(Emitter e) {
    byte form = e.plan.resultForm(e.pc);
    if ((form & Form.OBJECT) != 0) {
      e.object(e.b);
      e.storeObject(e.a);
    }
    if (Form.has(form, Form.WHOLE)) {
      e.whole(e.b);
      e.storeWhole(e.a);
    } else if (Form.has(form, Form.NUMBER)) {
      e.number(e.b);
      e.storeNumber(e.a);
    }
  }

  private static void upvalue(Emitter e, int index) {
    e.closure();
    Field.UPVALUES.get(e.code);
    e.code.loadConstant(index).aaload();
  }

  private static void cell(Emitter e, boolean isUpvalue, int index) {
    if (isUpvalue) {
      upvalue(e, index);
    } else {
      e.object(index);
    }
    e.jvm.cast(Cell.class);
  }

  private static void closure(Emitter e) {
    Prototype child = e.plan.unit.prototype().child(e.b);
    int[] captures = child.bytecode().captures();
    e.commit();
    e.jvm.constant(child);
    e.code.loadConstant(captures.length).anewarray(ConstantDescs.CD_Object);
    for (int i = 0; i < captures.length; i++) {
      if (i != child.bytecode().selfCapture()) {
        e.code.dup().loadConstant(i);
        if (captures[i] >= 0) {
          e.object(captures[i]);
        } else {
          upvalue(e, ~captures[i]);
        }
        e.code.aastore();
      }
    }
    e.closure();
    Field.GLOBALS.get(e.code);
    e.jvm.call(Prototype.class, "instantiate");
    e.storeObject(e.a);
  }
}
