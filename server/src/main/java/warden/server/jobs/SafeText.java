package warden.server.jobs;

import java.nio.charset.StandardCharsets;
import warden.luau.runtime.Escapes;

/**
 * Luau bytes as text that JSON can carry.
 *
 * @param escaped whether the bytes were not UTF-8, so that {@code text} is a Luau literal for them
 */
public record SafeText(String text, boolean escaped) {
  public static SafeText plain(String text) {
    return new SafeText(text, false);
  }

  /** At most {@code limit} of the bytes, followed by a note of how many were left out. */
  public static SafeText abridged(byte[] bytes, int limit) {
    int length = cutLength(bytes, limit);
    SafeText kept = of(bytes, length);
    return length == bytes.length
        ? kept
        : new SafeText(kept.text + " [" + (bytes.length - length) + " more bytes]", kept.escaped);
  }

  /** The first {@code length} bytes. */
  public static SafeText of(byte[] bytes, int length) {
    String text = new String(bytes, 0, length, StandardCharsets.UTF_8);
    if (text.indexOf('\uFFFD') < 0 || Escapes.isUtf8(bytes, length)) {
      return plain(text);
    }
    return new SafeText(literal(bytes, length, false), true);
  }

  /** A Luau string literal for the first {@code length} bytes. */
  public static String literal(byte[] bytes, int length) {
    return literal(bytes, length, Escapes.isUtf8(bytes, length));
  }

  /** The most bytes within {@code limit} that do not end in the middle of a character. */
  public static int cutLength(byte[] bytes, int limit) {
    if (bytes.length <= limit) {
      return bytes.length;
    }
    int length = Math.max(0, limit);
    while (length > 0 && length > limit - 3 && (bytes[length] & 0xC0) == 0x80) {
      length--;
    }
    return length;
  }

  private static String literal(byte[] bytes, int length, boolean utf8) {
    String text =
        new String(bytes, 0, length, utf8 ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1);
    return '"' + Escapes.of(text, utf8) + '"';
  }
}
