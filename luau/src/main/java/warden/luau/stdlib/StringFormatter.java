package warden.luau.stdlib;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Locale;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaStringBuilder;
import warden.luau.runtime.Text;
import warden.luau.runtime.Values;

/** {@code string.format}. */
final class StringFormatter {
  private static final int DEFAULT_PRECISION = 6;

  /** A string this long is wider than any field. */
  private static final int LONG_STRING = 100;

  private final Call call;
  private final LuaStringBuilder output;
  private int argument = 1;

  private StringFormatter(Call call) {
    this.call = call;
    this.output = new LuaStringBuilder(call.heap());
  }

  static LuaString format(Call call) {
    return new StringFormatter(call).run(call.string(1).bytes());
  }

  private LuaString run(byte[] format) {
    int at = 0;
    while (at < format.length) {
      int percent = Bytes.scan(call.thread(), format, at, format.length, '%');
      output.append(format, at, percent);
      at = percent == format.length ? percent : writeDirective(format, percent + 1);
      call.thread().safePoint();
    }
    return output.build();
  }

  /** Writes the directive whose {@code %} lies before {@code from}, and says where it ends. */
  private int writeDirective(byte[] format, int from) {
    if (Bytes.at(format, from) == '%') {
      output.appendByte('%');
      return from + 1;
    }
    Object value = call.any(++argument);
    FormatSpec spec = FormatSpec.parse(call, format, from);
    char conversion = (char) Bytes.at(format, from + spec.length());
    switch (conversion) {
      case 'd', 'i' -> writeSigned(spec, Values.toLong(call.number(argument)));
      case 'o', 'u', 'x', 'X' ->
          writeUnsigned(spec, conversion, Casts.toUnsignedLong(call.number(argument)));
      case 'e', 'E', 'f', 'g', 'G' -> writeFloat(spec, conversion, call.number(argument));
      case 'c' -> {
        char code = (char) (Values.toInt(call.number(argument)) & 0xFF);
        spec.write(output, "", String.valueOf(code), false);
      }
      case 's' -> writeString(spec, call.string(argument));
      case 'q' -> writeQuoted(call.string(argument).bytes());
      case '*' -> {
        if (spec.length() > 0) {
          throw call.error("'%*' does not take a form");
        }
        output.append(value instanceof LuaString text ? text : Text.of(call.thread(), value));
      }
      // The reference's message ends at the zero byte that it quotes.
      case 0 -> throw call.error("invalid option '%");
      default -> throw call.error("invalid option '%" + conversion + "' to 'format'");
    }
    return from + spec.length() + 1;
  }

  private void writeSigned(FormatSpec spec, long number) {
    String digits = toPrecision(spec, Long.toUnsignedString(Math.abs(number)));
    spec.write(output, spec.sign(number < 0), digits, spec.precision() < 0);
  }

  private void writeUnsigned(FormatSpec spec, char conversion, long number) {
    int radix = conversion == 'u' ? 10 : conversion == 'o' ? 8 : 16;
    String digits = toPrecision(spec, Long.toUnsignedString(number, radix));
    String prefix = "";
    if (spec.has('#') && radix == 8 && !digits.startsWith("0")) {
      prefix = "0";
    } else if (spec.has('#') && radix == 16 && number != 0) {
      prefix = "0" + conversion;
    }
    spec.write(output, prefix, inCaseOf(conversion, digits), spec.precision() < 0);
  }

  /** A precision is the least number of digits, and zero itself needs none. */
  private static String toPrecision(FormatSpec spec, String digits) {
    if (spec.precision() == 0 && digits.equals("0")) {
      return "";
    }
    return DecimalDigits.padded(digits, spec.precision());
  }

  private void writeFloat(FormatSpec spec, char conversion, double number) {
    double magnitude = Math.abs(number);
    int precision = spec.precision() < 0 ? DEFAULT_PRECISION : spec.precision();
    boolean keepsPoint = spec.has('#');
    String body;
    if (!Double.isFinite(number)) {
      body = Double.isNaN(number) ? "nan" : "inf";
    } else if (conversion == 'f') {
      body = FloatFormatter.fixed(magnitude, precision, keepsPoint);
    } else if (conversion == 'e' || conversion == 'E') {
      body = FloatFormatter.scientific(magnitude, precision, keepsPoint);
    } else {
      body = FloatFormatter.general(magnitude, precision, keepsPoint);
    }
    String sign = spec.sign(Double.doubleToRawLongBits(number) < 0);
    spec.write(output, sign, inCaseOf(conversion, body), Double.isFinite(number));
  }

  private static String inCaseOf(char conversion, String text) {
    return conversion < 'a' ? text.toUpperCase(Locale.ROOT) : text;
  }

  private void writeString(FormatSpec spec, LuaString text) {
    if (spec.length() == 0 || (spec.precision() < 0 && text.length() >= LONG_STRING)) {
      output.append(text);
      return;
    }
    int most = spec.precision() < 0 ? text.length() : Math.min(text.length(), spec.precision());
    // The reference leaves this case to C, where a string ends at a zero byte.
    int length = Bytes.scan(call.thread(), text.bytes(), 0, most, 0);
    spec.write(output, "", new String(text.bytes(), 0, length, ISO_8859_1), false);
  }

  private void writeQuoted(byte[] text) {
    output.appendByte('"');
    for (int i = 0; i < text.length; i++) {
      switch (text[i]) {
        case '"', '\\', '\n' -> output.appendByte('\\').appendByte(text[i]);
        case '\r' -> output.append("\\r");
        case 0 -> output.append("\\000");
        default -> output.appendByte(text[i]);
      }
      Bytes.pace(call.thread(), i);
    }
    output.appendByte('"');
  }
}
