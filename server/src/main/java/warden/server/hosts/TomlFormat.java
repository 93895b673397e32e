package warden.server.hosts;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.toml.TomlMapper;

/**
 * TOML. Its parser gives no positions, so this offers each place that looks right, and relies on
 * the caller to parse the result. The keys that it writes need no quotes.
 */
final class TomlFormat implements Format {
  /** Bounds the search for a value's end, after a key that is only in a comment or a string. */
  private static final int LONGEST_VALUE = 8192;

  private static final String ASSIGNED = "[\"']?[ \\t]*=[ \\t]*";

  private final TomlMapper mapper = new TomlMapper();

  @Override
  public String name() {
    return "TOML";
  }

  @Override
  public JsonNode read(String text) {
    return mapper.readTree(text);
  }

  @Override
  public Stream<String> edits(String text, List<String> path, JsonNode value) {
    String literal = mapper.writeValueAsString(Map.of("v", value)).replaceFirst("v = ", "").strip();
    JsonNode old = read(text).at("/" + String.join("/", path));
    if (!old.isMissingNode()) {
      return find(text, path.getLast() + ASSIGNED)
          .flatMap(key -> replace(text, key.end(), old, literal));
    }
    // A table's header names the section and the server.
    String table = "[%s.%s]\n%s".formatted(path.get(0), path.get(1), pair(path, 2, literal));
    return Stream.concat(
        Stream.of(path.size() - 1, 2)
            .flatMap(depth -> insert(text, path.get(depth - 1), pair(path, depth, literal))),
        Stream.concat(
            Stream.of(Format.append(text, table)),
            insert(text, path.get(0), pair(path, 1, literal))));
  }

  private Stream<String> replace(String text, int from, JsonNode old, String literal) {
    return IntStream.range(from, Math.min(text.length(), from + LONGEST_VALUE))
        .filter(last -> "\"']".indexOf(text.charAt(last)) >= 0)
        .filter(last -> spells(text.substring(from, last + 1), old))
        .limit(1)
        .mapToObj(last -> Format.splice(text, from, last + 1, literal));
  }

  private boolean spells(String literal, JsonNode value) {
    try {
      return value.equals(read("v = " + literal).get("v"));
    } catch (JacksonException incomplete) {
      return false;
    }
  }

  /** Puts a pair first in a table, which has a header or braces, or beside its dotted keys. */
  private static Stream<String> insert(String text, String table, String pair) {
    return Stream.of(
            find(text, "(?m)" + table + "[\"']?[ \\t]*\\].*$")
                .map(header -> Format.splice(text, header.end(), header.end(), "\n" + pair)),
            find(text, table + ASSIGNED + "\\{(\\s*\\})?")
                .map(
                    open ->
                        open.group(1) == null
                            ? Format.splice(text, open.end(), open.end(), " " + pair + ",")
                            : Format.splice(text, open.start(1), open.start(1), pair)),
            find(text, "(?m)^[\\w. \\t\"'-]*" + table + "[\"']?\\.")
                .map(
                    key ->
                        Format.splice(text, key.start(), key.start(), key.group() + pair + "\n")))
        .flatMap(places -> places);
  }

  private static String pair(List<String> path, int from, String literal) {
    return String.join(".", path.subList(from, path.size())) + " = " + literal;
  }

  private static Stream<MatchResult> find(String text, String pattern) {
    return Pattern.compile(pattern).matcher(text).results();
  }
}
