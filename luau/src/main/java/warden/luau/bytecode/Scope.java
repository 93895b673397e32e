package warden.luau.bytecode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import warden.luau.syntax.Local;
import warden.luau.syntax.Span;
import warden.luau.syntax.SyntaxError;

/**
 * Where one function keeps its variables. Registers are a stack: locals lie at the bottom, in the
 * order of their declaration, and temporaries above them.
 */
final class Scope {
  // The reference's limits, so that code which fails in Roblox fails here too.
  private static final int MAX_LOCALS = 200;
  private static final int MAX_UPVALUES = 200;
  private static final int MAX_REGISTERS = 255;

  private final List<Local> locals = new ArrayList<>();
  private final Map<Local, Integer> registers = new HashMap<>();
  private final List<Local> upvalues = new ArrayList<>();
  private int top;
  private int size;

  /** Whether closures must share the variable itself, and not a copy of its value. */
  static boolean needsCell(Local local) {
    return local.isCaptured() && local.isReassigned();
  }

  /** The first free register. */
  int top() {
    return top;
  }

  /** How many registers the function needs. */
  int size() {
    return size;
  }

  int temporary() {
    size = Math.max(size, top + 1);
    return top++;
  }

  /** Takes consecutive registers, and returns the first. */
  int reserve(Span where, int count) {
    if (top + count > MAX_REGISTERS) {
      throw exceeded(where, "registers", count + " registers", MAX_REGISTERS);
    }
    top += count;
    size = Math.max(size, top);
    return top - count;
  }

  /** Frees the registers from {@code first} on, and ends the locals that lived in them. */
  void release(int first) {
    top = first;
    while (!locals.isEmpty() && registerOf(locals.getLast()) >= first) {
      registers.remove(locals.removeLast());
    }
  }

  void declare(Local local, int register) {
    if (locals.size() >= MAX_LOCALS) {
      throw exceeded(local.span(), "local registers", local.name(), MAX_LOCALS);
    }
    locals.add(local);
    registers.put(local, register);
  }

  /** The register of a local of this function, or -1 for one of an enclosing function. */
  int registerOf(Local local) {
    return registers.getOrDefault(local, -1);
  }

  int upvalueOf(Local local) {
    int index = upvalues.indexOf(local);
    if (index >= 0) {
      return index;
    }
    if (upvalues.size() >= MAX_UPVALUES) {
      throw exceeded(local.span(), "upvalue registers", local.name(), MAX_UPVALUES);
    }
    upvalues.add(local);
    return upvalues.size() - 1;
  }

  List<Local> upvalues() {
    return upvalues;
  }

  private static SyntaxError exceeded(Span where, String what, String wanted, int limit) {
    return new SyntaxError(
        where,
        "Out of " + what + " when trying to allocate " + wanted + ": exceeded limit " + limit);
  }
}
