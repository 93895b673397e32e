package warden.server.hosts;

import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A format of settings, changed by splicing its text, since writing a tree would lose comments. */
interface Format {
  String name();

  /** Throws Jackson's exception for text that is malformed. */
  JsonNode read(String text);

  /**
   * Texts that may have {@code value} at {@code path}, and all else as it was. The caller takes the
   * first that does.
   *
   * @param text well-formed, with objects along as much of the path as it has
   */
  Stream<String> edits(String text, List<String> path, JsonNode value);

  static String lineEnd(String text) {
    return text.contains("\r\n") ? "\r\n" : "\n";
  }

  static String splice(String text, int from, int to, String insert) {
    return text.substring(0, from) + insert.replace("\n", lineEnd(text)) + text.substring(to);
  }

  /** Adds lines at the end, after a blank one. */
  static String append(String text, String lines) {
    String gap = text.isEmpty() ? "" : text.endsWith("\n") ? "\n" : "\n\n";
    return splice(text, text.length(), text.length(), gap + lines + "\n");
  }
}
