package warden.server.clients.embedded;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Vm;
import warden.server.jobs.EncodedValue;
import warden.server.jobs.SafeText;

/** Turns a Luau value into what a reply gives. It runs no metamethod, so it cannot hang or fail. */
final class ValueEncoder {
  private final Vm vm;
  private final int limit;
  private final Runnable nowAndThen;

  /** It keeps about {@code limit} bytes, and runs {@code nowAndThen} during long work. */
  ValueEncoder(Vm vm, int limit, Runnable nowAndThen) {
    this.vm = vm;
    this.limit = limit;
    this.nowAndThen = nowAndThen;
  }

  EncodedValue encode(@Nullable Object value) {
    String type = vm.typeOf(value);
    if (value == null || value instanceof Boolean) {
      return new EncodedValue(value, type, false, false);
    }
    if (value instanceof Double number) {
      return new EncodedValue(EncodedValue.scalarOf(number), type, false, false);
    }
    if (value instanceof LuaString string) {
      int length = SafeText.cutLength(string.bytes(), limit);
      SafeText text = SafeText.of(string.bytes(), length);
      return new EncodedValue(text.text(), type, text.escaped(), length < string.length());
    }
    LuauWriter writer = new LuauWriter(vm, limit, nowAndThen);
    return new EncodedValue(writer.write(value), type, false, writer.wasCut());
  }

  /** An error's value as the bytes of a message. */
  byte[] message(@Nullable Object error) {
    return error instanceof LuaString message
        ? message.bytes()
        : new LuauWriter(vm, limit, nowAndThen).write(error).getBytes(StandardCharsets.UTF_8);
  }
}
