package warden.roblox.project;

import java.util.Arrays;

/** A text file as editors save it, made ready for a parser. */
public final class SourceText {
  /** Completes "cannot read FILE: ". */
  public static final String UTF_16 =
      "it is encoded as UTF-16, and Luau source is UTF-8. Save it as UTF-8";

  private SourceText() {}

  /** By its byte order mark, or by the zero byte in a first character of ASCII. */
  public static boolean isUtf16(byte[] bytes) {
    return startsWith(bytes, 0xFF, 0xFE)
        || startsWith(bytes, 0xFE, 0xFF)
        || (bytes.length >= 2 && (bytes[0] == 0) != (bytes[1] == 0));
  }

  /** Without a byte order mark, and with a shebang made a comment, so that lines stay right. */
  public static byte[] cleaned(byte[] bytes) {
    byte[] text =
        Arrays.copyOfRange(bytes, startsWith(bytes, 0xEF, 0xBB, 0xBF) ? 3 : 0, bytes.length);
    if (startsWith(text, '#', '!')) {
      Arrays.fill(text, 0, 2, (byte) '-');
    }
    return text;
  }

  private static boolean startsWith(byte[] bytes, int... prefix) {
    for (int i = 0; i < prefix.length; i++) {
      if (i >= bytes.length || (bytes[i] & 0xFF) != prefix[i]) {
        return false;
      }
    }
    return true;
  }
}
