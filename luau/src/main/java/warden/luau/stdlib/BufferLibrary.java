package warden.luau.stdlib;

import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaBuffer;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;
import warden.luau.runtime.Vm;

/** The {@code buffer} library. */
final class BufferLibrary {
  private static final int MAX_SIZE = 1 << 30;

  private interface Writer {
    void write(LuaBuffer buffer, int offset, double value);
  }

  private interface WholeWriter {
    void write(LuaBuffer buffer, int offset, long value);
  }

  private BufferLibrary() {}

  static LuaTable create(Vm vm) {
    LuaTable library = new LuaTable(vm.heap());
    Builtin.define(library, "copy", BufferLibrary::copy);
    Builtin.define(library, "create", BufferLibrary::createZeroed);
    Builtin.define(library, "fill", BufferLibrary::fill);
    Builtin.define(library, "fromstring", BufferLibrary::fromString);
    Builtin.define(library, "len", call -> (double) bytes(call, 1).length);
    Builtin.define(library, "readbits", BufferLibrary::readBits);
    Builtin.define(
        library, "readf32", call -> BufferShortcuts.readf32(buffer(call), offset(call, 4)));
    Builtin.define(
        library, "readf64", call -> BufferShortcuts.readf64(buffer(call), offset(call, 8)));
    Builtin.define(
        library, "readi8", call -> (double) BufferShortcuts.readi8(buffer(call), offset(call, 1)));
    Builtin.define(
        library,
        "readi16",
        call -> (double) BufferShortcuts.readi16(buffer(call), offset(call, 2)));
    Builtin.define(
        library,
        "readi32",
        call -> (double) BufferShortcuts.readi32(buffer(call), offset(call, 4)));
    Builtin.define(library, "readstring", BufferLibrary::readString);
    Builtin.define(
        library, "readu8", call -> (double) BufferShortcuts.readu8(buffer(call), offset(call, 1)));
    Builtin.define(
        library,
        "readu16",
        call -> (double) BufferShortcuts.readu16(buffer(call), offset(call, 2)));
    Builtin.define(
        library,
        "readu32",
        call -> (double) BufferShortcuts.readu32(buffer(call), offset(call, 4)));
    Builtin.define(library, "tostring", BufferLibrary::toText);
    Builtin.define(library, "writebits", BufferLibrary::writeBits);
    Builtin.define(library, "writef32", call -> write(call, 4, BufferShortcuts::writef32));
    Builtin.define(library, "writef64", call -> write(call, 8, BufferShortcuts::writef64));
    Builtin.define(library, "writei8", call -> writeWhole(call, 1, BufferShortcuts::writei8));
    Builtin.define(library, "writei16", call -> writeWhole(call, 2, BufferShortcuts::writei16));
    Builtin.define(library, "writei32", call -> writeWhole(call, 4, BufferShortcuts::writei32));
    Builtin.define(library, "writestring", BufferLibrary::writeString);
    Builtin.define(library, "writeu8", call -> writeWhole(call, 1, BufferShortcuts::writeu8));
    Builtin.define(library, "writeu16", call -> writeWhole(call, 2, BufferShortcuts::writeu16));
    Builtin.define(library, "writeu32", call -> writeWhole(call, 4, BufferShortcuts::writeu32));
    Builtin.offerShortcuts(library, BufferShortcuts.class);
    return library;
  }

  private static LuaBuffer createZeroed(Call call) {
    int size = call.integer(1);
    if (size < 0) {
      throw call.argumentError(1, "size");
    }
    if (size > MAX_SIZE) {
      throw LuaError.runtime("memory allocation error: block too big");
    }
    return call.heap().buffer(size);
  }

  private static LuaBuffer fromString(Call call) {
    byte[] text = call.string(1).bytes();
    LuaBuffer buffer = call.heap().buffer(text.length);
    Bytes.copy(call.thread(), text, 0, buffer.bytes(), 0, text.length);
    return buffer;
  }

  private static LuaString toText(Call call) {
    byte[] bytes = bytes(call, 1);
    return Bytes.string(call, bytes, 0, bytes.length);
  }

  private static LuaBuffer buffer(Call call) {
    return call.typed(1, LuaBuffer.class, "buffer");
  }

