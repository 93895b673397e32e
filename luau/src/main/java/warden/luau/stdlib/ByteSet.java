package warden.luau.stdlib;

/** The bytes that one element of a pattern accepts. Classes are those of C's default locale. */
final class ByteSet {
  private final long[] words = new long[4];

  boolean contains(int value) {
    return (words[(value >> 6) & 3] >>> value & 1) != 0;
  }

  ByteSet add(int value) {
    words[value >> 6] |= 1L << value;
    return this;
  }

  ByteSet addRange(int first, int last) {
    for (int word = first >> 6; word <= last >> 6; word++) {
      long fromFirst = word == first >> 6 ? -1L << first : -1L;
      long toLast = word == last >> 6 ? -1L >>> (63 - (last & 63)) : -1L;
      words[word] |= fromFirst & toLast;
    }
    return this;
  }

  /** Adds what {@code %} and this byte stand for: a class, its complement, or the byte itself. */
  ByteSet addEscaped(int letter) {
    boolean complement = letter >= 'A' && letter <= 'Z';
    String ranges = rangesOfClass(complement ? letter - 'A' + 'a' : letter);
    if (ranges.isEmpty()) {
      return add(letter);
    }
    ByteSet members = new ByteSet();
    for (int i = 0; i < ranges.length(); i += 2) {
      members.addRange(ranges.charAt(i), ranges.charAt(i + 1));
    }
    for (int word = 0; word < words.length; word++) {
      words[word] |= complement ? ~members.words[word] : members.words[word];
    }
    return this;
  }

  ByteSet invert() {
    for (int word = 0; word < words.length; word++) {
      words[word] = ~words[word];
    }
    return this;
  }

  /** The first and last byte of each range in a class. */
  private static String rangesOfClass(int letter) {
    return switch (letter) {
      case 'a' -> "azAZ";
      case 'c' -> "\0\37\177\177";
      case 'd' -> "09";
      case 'g' -> "!~";
      case 'l' -> "az";
      case 'p' -> "!/:@[`{~";
      case 's' -> "\t\r  ";
      case 'u' -> "AZ";
      case 'w' -> "azAZ09";
      case 'x' -> "afAF09";
      case 'z' -> "\0\0";
      default -> "";
    };
  }
}
