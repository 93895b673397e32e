package warden.luau.stdlib;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Guess;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;

/** The common cases of the {@code string} library's cheapest functions, for compiled code. */
public final class StringShortcuts {
  /** A longer copy needs safe points. */
  private static final int LONGEST_COPY = 1 << 16;

  private static final Double[] CODES =
      IntStream.range(0, 256).asDoubleStream().boxed().toArray(Double[]::new);

  private StringShortcuts() {}

  public static int len(LuaString text) {
    return text.length();
  }

  public static int byteOf(LuaString text) {
    return text.byteAt(0);
  }

  public static int byteOf(LuaString text, int index) {
    return text.byteAt(Bytes.position(index, text.length()) - 1);
  }

  public static int byteFirst(LuaString text, int first, int last) {
    Guess.that(first == last);
    return byteOf(text, first);
  }

  public static @Nullable Object[] byteOf(LuaString text, int first, int last) {
    int from = Bytes.start(first, text.length());
    int to = Bytes.end(last, text.length());
    Guess.that(to - from <= ResultLimit.ALWAYS_ALLOWED);
    return codes(text, from, Math.max(from, to));
  }

  static @Nullable Object[] codes(LuaString text, int from, int to) {
    @Nullable Object[] values = new Object[to - from];
    for (int i = 0; i < values.length; i++) {
      values[i] = CODES[text.byteAt(from + i)];
    }
    return values;
  }

  public static LuaString charOf(double code) {
    return LuaString.ofByte(toByte(code));
  }

  public static LuaString charOf(LuaThread thread, double a, double b) {
    return thread.heap().string(new byte[] {toByte(a), toByte(b)});
  }

  public static LuaString charOf(LuaThread thread, double a, double b, double c) {
    return thread.heap().string(new byte[] {toByte(a), toByte(b), toByte(c)});
  }

  public static LuaString charOf(LuaThread thread, double a, double b, double c, double d) {
    return thread.heap().string(new byte[] {toByte(a), toByte(b), toByte(c), toByte(d)});
  }

  private static byte toByte(double code) {
    Guess.that(code >= 0 && code < 256);
    return (byte) (int) code;
  }

  public static LuaString sub(LuaThread thread, LuaString text, int first) {
    return sub(thread, text, first, -1);
  }

  public static LuaString sub(LuaThread thread, LuaString text, int first, int last) {
    int from = Bytes.start(first, text.length());
    int to = Bytes.end(last, text.length());
    Guess.that(to - from <= LONGEST_COPY);
    return from < to ? thread.heap().string(text.bytes(), from, to) : LuaString.EMPTY;
  }
}
