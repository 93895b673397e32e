package warden.luau.stdlib;

import java.util.ArrayList;
import java.util.List;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;

/** {@code string.unpack}. */
final class Unpacker {
  private final Call call;
  private final PackFormat format;
  private final byte[] data;
  private int at;

  private Unpacker(Call call) {
    this.call = call;
    this.format = new PackFormat(call);
    this.data = call.string(2).bytes();
    this.at = Math.max(Bytes.position(call.integer(3, 1), data.length), 1) - 1;
  }

  static Object[] unpack(Call call) {
    return new Unpacker(call).run();
  }

  private Object[] run() {
    if (at > data.length) {
      throw call.argumentError(3, "initial position out of string");
    }
    List<Object> values = new ArrayList<>();
    while (format.advance(at)) {
      checkRemaining(format.padding() + format.size());
      ResultLimit.check(call, values.size() + 2L, "too many results");
      at += format.padding();
      switch (format.kind()) {
        case SIGNED -> values.add((double) readInteger(true));
        case UNSIGNED -> values.add(Casts.fromUnsigned(readInteger(false)));
        case FLOAT -> values.add(readFloat());
        case FIXED_STRING -> values.add(readString(format.size()));
        case COUNTED_STRING -> values.add(readString(readInteger(false)));
        case TERMINATED_STRING -> values.add(readTerminated());
        case FILLER -> at += format.size();
      }
    }
    values.add(at + 1.0);
    return values.toArray();
  }

  private void checkRemaining(long count) {
    if (count < 0 || count > data.length - at) {
      throw call.argumentError(2, "data string too short");
    }
  }

  private long readInteger(boolean signed) {
    int size = format.size();
    long bits = 0;
    for (int rank = Math.min(size, Long.BYTES) - 1; rank >= 0; rank--) {
      bits = bits << Byte.SIZE | byteOfRank(rank);
    }
    if (signed && size < Long.BYTES) {
      int unused = Long.SIZE - Byte.SIZE * size;
      bits = bits << unused >> unused;
    }
    for (int rank = Long.BYTES; rank < size; rank++) {
      if (byteOfRank(rank) != (signed && bits < 0 ? 0xFF : 0)) {
        throw call.error(size + "-byte integer does not fit into Lua Integer");
      }
    }
    at += size;
    return bits;
  }

  private int byteOfRank(int rank) {
    return data[at + format.significance(rank)] & 0xFF;
  }

  private double readFloat() {
    long bits = readInteger(false);
    return format.size() == Float.BYTES
        ? Float.intBitsToFloat((int) bits)
        : Double.longBitsToDouble(bits);
  }

  private LuaString readString(long length) {
    checkRemaining(length);
    int from = at;
    at += (int) length;
    return Bytes.string(call, data, from, at);
  }

  private LuaString readTerminated() {
    int end = Bytes.scan(call.thread(), data, at, data.length, 0);
    if (end == data.length) {
      throw call.argumentError(2, "unfinished string for format 'z'");
    }
    LuaString text = readString(end - at);
    at++;
    return text;
  }
}
