package warden.luau.stdlib;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaBuffer;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.luau.runtime.Vm;

/** The {@code buffer} library. */
final class BufferLibrary {
  private static final int MAX_SIZE = 1 << 30;

  /** In a class of their own, so that only scripts which use them pay for setting them up. */
  private static final class Views {
    static final VarHandle SHORTS = littleEndian(short[].class);
    static final VarHandle INTS = littleEndian(int[].class);
    static final VarHandle LONGS = littleEndian(long[].class);

    private static VarHandle littleEndian(Class<?> arrayType) {
      return MethodHandles.byteArrayViewVarHandle(arrayType, ByteOrder.LITTLE_ENDIAN);
    }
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
    Builtin.define(library, "readf32", call -> (double) Float.intBitsToFloat((int) read(call, 4)));
    Builtin.define(library, "readf64", call -> Double.longBitsToDouble(read(call, 8)));
    Builtin.define(library, "readi8", call -> (double) read(call, 1));
    Builtin.define(library, "readi16", call -> (double) read(call, 2));
    Builtin.define(library, "readi32", call -> (double) read(call, 4));
    Builtin.define(library, "readstring", BufferLibrary::readString);
    Builtin.define(library, "readu8", call -> (double) (read(call, 1) & 0xFF));
    Builtin.define(library, "readu16", call -> (double) (read(call, 2) & 0xFFFF));
    Builtin.define(library, "readu32", call -> (double) (read(call, 4) & 0xFFFFFFFFL));
    Builtin.define(library, "tostring", BufferLibrary::toText);
    Builtin.define(library, "writebits", BufferLibrary::writeBits);
    Builtin.define(library, "writef32", call -> write(call, 4, true));
    Builtin.define(library, "writef64", call -> write(call, 8, true));
    Builtin.define(library, "writei8", call -> write(call, 1, false));
    Builtin.define(library, "writei16", call -> write(call, 2, false));
    Builtin.define(library, "writei32", call -> write(call, 4, false));
    Builtin.define(library, "writestring", BufferLibrary::writeString);
    Builtin.define(library, "writeu8", call -> write(call, 1, false));
    Builtin.define(library, "writeu16", call -> write(call, 2, false));
    Builtin.define(library, "writeu32", call -> write(call, 4, false));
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

  /** Reads a signed integer of {@code size} bytes. */
  private static long read(Call call, int size) {
    byte[] bytes = bytes(call, 1);
    int offset = call.integer(2);
    checkRange(call, bytes, offset, size);
    return switch (size) {
      case 1 -> bytes[offset];
      case 2 -> (short) Views.SHORTS.get(bytes, offset);
      case 4 -> (int) Views.INTS.get(bytes, offset);
      default -> (long) Views.LONGS.get(bytes, offset);
    };
  }

  private static Object write(Call call, int size, boolean isFloat) {
    byte[] bytes = bytes(call, 1);
    int offset = call.integer(2);
    double value = call.number(3);
    checkRange(call, bytes, offset, size);
    int bits = isFloat ? Float.floatToRawIntBits((float) value) : Casts.toBits(value);
    switch (size) {
      case 1 -> bytes[offset] = (byte) bits;
      case 2 -> Views.SHORTS.set(bytes, offset, (short) bits);
      case 4 -> Views.INTS.set(bytes, offset, bits);
      default -> Views.LONGS.set(bytes, offset, Double.doubleToRawLongBits(value));
    }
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
    long start = Casts.toLong(call.number(2));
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
    long start = Casts.toLong(call.number(2));
    int count = call.integer(3);
    long value = Casts.toLong(call.number(4)) << (start % Byte.SIZE);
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
