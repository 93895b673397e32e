package warden.server.tools;

import tools.jackson.databind.json.JsonMapper;

/** The one JSON mapper, and the sizes of what it writes. */
public final class Json {
  public static final JsonMapper MAPPER = JsonMapper.shared();

  private Json() {}

  /** The UTF-8 bytes that {@code text} takes inside a JSON string. */
  static long size(String text) {
    long size = 0;
    for (int i = 0; i < text.length(); i++) {
      size += size(text.charAt(i));
    }
    return size;
  }

  /** The longest start of {@code text} whose size is within {@code room}, in whole characters. */
  static String head(String text, long room) {
    return text.substring(0, endOfHead(text, 0, room));
  }

  /** The size of any value, at the cost of writing it. */
  static long sizeOf(Object value) {
    return MAPPER.writeValueAsBytes(value).length;
  }

  /** Where the longest stretch from {@code start} whose size is within {@code room} ends. */
  static int endOfHead(String text, int start, long room) {
    int end = start;
    for (long left = room; end < text.length(); end++) {
      left -= size(text.charAt(end));
      if (left < 0) {
        break;
      }
    }
    return end;
  }

  /** A surrogate pair is charged to its first half, so that no cut falls inside it. */
  private static int size(char c) {
    return switch (c) {
      case '"', '\\', '\b', '\f', '\n', '\r', '\t' -> 2;
      default -> {
        if (c < 0x800) {
          yield c < ' ' ? 6 : c < 0x80 ? 1 : 2;
        }
        yield Character.isHighSurrogate(c) ? 4 : Character.isLowSurrogate(c) ? 0 : 3;
      }
    };
  }
}
