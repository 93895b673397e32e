package warden.luau.stdlib;

import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Results;
import warden.luau.runtime.Vm;

/** The {@code string} library. */
final class StringLibrary {
  private static final int CASE_BIT = 'a' ^ 'A';

  private StringLibrary() {}

  /** Makes the library, and gives the VM's strings their methods. */
  static LuaTable create(Vm vm) {
    LuaTable library = new LuaTable(vm.heap());
    PatternFunctions patterns = new PatternFunctions();
    Builtin.define(library, "byte", StringLibrary::toBytes);
    Builtin.define(library, "char", StringLibrary::fromBytes);
    Builtin.define(library, "find", patterns::find);
    Builtin.define(library, "format", StringFormatter::format);
    Builtin.define(library, "gmatch", patterns::gmatch);
    Builtin.define(library, "gsub", patterns::gsub);
    Builtin.define(library, "len", call -> (double) call.string(1).length());
    Builtin.define(library, "lower", call -> flipCase(call, 'A', 'Z'));
    Builtin.define(library, "match", patterns::match);
    Builtin.define(library, "pack", Packer::pack);
    Builtin.define(library, "packsize", Packer::size);
    Builtin.define(library, "rep", StringLibrary::rep);
    Builtin.define(library, "reverse", StringLibrary::reverse);
    Builtin.define(library, "split", StringLibrary::split);
    Builtin.define(library, "sub", StringLibrary::sub);
    Builtin.define(library, "unpack", Unpacker::unpack);
    Builtin.define(library, "upper", call -> flipCase(call, 'a', 'z'));

    Builtin.offerShortcuts(library, StringShortcuts.class);

    LuaTable metatable = new LuaTable(vm.heap());
    metatable.set(Metamethod.INDEX.key(), library);
    vm.setStringMetatable(metatable);
    return library;
  }

  private static Object toBytes(Call call) {
    LuaString text = call.string(1);
    int start = Bytes.position(call.integer(2, 1), text.length());
    int to = Math.min(Bytes.position(call.integer(3, start), text.length()), text.length());
    int from = Math.max(start, 1) - 1;
    if (from >= to) {
      return Results.NONE;
    }
    if (to - from == 1) {
      return (double) text.byteAt(from);
    }
    ResultLimit.check(call, to - from, "string slice too long");
    return StringShortcuts.codes(text, from, to);
  }

  private static LuaString fromBytes(Call call) {
    byte[] bytes = call.heap().bytes(call.count());
    for (int n = 1; n <= bytes.length; n++) {
      int value = call.integer(n);
      if (value < 0 || value > 0xFF) {
        throw call.argumentError(n, "invalid value");
      }
      bytes[n - 1] = (byte) value;
      Bytes.pace(call.thread(), n);
    }
    return call.heap().string(bytes);
  }

  private static LuaString flipCase(Call call, char first, char last) {
    LuaThread thread = call.thread();
    byte[] source = call.string(1).bytes();
    byte[] bytes = call.heap().bytes(source.length);
    for (int i = 0; i < bytes.length; i++) {
      byte value = source[i];
      bytes[i] = value >= first && value <= last ? (byte) (value ^ CASE_BIT) : value;
      Bytes.pace(thread, i);
    }
    return call.heap().string(bytes);
  }

  private static LuaString rep(Call call) {
    byte[] piece = call.string(1).bytes();
    long length = (long) piece.length * call.integer(2);
    if (length <= 0) {
      return LuaString.EMPTY;
    }
    if (length > LuaString.MAX_LENGTH) {
      throw call.error("resulting string too large");
    }
    byte[] bytes = call.heap().bytes(length);
    Bytes.copy(call.thread(), piece, 0, bytes, 0, piece.length);
    for (int filled = piece.length; filled < bytes.length; filled *= 2) {
      Bytes.copy(call.thread(), bytes, 0, bytes, filled, Math.min(filled, bytes.length - filled));
    }
    return call.heap().string(bytes);
  }

  private static LuaString reverse(Call call) {
    LuaThread thread = call.thread();
    byte[] source = call.string(1).bytes();
    byte[] bytes = call.heap().bytes(source.length);
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = source[source.length - 1 - i];
      Bytes.pace(thread, i);
    }
    return call.heap().string(bytes);
  }

  private static LuaTable split(Call call) {
    LuaThread thread = call.thread();
    LuaString text = call.string(1);
    byte[] separator = call.string(2, LuaString.ofByte(',')).bytes();
    if (separator.length == 0) {
      return splitBytes(call, text);
    }
    LuaTable pieces = new LuaTable(call.heap());
    for (int from = 0, count = 1; ; count++) {
      int to = Bytes.indexOf(thread, text.bytes(), from, separator);
      pieces.set(count, Bytes.substring(call, text, from, to < 0 ? text.length() : to));
      if (to < 0) {
        return pieces;
      }
      from = to + separator.length;
      thread.safePoint();
    }
  }

  private static LuaTable splitBytes(Call call, LuaString text) {
    LuaTable pieces = new LuaTable(call.heap(), text.length());
    for (int i = 0; i < text.length(); i++) {
      pieces.set(i + 1, LuaString.ofByte(text.byteAt(i)));
      Bytes.pace(call.thread(), i);
    }
    return pieces;
  }

  private static LuaString sub(Call call) {
    LuaString text = call.string(1);
    int from = Bytes.start(call.integer(2), text.length());
    int to = Bytes.end(call.integer(3, -1), text.length());
    return from < to ? Bytes.substring(call, text, from, to) : LuaString.EMPTY;
  }
}