  /** The second argument, once {@code size} bytes are known to be there. */
  private static int offset(Call call, int size) {
    int offset = call.integer(2);
    checkRange(call, bytes(call, 1), offset, size);
    return offset;
  }

  private static Object writeWhole(Call call, int size, WholeWriter writer) {
    return write(call, size, (buffer, at, value) -> writer.write(buffer, at, Values.toLong(value)));
  }

  private static Object write(Call call, int size, Writer writer) {
    LuaBuffer buffer = buffer(call);
    int offset = call.integer(2);
    double value = call.number(3);
    checkRange(call, buffer.bytes(), offset, size);
    writer.write(buffer, offset, value);
    return Results.NONE;
  }

  private static LuaString readString(Call call) {
    byte[] bytes = bytes(call, 1);
    int offset = call.integer(2);
    int count = call.integer(3);
    if (count < 0) {
      throw call.argumentError(3, "size");
    }
    checkRange(call, bytes, offset, count);
    return Bytes.string(call, bytes, offset, offset + count);
  }

  private static Object writeString(Call call) {
    byte[] bytes = bytes(call, 1);
    int offset = call.integer(2);
    byte[] text = call.string(3).bytes();
    int count = call.integer(4, text.length);
    if (count < 0) {
      throw call.argumentError(4, "count");
    }
    if (count > text.length) {
      throw call.error("string length overflow");
    }
    checkRange(call, bytes, offset, count);
    Bytes.copy(call.thread(), text, 0, bytes, offset, count);
    return Results.NONE;
  }

  private static Object copy(Call call) {
    byte[] target = bytes(call, 1);
    int to = call.integer(2);
    byte[] source = bytes(call, 3);
    int from = call.integer(4, 0);
    int count = call.integer(5, source.length - from);
    checkRange(call, source, from, count);
    checkRange(call, target, to, count);
    Bytes.copy(call.thread(), source, from, target, to, count);
    return Results.NONE;
  }

  private static Object fill(Call call) {
    byte[] bytes = bytes(call, 1);
    int offset = call.integer(2);
    byte value = (byte) Casts.toBits(call.number(3));
    int count = call.integer(4, bytes.length - offset);
    checkRange(call, bytes, offset, count);
    Bytes.fill(call.thread(), bytes, offset, offset + count, value);
    return Results.NONE;
  }

  private static double readBits(Call call) {
    byte[] bytes = bytes(call, 1);
    long start = Values.toLong(call.number(2));
    int count = call.integer(3);
    checkBits(call, bytes, start, count);
    long window = 0;
    for (int i = endByte(start, count) - 1; i >= start / Byte.SIZE; i--) {
      window = window << Byte.SIZE | (bytes[i] & 0xFF);
    }
    return (double) ((window >>> (start % Byte.SIZE)) & ((1L << count) - 1));
  }

  private static Object writeBits(Call call) {
    byte[] bytes = bytes(call, 1);
    long start = Values.toLong(call.number(2));
    int count = call.integer(3);
    long value = Values.toLong(call.number(4)) << (start % Byte.SIZE);
    checkBits(call, bytes, start, count);
    long mask = ((1L << count) - 1) << (start % Byte.SIZE);
    for (int i = (int) (start / Byte.SIZE); mask != 0; i++) {
      bytes[i] = (byte) ((bytes[i] & ~mask) | (value & mask));
      value >>>= Byte.SIZE;
      mask >>>= Byte.SIZE;
    }
    return Results.NONE;
  }

  private static int endByte(long startBit, int count) {
    return (int) Math.ceilDiv(startBit + count, Byte.SIZE);
  }

  private static void checkBits(Call call, byte[] bytes, long start, int count) {
    if (start >= 0 && (count < 0 || count > Integer.SIZE)) {
      throw call.error("bit count is out of range of [0; 32]");
    }
    if (start < 0 || start > (long) bytes.length * Byte.SIZE - count) {
      throw outOfBounds(call);
    }
  }

  private static void checkRange(Call call, byte[] bytes, int offset, int count) {
    if (offset < 0 || count < 0 || count > bytes.length - offset) {
      throw outOfBounds(call);
    }
  }

  private static LuaError outOfBounds(Call call) {
    return call.error("buffer access out of bounds");
  }

  private static byte[] bytes(Call call, int n) {
    return call.typed(n, LuaBuffer.class, "buffer").bytes();
  }
}
