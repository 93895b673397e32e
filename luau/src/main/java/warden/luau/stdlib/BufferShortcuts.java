package warden.luau.stdlib;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import warden.luau.runtime.LuaBuffer;
import warden.luau.runtime.Values;

/** Reads and writes of numbers in buffers. They throw if the offset is out of range. */
public final class BufferShortcuts {
  private static final VarHandle SHORTS = littleEndian(short[].class);
  private static final VarHandle INTS = littleEndian(int[].class);
  private static final VarHandle LONGS = littleEndian(long[].class);

  private BufferShortcuts() {}

  public static double len(LuaBuffer buffer) {
    return buffer.bytes().length;
  }

  public static double readi8(LuaBuffer buffer, double offset) {
    return buffer.bytes()[Values.toInt(offset)];
  }

  public static double readu8(LuaBuffer buffer, double offset) {
    return buffer.bytes()[Values.toInt(offset)] & 0xFF;
  }

  public static double readi16(LuaBuffer buffer, double offset) {
    return (short) SHORTS.get(buffer.bytes(), Values.toInt(offset));
  }

  public static double readu16(LuaBuffer buffer, double offset) {
    return (short) SHORTS.get(buffer.bytes(), Values.toInt(offset)) & 0xFFFF;
  }

  public static double readi32(LuaBuffer buffer, double offset) {
    return intAt(buffer, offset);
  }

  public static double readu32(LuaBuffer buffer, double offset) {
    return Casts.fromUnsigned(intAt(buffer, offset));
  }

  public static double readf32(LuaBuffer buffer, double offset) {
    return Float.intBitsToFloat(intAt(buffer, offset));
  }

  public static double readf64(LuaBuffer buffer, double offset) {
    return Double.longBitsToDouble((long) LONGS.get(buffer.bytes(), Values.toInt(offset)));
  }

  public static void writei8(LuaBuffer buffer, double offset, double value) {
    buffer.bytes()[Values.toInt(offset)] = (byte) Casts.toBits(value);
  }

  public static void writeu8(LuaBuffer buffer, double offset, double value) {
    writei8(buffer, offset, value);
  }

  public static void writei16(LuaBuffer buffer, double offset, double value) {
    SHORTS.set(buffer.bytes(), Values.toInt(offset), (short) Casts.toBits(value));
  }

  public static void writeu16(LuaBuffer buffer, double offset, double value) {
    writei16(buffer, offset, value);
  }

  public static void writei32(LuaBuffer buffer, double offset, double value) {
    INTS.set(buffer.bytes(), Values.toInt(offset), Casts.toBits(value));
  }

  public static void writeu32(LuaBuffer buffer, double offset, double value) {
    writei32(buffer, offset, value);
  }

  public static void writef32(LuaBuffer buffer, double offset, double value) {
    INTS.set(buffer.bytes(), Values.toInt(offset), Float.floatToRawIntBits((float) value));
  }

  public static void writef64(LuaBuffer buffer, double offset, double value) {
    LONGS.set(buffer.bytes(), Values.toInt(offset), Double.doubleToRawLongBits(value));
  }

  private static int intAt(LuaBuffer buffer, double offset) {
    return (int) INTS.get(buffer.bytes(), Values.toInt(offset));
  }

  private static VarHandle littleEndian(Class<?> arrayType) {
    return MethodHandles.byteArrayViewVarHandle(arrayType, ByteOrder.LITTLE_ENDIAN);
  }
}
