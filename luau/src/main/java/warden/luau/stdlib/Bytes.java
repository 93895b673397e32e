package warden.luau.stdlib;

import java.util.Arrays;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;

/** Work on byte arrays of any size, done in blocks with safe points between them. */
final class Bytes {
  /** How many bytes are copied, filled or compared between two safe points. */
  private static final int BLOCK = 1 << 16;

  /** How many bytes are looked at one by one between two safe points. */
  private static final int STRIDE = 1 << 12;

  private Bytes() {}

  /** The safe point of a loop that visits each index in turn and does little with it. */
  static void pace(LuaThread thread, int index) {
    if ((index & (STRIDE - 1)) == STRIDE - 1) {
      thread.safePoint();
    }
  }

  /** The byte at {@code index}, or the zero that C would find past the end. */
  static int at(byte[] bytes, int index) {
    return index < bytes.length ? bytes[index] & 0xFF : 0;
  }

  static boolean isDigit(int value) {
    return value >= '0' && value <= '9';
  }

  /** A position from 1, where negative ones count from the end and stop at 0. */
  static int position(int relative, int length) {
    return relative >= 0 ? relative : Math.max(0, length + relative + 1);
  }

  /** The index from 0 at which a slice starts, given its first position. */
  static int start(int relative, int length) {
    return Math.max(position(relative, length), 1) - 1;
  }

  /** The index from 0 before which a slice ends, given its last position. */
  static int end(int relative, int length) {
    return Math.min(position(relative, length), length);
  }

  /** A string of {@code source[from..to)}. */
  static LuaString string(Call call, byte[] source, int from, int to) {
    if (to - from <= BLOCK) {
      return from == to ? LuaString.EMPTY : call.heap().string(source, from, to);
    }
    byte[] bytes = call.heap().bytes(to - from);
    copy(call.thread(), source, from, bytes, 0, bytes.length);
    return call.heap().string(bytes);
  }

  static LuaString substring(Call call, LuaString text, int from, int to) {
    return to - from == text.length() ? text : string(call, text.bytes(), from, to);
  }

  /** Like {@link System#arraycopy}: the ranges may overlap. */
  static void copy(LuaThread thread, byte[] source, int from, byte[] target, int to, int count) {
    int left = count;
    for (; left > BLOCK; left -= BLOCK) {
      int offset = to > from ? left - BLOCK : count - left;
      System.arraycopy(source, from + offset, target, to + offset, BLOCK);
      thread.safePoint();
    }
    int offset = to > from ? 0 : count - left;
    System.arraycopy(source, from + offset, target, to + offset, left);
  }

  static void fill(LuaThread thread, byte[] target, int from, int to, byte value) {
    for (int start = from; start < to; start += BLOCK) {
      Arrays.fill(target, start, Math.min(to, start + BLOCK), value);
      thread.safePoint();
    }
  }

  /** Whether {@code part[from..to)} stands in {@code text} at {@code start}. */
  static boolean standsAt(LuaThread thread, byte[] text, int start, byte[] part, int from, int to) {
    int count = to - from;
    if (count > text.length - start) {
      return false;
    }
    for (int done = 0; done < count; done += BLOCK) {
      int end = Math.min(count, done + BLOCK);
      thread.safePoint();
      if (!Arrays.equals(text, start + done, start + end, part, from + done, from + end)) {
        return false;
      }
    }
    return true;
  }

  /** The first index of {@code value} in {@code text[from..to)}, or {@code to}. */
  static int scan(LuaThread thread, byte[] text, int from, int to, int value) {
    for (int start = from; start < to; start += STRIDE) {
      int end = Math.min(to, start + STRIDE);
      for (int i = start; i < end; i++) {
        if (text[i] == (byte) value) {
          return i;
        }
      }
      thread.safePoint();
    }
    return to;
  }

  /** How much of {@code text} C would read: all that comes before its first zero. */
  static int lengthInC(LuaThread thread, byte[] text) {
    return scan(thread, text, 0, text.length, 0);
  }

  /** The first index of {@code part} in {@code text}, from {@code from} on, or -1. */
  static int indexOf(LuaThread thread, byte[] text, int from, byte[] part) {
    if (part.length == 0) {
      return from;
    }
    int limit = text.length - part.length + 1;
    int at = scan(thread, text, from, limit, part[0]);
    while (at < limit && !standsAt(thread, text, at + 1, part, 1, part.length)) {
      at = scan(thread, text, at + 1, limit, part[0]);
    }
    return at < limit ? at : -1;
  }
}
