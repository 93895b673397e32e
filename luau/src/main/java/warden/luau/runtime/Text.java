package warden.luau.runtime;

import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Values as strings: {@code tostring}, {@code ..} and interpolation. */
public final class Text {
  private Text() {}

  /** What {@code tostring} gives. */
  public static LuaString of(LuaThread thread, @Nullable Object value) {
    Object handler = Metamethod.TOSTRING.of(thread.vm(), value);
    if (handler == null) {
      return raw(thread.vm(), value);
    }
    LuaString text = Values.toText(thread.heap(), Calls.callback(thread, handler, value));
    if (text == null) {
      String message = "'__tostring' must return a string";
      throw thread.frame() instanceof Call call ? call.error(message) : LuaError.runtime(message);
    }
    return text;
  }

  /** What {@code tostring} gives when there is no {@code __tostring}. */
  public static LuaString raw(Vm vm, @Nullable Object value) {
    return value instanceof LuaString text ? text : vm.heap().string(describe(vm, value));
  }

  /** Like {@link #raw} for a value that is not a string, and charges no memory. */
  public static String describe(Vm vm, @Nullable Object value) {
    if (value instanceof Double number) {
      return NumberFormatter.format(number);
    }
    if (value instanceof LuaObject object) {
      return vm.typeOf(object) + ": 0x" + HexFormat.of().toHexDigits(object.id() & 0xFFFFFFFFL);
    }
    if (value instanceof LuaVector vector) {
      return String.join(
          ", ",
          NumberFormatter.format(vector.x()),
          NumberFormatter.format(vector.y()),
          NumberFormatter.format(vector.z()));
    }
    return value == null ? "nil" : value.toString();
  }

  /** Concatenates {@code count} operands from the right, using their places as scratch space. */
  public static @Nullable Object concatenate(
      LuaThread thread, @Nullable Object[] operands, int start, int count) {
    int last = start + count - 1;
    while (last > start) {
      int first = last + 1;
      while (first > start && isText(operands[first - 1])) {
        first--;
      }
      if (first < last) {
        operands[first] = join(thread.heap(), operands, first, last);
        last = first;
      } else {
        last--;
        operands[last] = callHandler(thread, operands[last], operands[last + 1]);
      }
    }
    return operands[start];
  }

  /** Puts values, which stand in {@code values} from {@code start}, between the pieces. */
  public static LuaString interpolate(
      LuaThread thread, LuaString[] pieces, @Nullable Object[] values, int start) {
    @Nullable Object[] parts = new Object[2 * pieces.length - 1];
    parts[0] = pieces[0];
    for (int i = 1; i < pieces.length; i++) {
      Object value = values[start + i - 1];
      parts[2 * i - 1] = isText(value) ? value : of(thread, value);
      parts[2 * i] = pieces[i];
    }
    return joinTexts(thread.heap(), parts);
  }

  /** Concatenates strings and numbers; anything else is a {@link WrongGuess}. */
  public static LuaString joinTexts(Heap heap, @Nullable Object[] operands) {
    return join(heap, operands, 0, operands.length - 1);
  }

  public static boolean isText(@Nullable Object value) {
    return value instanceof LuaString || value instanceof Double;
  }

  private static LuaString join(Heap heap, @Nullable Object[] operands, int first, int last) {
    long length = 0;
    for (int i = first; i <= last; i++) {
      LuaString text = Guess.notNil(Values.toText(heap, operands[i]));
      operands[i] = text;
      length += text.length();
    }
    if (length > LuaString.MAX_LENGTH) {
      throw LuaError.runtime("string length overflow");
    }
    byte[] bytes = heap.bytes(length);
    int filled = 0;
    for (int i = first; i <= last; i++) {
      byte[] piece = ((LuaString) Objects.requireNonNull(operands[i])).bytes();
      System.arraycopy(piece, 0, bytes, filled, piece.length);
      filled += piece.length;
    }
    return heap.string(bytes);
  }

  private static @Nullable Object callHandler(
      LuaThread thread, @Nullable Object a, @Nullable Object b) {
    Vm vm = thread.vm();
    Object handler = Arithmetic.handlerOfEither(vm, Metamethod.CONCAT, a, b);
    if (handler == null) {
      throw LuaError.runtime("attempt to concatenate " + vm.typeOf(a) + " with " + vm.typeOf(b));
    }
    return Calls.callback(thread, handler, a, b);
  }
}
