package warden.roblox.datatypes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;

/** Roblox's additions to the {@code utf8} library, on the JDK's version of Unicode. */
final class Utf8Additions {
  private static final Pattern GRAPHEME = Pattern.compile("\\X");

  /** Normalizing sorts each run of marks in quadratic time, and cannot be interrupted. */
  private static final int MOST_MARKS_IN_A_ROW = 256;

  /** What a string can cost for each of its bytes, once it is decoded and has been normalized. */
  private static final int WORKING_BYTES = 8;

  private Utf8Additions() {}

  /** An iterator over the first and last byte of each grapheme cluster. */
  static Builtin graphemes(Call call) {
    byte[] bytes = call.string(1).bytes();
    int from = position(call.integer(2, 1), bytes.length) - 1;
    int to = position(call.integer(3, -1), bytes.length);
    if (from < 0 || from > bytes.length) {
      throw call.argumentError(2, "out of range");
    }
    if (to > bytes.length) {
      throw call.argumentError(3, "out of range");
    }
    // A character that starts in the range is read whole.
    while (to > from && to < bytes.length && (bytes[to] & 0xC0) == 0x80) {
      to++;
    }
    String text = decode(call, bytes, from, Math.max(from, to));
    Graphemes graphemes = new Graphemes(GRAPHEME.matcher(text), from);
    call.heap().track(graphemes, 4L * Heap.OBJECT_BYTES + 2L * text.length());
    return new Builtin(null, _ -> graphemes.next());
  }

  static LuaString composed(Call call) {
    return normalized(call, Normalizer.Form.NFC);
  }

  static LuaString decomposed(Call call) {
    return normalized(call, Normalizer.Form.NFD);
  }

  private static LuaString normalized(Call call, Normalizer.Form form) {
    byte[] bytes = call.string(1).bytes();
    String text = decode(call, bytes, 0, bytes.length);
    int marks = 0;
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int type = Character.getType(text.codePointAt(at));
      marks =
          type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK
              ? marks + 1
              : 0;
      if (marks > MOST_MARKS_IN_A_ROW) {
        throw call.argumentError(
            1, "more than " + MOST_MARKS_IN_A_ROW + " combining marks in a row");
      }
    }
    return call.heap().string(Normalizer.normalize(text, form).getBytes(UTF_8));
  }

  private static int position(int given, int length) {
    return given >= 0 ? given : Math.max(0, length + given + 1);
  }

  private static String decode(Call call, byte[] bytes, int from, int to) {
    call.heap().reserve((long) WORKING_BYTES * (to - from));
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes, from, to - from)).toString();
    } catch (CharacterCodingException e) {
      throw call.error("invalid UTF-8 code");
    }
  }

  private static final class Graphemes {
    private final Matcher matcher;
    private int bytesRead;

    Graphemes(Matcher matcher, int bytesRead) {
      this.matcher = matcher;
      this.bytesRead = bytesRead;
    }

    Object next() {
      if (!matcher.find()) {
        return Results.NONE;
      }
      int first = bytesRead + 1;
      bytesRead += matcher.group().getBytes(UTF_8).length;
      return Results.of((double) first, (double) bytesRead);
    }
  }
}
