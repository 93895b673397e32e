package warden.server.tools;

/** Shortens text to a size in JSON, and says how much is missing. */
final class Excerpt {
  /** Room for the note that ends an excerpt. */
  static final int NOTE_BYTES = 40;

  private static final int QUOTE_BYTES = 100;

  private Excerpt() {}

  /** {@code text} itself if it fits; otherwise its start, and a note. */
  static String of(String text, long room) {
    if (Json.head(text, room).length() == text.length()) {
      return text;
    }
    String kept = Json.head(text, room - NOTE_BYTES);
    return kept + " [" + text.codePointCount(kept.length(), text.length()) + " more characters]";
  }

  /** A caller's own text, short enough to quote in an error. */
  static String quoted(String text) {
    return '"' + of(text, QUOTE_BYTES) + '"';
  }
}
