package warden.luau.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Questions about a value that run no Luau code. */
public final class Values {
  private Values() {}

  public static boolean isTruthy(@Nullable Object value) {
    return value != null && !(value instanceof Boolean flag && !flag);
  }

  /** What {@code type} gives. */
  public static String typeName(@Nullable Object value) {
    if (value == null) {
      return "nil";
    } else if (value instanceof Double) {
      return "number";
    } else if (value instanceof LuaString) {
      return "string";
    } else if (value instanceof LuaTable) {
      return "table";
    } else if (value instanceof Boolean) {
      return "boolean";
    } else if (value instanceof LuaFunction) {
      return "function";
    } else if (value instanceof LuaVector) {
      return "vector";
    } else if (value instanceof LuaThread) {
      return "thread";
    } else if (value instanceof LuaBuffer) {
      return "buffer";
    } else if (value instanceof Userdata) {
      return "userdata";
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

  /** Truncates as the reference does on x86-64, where all that does not fit is the lowest int. */
  public static int toInt(double number) {
    return number < 0x1p31 ? (int) number : Integer.MIN_VALUE;
  }
}
