package warden.server.jobs;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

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
    if (text.indexOf('\uFFFD') < 0 || isUtf8(bytes, length)) {
      return plain(text);
    }
    return new SafeText(literal(bytes, length, false), true);
  }

  /** A Luau string literal for the first {@code length} bytes. */
  public static String literal(byte[] bytes, int length) {
    return literal(bytes, length, isUtf8(bytes, length));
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

  private static boolean isUtf8(byte[] bytes, int length) {
    try {
      StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes, 0, length));
      return true;
    } catch (CharacterCodingException notUtf8) {
      return false;
    }
  }

  private static String literal(byte[] bytes, int length, boolean utf8) {
    String text =
        new String(bytes, 0, length, utf8 ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1);
    StringBuilder literal = new StringBuilder(length + 2).append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '"', '\\' -> literal.append('\\').append(c);
        case '\n' -> literal.append("\\n");
        case '\r' -> literal.append("\\r");
        case '\t' -> literal.append("\\t");
        default -> {
          if (c < ' ' || c == 0x7F || (c > 0x7F && !utf8)) {
            literal.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
          } else {
            literal.append(c);
          }
        }
      }
    }
    return literal.append('"').toString();
  }
}
