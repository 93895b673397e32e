package warden.luau.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Questions about a value that run no Luau code. */
public final class Values {
  private static final LuaString NIL = LuaString.name("nil");
  private static final LuaString NUMBER = LuaString.name("number");
  private static final LuaString STRING = LuaString.name("string");
  private static final LuaString TABLE = LuaString.name("table");
  private static final LuaString BOOLEAN = LuaString.name("boolean");
  private static final LuaString FUNCTION = LuaString.name("function");
  private static final LuaString VECTOR = LuaString.name("vector");
  private static final LuaString THREAD = LuaString.name("thread");
  private static final LuaString BUFFER = LuaString.name("buffer");
  private static final LuaString USERDATA = LuaString.name("userdata");

  private Values() {}

  @SuppressWarnings({
    "ReferenceEquality",
    "BoxedPrimitiveEquality"
  }) // Boxing gives the two constants.
  public static boolean isTruthy(@Nullable Object value) {
    return value != null && value != Boolean.FALSE;
  }

  public static String typeName(@Nullable Object value) {
    return typeString(value).toLatin1();
  }

  /** What {@code type} gives. */
  public static LuaString typeString(@Nullable Object value) {
    if (value == null) {
      return NIL;
    } else if (value instanceof Double) {
      return NUMBER;
    } else if (value instanceof LuaString) {
      return STRING;
    } else if (value instanceof LuaTable) {
      return TABLE;
    } else if (value instanceof Boolean) {
      return BOOLEAN;
    } else if (value instanceof LuaFunction) {
      return FUNCTION;
    } else if (value instanceof LuaVector) {
      return VECTOR;
    } else if (value instanceof LuaThread) {
      return THREAD;
    } else if (value instanceof LuaBuffer) {
      return BUFFER;
    } else if (value instanceof Userdata) {
      return USERDATA;
    }
    throw new IllegalArgumentException("Not a Luau value: " + value.getClass());
  }

  public static boolean rawEquals(@Nullable Object a, @Nullable Object b) {
    if (a instanceof Double x) {
      return b instanceof Double y && x.doubleValue() == y.doubleValue();
    }
    if (a instanceof LuaVector x) {
      return b instanceof LuaVector y && x.sameAs(y);
    }
    return Objects.equals(a, b);
  }

  /** The value as a number, if it is one or a string that spells one. */
  public static @Nullable Double toNumber(@Nullable Object value) {
    if (value instanceof Double number) {
      return number;
    }
    return value instanceof LuaString text ? NumberParser.parse(text) : null;
  }

  /** The value as a string, if it is one or a number. */
  public static @Nullable LuaString toText(Heap heap, @Nullable Object value) {
    if (value instanceof LuaString text) {
      return text;
    }
    return value instanceof Double number ? heap.string(NumberFormatter.format(number)) : null;
  }

  /** As {@link #toInt(double)}, of a whole number. */
  public static int toInt(long number) {
    return (int) number == number ? (int) number : Integer.MIN_VALUE;
  }

  /** As {@link #toInt(double)}, to 64 bits. */
  public static long toLong(double number) {
    return number < 0x1p63 ? (long) number : Long.MIN_VALUE;
  }

  /** Truncates as the reference does on x86-64, where all that does not fit is the lowest int. */
  public static int toInt(double number) {
    return number < 0x1p31 ? (int) number : Integer.MIN_VALUE;
  }
}
