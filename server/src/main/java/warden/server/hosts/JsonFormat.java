package warden.server.hosts;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** JSON, with comments and trailing commas. The parser says where each token lies. */
final class JsonFormat implements Format {
  private static final Pattern INDENT = Pattern.compile("(?m)^([ \\t]+)\"");

  private final JsonMapper mapper =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  @Override
  public String name() {
    return "JSON";
  }

  @Override
  public JsonNode read(String text) {
    JsonNode tree = mapper.readTree(text);
    return tree.isMissingNode() ? mapper.createObjectNode() : tree;
  }

  @Override
  public Stream<String> edits(String text, List<String> path, JsonNode value) {
    try (JsonParser parser = mapper.createParser(text.toCharArray())) {
      if (parser.nextToken() == null) {
        return edits(Format.append(text, "{}"), path, value);
      }
      for (int depth = 0; depth < path.size(); depth++) {
        int inside = start(parser) + 1;
        boolean empty = parser.nextToken() == JsonToken.END_OBJECT;
        if (!findValue(parser, path.get(depth))) {
          Matcher indent = INDENT.matcher(text);
          String step = indent.find() ? indent.group(1) : "  ";
          String after = empty ? "\n" + step.repeat(depth) : ",";
          return Stream.of(
              Format.splice(text, inside, inside, member(path, depth, value, step) + after));
        }
      }
      int from = start(parser);
      parser.skipChildren().finishToken();
      int to = (int) parser.currentLocation().getCharOffset();
      return Stream.of(Format.splice(text, from, to, value.toString()));
    }
  }

  /** Goes from an object's first key to the value of the given one, if it has that. */
  private static boolean findValue(JsonParser parser, String key) {
    while (parser.currentToken() == JsonToken.PROPERTY_NAME) {
      boolean found = parser.currentName().equals(key);
      parser.nextToken();
      if (found) {
        return true;
      }
      parser.skipChildren().nextToken();
    }
    return false;
  }

  private String member(List<String> path, int depth, JsonNode value, String step) {
    String newLine = "\n" + step.repeat(depth + 1);
    String content =
        depth == path.size() - 1
            ? value.toString()
            : "{" + member(path, depth + 1, value, step) + newLine + "}";
    return newLine + mapper.writeValueAsString(path.get(depth)) + ": " + content;
  }

  private static int start(JsonParser parser) {
    return (int) parser.currentTokenLocation().getCharOffset();
  }
}
