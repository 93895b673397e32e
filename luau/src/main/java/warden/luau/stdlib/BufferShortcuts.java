package warden.luau.stdlib;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import warden.luau.runtime.LuaBuffer;

/** Reads and writes of numbers in buffers. They throw if the offset is out of range. */
public final class BufferShortcuts {
  private static final VarHandle SHORTS = littleEndian(short[].class);
  private static final VarHandle INTS = littleEndian(int[].class);
  private static final VarHandle LONGS = littleEndian(long[].class);

  private BufferShortcuts() {}

  public static long len(LuaBuffer buffer) {
    return buffer.bytes().length;
  }

  public static long readi8(LuaBuffer buffer, int offset) {
    return buffer.bytes()[offset];
  }

  public static long readu8(LuaBuffer buffer, int offset) {
    return buffer.bytes()[offset] & 0xFF;
  }

  public static long readi16(LuaBuffer buffer, int offset) {
    return (short) SHORTS.get(buffer.bytes(), offset);
  }

  public static long readu16(LuaBuffer buffer, int offset) {
    return (short) SHORTS.get(buffer.bytes(), offset) & 0xFFFF;
  }

  public static long readi32(LuaBuffer buffer, int offset) {
    return intAt(buffer, offset);
  }

  public static long readu32(LuaBuffer buffer, int offset) {
    return Integer.toUnsignedLong(intAt(buffer, offset));
  }

  public static double readf32(LuaBuffer buffer, int offset) {
    return Float.intBitsToFloat(intAt(buffer, offset));
  }

  public static double readf64(LuaBuffer buffer, int offset) {
    return Double.longBitsToDouble((long) LONGS.get(buffer.bytes(), offset));
  }

  public static void writei8(LuaBuffer buffer, int offset, long value) {
    buffer.bytes()[offset] = (byte) value;
  }

  public static void writeu8(LuaBuffer buffer, int offset, long value) {
    writei8(buffer, offset, value);
  }

  public static void writei16(LuaBuffer buffer, int offset, long value) {
    SHORTS.set(buffer.bytes(), offset, (short) value);
  }

  public static void writeu16(LuaBuffer buffer, int offset, long value) {
    writei16(buffer, offset, value);
  }

  public static void writei32(LuaBuffer buffer, int offset, long value) {
    INTS.set(buffer.bytes(), offset, (int) value);
  }

  public static void writeu32(LuaBuffer buffer, int offset, long value) {
    writei32(buffer, offset, value);
  }

  public static void writef32(LuaBuffer buffer, int offset, double value) {
    INTS.set(buffer.bytes(), offset, Float.floatToRawIntBits((float) value));
  }

  public static void writef64(LuaBuffer buffer, int offset, double value) {
    LONGS.set(buffer.bytes(), offset, Double.doubleToRawLongBits(value));
  }

  private static int intAt(LuaBuffer buffer, int offset) {
    return (int) INTS.get(buffer.bytes(), offset);
  }

  private static VarHandle littleEndian(Class<?> arrayType) {
    return MethodHandles.byteArrayViewVarHandle(arrayType, ByteOrder.LITTLE_ENDIAN);
  }
}
