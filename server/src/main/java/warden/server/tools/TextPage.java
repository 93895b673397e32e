package warden.server.tools;

/**
 * A stretch of a long text, in whole characters.
 *
 * @param end the offset of the next page
 */
record TextPage(String text, int end, int wholeLength) {
  /** As much from {@code offset} on as takes {@code room} in JSON. */
  static TextPage of(String whole, int offset, long room) {
    int start = Math.min(offset, whole.length());
    if (start > 0 && start < whole.length() && Character.isLowSurrogate(whole.charAt(start))) {
      start--;
    }
    int end = Json.endOfHead(whole, start, room);
    return new TextPage(whole.substring(start, end), end, whole.length());
  }

  boolean hasMore() {
    return end < wholeLength;
  }
}
