package warden.luau.stdlib;

import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaStringBuilder;
import warden.luau.runtime.Values;
import warden.luau.stdlib.PackFormat.Kind;

/** {@code string.pack} and {@code string.packsize}. */
final class Packer {
  private static final byte[] ZEROS = new byte[4096];

  private final Call call;
  private final PackFormat format;
  private final LuaStringBuilder output;
  private int argument = 1;

  private Packer(Call call) {
    this.call = call;
    this.format = new PackFormat(call);
    this.output = new LuaStringBuilder(call.heap());
  }

  static LuaString pack(Call call) {
    return new Packer(call).run();
  }

  static double size(Call call) {
    PackFormat format = new PackFormat(call);
    long total = 0;
    while (format.advance(total)) {
      if (format.kind() == Kind.COUNTED_STRING || format.kind() == Kind.TERMINATED_STRING) {
        throw call.argumentError(1, "variable-length format");
      }
      total += format.padding() + format.size();
      if (total > LuaString.MAX_LENGTH) {
        throw call.argumentError(1, "format result too large");
      }
    }
    return (double) total;
  }

  private LuaString run() {
    while (format.advance(output.length())) {
      writeZeros(format.padding());
      switch (format.kind()) {
        case SIGNED -> writeSigned(Values.toLong(call.number(nextArgument("number"))));
        case UNSIGNED ->
            writeUnsigned(Values.toLong(call.number(nextArgument("number"))), "unsigned overflow");
        case FLOAT -> writeFloat(call.number(nextArgument("number")));
        case FIXED_STRING -> writeFixed(call.string(nextArgument("string")));
        case COUNTED_STRING -> writeCounted(call.string(nextArgument("string")));
        case TERMINATED_STRING -> writeTerminated(call.string(nextArgument("string")));
        case FILLER -> writeZeros(format.size());
      }
    }
    return output.build();
  }

  /** Unlike other functions, the reference's {@code pack} calls a missing argument nil. */
  private int nextArgument(String type) {
    argument++;
    if (argument > call.count()) {
      throw call.argumentError(argument, type + " expected, got nil");
    }
    return argument;
  }

  private void writeSigned(long number) {
    int unused = Long.SIZE - Byte.SIZE * format.size();
    if (unused > 0 && number << unused >> unused != number) {
      throw call.argumentError(argument, "integer overflow");
    }
    writeBits(number, number < 0 ? 0xFF : 0);
  }

  private void writeUnsigned(long number, String ifTooLarge) {
    if (format.size() < Long.BYTES && number >>> (Byte.SIZE * format.size()) != 0) {
      throw call.argumentError(argument, ifTooLarge);
    }
    writeBits(number, 0);
  }

  private void writeFloat(double number) {
    writeBits(
        format.size() == Float.BYTES
            ? Float.floatToRawIntBits((float) number)
            : Double.doubleToRawLongBits(number),
        0);
  }

  /** Writes the option's bytes, with {@code extension} for those that a long does not have. */
  private void writeBits(long bits, int extension) {
    for (int i = 0; i < format.size(); i++) {
      int rank = format.significance(i);
      output.appendByte(rank < Long.BYTES ? (int) (bits >> (Byte.SIZE * rank)) : extension);
    }
  }

  private void writeFixed(LuaString text) {
    if (text.length() > format.size()) {
      throw call.argumentError(argument, "string longer than given size");
    }
    call.heap().reserve(format.size());
    output.append(text);
    writeZeros(format.size() - text.length());
  }

  private void writeCounted(LuaString text) {
    writeUnsigned(text.length(), "string length does not fit in given size");
    output.append(text);
  }

  private void writeTerminated(LuaString text) {
    if (Bytes.lengthInC(call.thread(), text.bytes()) < text.length()) {
      throw call.argumentError(argument, "string contains zeros");
    }
    output.append(text).appendByte(0);
  }

  private void writeZeros(int count) {
    for (int left = count; left > 0; left -= ZEROS.length) {
      output.append(ZEROS, 0, Math.min(left, ZEROS.length));
      call.thread().safePoint();
    }
  }
}
