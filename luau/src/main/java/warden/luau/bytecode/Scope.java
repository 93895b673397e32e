package warden.luau.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
  // The reference's limits, so that code which fails in Roblox fails here too. What it may not
  // have to store is not counted, so that code which works in Roblox works here too.
  private static final int MAX_LOCALS = 200;
  private static final int MAX_UPVALUES = 200;
  static final int MAX_REGISTERS = 255;

  private final LikelyConstants likelyConstants;
  private final List<Local> locals = new ArrayList<>();
  private final Map<Local, Integer> registers = new HashMap<>();
  private final Map<Local, Integer> upvalues = new LinkedHashMap<>();
  private final Deque<Integer> uncountedRegisters = new ArrayDeque<>(2);
  private int countedLocals;
  private int countedUpvalues;
  private int top;
  private int size;

  Scope(LikelyConstants likelyConstants) {
    this.likelyConstants = likelyConstants;
  }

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

  /** Fails if the reference would have no room for {@code count} more registers. */
  void checkRoom(Span where, int count) {
    if (top - uncountedRegisters.size() + count > MAX_REGISTERS) {
      throw exceeded(where, "registers", count + " registers", MAX_REGISTERS);
    }
  }

  /** Takes consecutive registers, and returns the first. */
  int reserve(Span where, int count) {
    checkRoom(where, count);
    top += count;
    size = Math.max(size, top);
    return top - count;
  }

  /** Notes that the reference does without this register, the highest of its kind so far. */
  void discount(int register) {
    if (uncountedRegisters.isEmpty() || uncountedRegisters.getLast() < register) {
      uncountedRegisters.addLast(register);
    }
  }

  /** Frees the registers from {@code first} on, and ends the locals that lived in them. */
  void release(int first) {
    top = first;
    while (!uncountedRegisters.isEmpty() && uncountedRegisters.getLast() >= first) {
      uncountedRegisters.removeLast();
    }
    while (!locals.isEmpty() && registerOf(locals.getLast()) >= first) {
      Local ended = locals.removeLast();
      registers.remove(ended);
      countedLocals -= likelyConstants.contains(ended) ? 0 : 1;
    }
  }

  void declare(Local local, int register) {
    if (likelyConstants.contains(local)) {
      discount(register);
    } else if (++countedLocals > MAX_LOCALS) {
      throw exceeded(local, "local registers", local.name(), MAX_LOCALS);
    }
    locals.add(local);
    registers.put(local, register);
  }

  /** The register of a local of this function, or -1 for one of an enclosing function. */
  int registerOf(Local local) {
    return registers.getOrDefault(local, -1);
  }

  int upvalueOf(Local local) {
    Integer known = upvalues.putIfAbsent(local, upvalues.size());
    if (known != null) {
      return known;
    }
    if (!likelyConstants.contains(local) && ++countedUpvalues > MAX_UPVALUES) {
      throw exceeded(local, "upvalue registers", local.name(), MAX_UPVALUES);
    }
    return upvalues.size() - 1;
  }

  List<Local> upvalues() {
    return new ArrayList<>(upvalues.keySet());
  }

  private static SyntaxError exceeded(Span where, String what, String wanted, int limit) {
    return new SyntaxError(
        where,
        "Out of " + what + " when trying to allocate " + wanted + ": exceeded limit " + limit);
  }
}
