package warden.luau.stdlib;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaStringBuilder;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;
import warden.luau.runtime.Vm;

/** The {@code utf8} library. It encodes surrogates, but does not decode them. */
final class Utf8Library {
  private static final int INVALID = -1;

  private Utf8Library() {}

  static LuaTable create(Vm vm) {
    LuaTable library = new LuaTable(vm.heap());
    Builtin.define(library, "char", Utf8Library::encode);
    Builtin.define(library, "codepoint", Utf8Library::codePoints);
    Builtin.define(library, "codes", Utf8Library::codes);
    Builtin.define(library, "len", Utf8Library::length);
    Builtin.define(library, "offset", Utf8Library::offset);
    library.setField("charpattern", LuaString.latin1("[\0-\177\302-\364][\200-\277]*"));
    return library;
  }

  private static LuaString encode(Call call) {
    LuaStringBuilder output = new LuaStringBuilder(call.heap());
    for (int n = 1; n <= call.count(); n++) {
      int code = call.integer(n);
      if (!Character.isValidCodePoint(code)) {
        throw call.argumentError(n, "value out of range");
      }
      int size = sizeOf(code);
      int shift = 6 * (size - 1);
      output.appendByte(size == 1 ? code : (0xFF00 >> size) | (code >> shift));
      for (shift -= 6; shift >= 0; shift -= 6) {
        output.appendByte(0x80 | ((code >> shift) & 0x3F));
      }
      call.thread().safePoint();
    }
    return output.build();
  }

  private static Object codePoints(Call call) {
    byte[] text = call.string(1).bytes();
    int first = Bytes.position(call.integer(2, 1), text.length);
    int last = Bytes.position(call.integer(3, first), text.length);
    if (first < 1) {
      throw call.argumentError(2, "out of range");
    }
    if (last > text.length) {
      throw call.argumentError(3, "out of range");
    }
    if (first > last) {
      return Results.NONE;
    }
    ResultLimit.check(call, last - first + 1, "string slice too long");
    @Nullable Object[] codes = new Object[last - first + 1];
    int count = 0;
    for (int at = first - 1; at < last; ) {
      int code = decode(text, at);
      if (code == INVALID) {
        throw invalidCode(call);
      }
      codes[count++] = (double) code;
      at += sizeOf(code);
    }
    return count == codes.length ? codes : Arrays.copyOf(codes, count);
  }

  private static Object codes(Call call) {
    LuaString text = call.string(1);
    Builtin step =
        call.heap()
            .track(
                new Builtin(null, Utf8Library::nextCode).declare(Builtin.Yields.NEVER),
                Heap.OBJECT_BYTES);
    return Results.of(step, text, 0.0);
  }

  private static Object nextCode(Call call) {
    byte[] text = call.string(1).bytes();
    Double control = Values.toNumber(call.get(2));
    int previous = control == null ? 0 : Values.toInt(control);
    int at = previous <= 0 ? 0 : startAtOrAfter(call, text, previous);
    if (at >= text.length) {
      return Results.NONE;
    }
    int code = decode(text, at);
    if (code == INVALID || isContinuation(text, at + sizeOf(code))) {
      throw invalidCode(call);
    }
    return Results.of(at + 1.0, (double) code);
  }

  private static Object length(Call call) {
    byte[] text = call.string(1).bytes();
    int at = Bytes.position(call.integer(2, 1), text.length) - 1;
    int end = Bytes.position(call.integer(3, -1), text.length);
    if (at < 0 || at > text.length) {
      throw call.argumentError(2, "initial position out of string");
    }
    if (end > text.length) {
      throw call.argumentError(3, "final position out of string");
    }
    int count = 0;
    while (at < end) {
      int code = decode(text, at);
      if (code == INVALID) {
        return Results.of(null, at + 1.0);
      }
      at += sizeOf(code);
      Bytes.pace(call.thread(), count++);
    }
    return (double) count;
  }

  private static @Nullable Object offset(Call call) {
    byte[] text = call.string(1).bytes();
    int n = call.integer(2);
    int at = Bytes.position(call.integer(3, n >= 0 ? 1 : text.length + 1), text.length) - 1;
    if (at < 0 || at > text.length) {
      throw call.argumentError(3, "position out of range");
    }
    if (n == 0) {
      return startAtOrBefore(call, text, at) + 1.0;
    }
    if (isContinuation(text, at)) {
      throw call.error("initial position is a continuation byte");
    }
    // Going forwards, the character at the position is itself the first.
    for (long steps = n > 0 ? n - 1 : -(long) n; steps > 0; steps--) {
      if (at == (n > 0 ? text.length : 0)) {
        return null;
      }
      at = n > 0 ? startAtOrAfter(call, text, at + 1) : startAtOrBefore(call, text, at - 1);
      call.thread().safePoint();
    }
    return at + 1.0;
  }

  private static int startAtOrAfter(Call call, byte[] text, int from) {
    int at = from;
    while (isContinuation(text, at)) {
      Bytes.pace(call.thread(), at++);
    }
    return at;
  }

  private static int startAtOrBefore(Call call, byte[] text, int from) {
    int at = from;
    while (at > 0 && isContinuation(text, at)) {
      Bytes.pace(call.thread(), at--);
    }
    return at;
  }

  /** The code point that starts at {@code at}, or {@link #INVALID}. */
  private static int decode(byte[] text, int at) {
    int lead = text[at];
    if (lead >= 0) {
      return lead;
    }
    int size = Integer.numberOfLeadingZeros(~lead << 24);
    if (size < 2 || size > 4) {
      return INVALID;
    }
    int code = lead & (0x7F >> size);
    for (int i = 1; i < size; i++) {
      if (!isContinuation(text, at + i)) {
        return INVALID;
      }
      code = code << 6 | (text[at + i] & 0x3F);
    }
    boolean surrogate = code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE;
    return sizeOf(code) == size && Character.isValidCodePoint(code) && !surrogate ? code : INVALID;
  }

  private static int sizeOf(int code) {
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
  }

  private static boolean isContinuation(byte[] text, int at) {
    return (Bytes.at(text, at) & 0xC0) == 0x80;
  }

  private static LuaError invalidCode(Call call) {
    return call.error("invalid UTF-8 code");
  }
}
