package warden.server.hosts;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import warden.server.transport.ServerInfo;

/** The server's entry in the text of a host's settings. */
public final class ServerEntry {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private final Host host;
  private final Format format;
  private final Launch launch;
  private final List<String> options;

  /**
   * With no {@code options}, an entry keeps those that it has, which may be {@code --read-only}.
   */
  public ServerEntry(Host host, Launch launch, List<String> options) {
    this.host = host;
    this.format = host.format();
    this.launch = launch;
    this.options = options;
  }

  /**
   * The text with this entry in it. Other keys of an earlier entry stay.
   *
   * @throws IOException if the text cannot be understood; the message says why
   */
  public String addTo(String text) throws IOException {
    JsonNode earlier = read(text).path(host.section()).path(ServerInfo.NAME);
    if (earlier.has("url")) {
      throw new IOException("it already has " + ServerInfo.NAME + " over HTTP; remove that first");
    }
    ArrayNode arguments = NODES.arrayNode();
    launch.arguments().forEach(arguments::add);
    (options.isEmpty() ? optionsOf(earlier) : options).forEach(arguments::add);
    // Each new key goes first in its object, so these are in reverse.
    String edited = text;
    for (Map.Entry<String, String> variable : launch.environment().entrySet()) {
      edited = set(edited, NODES.stringNode(variable.getValue()), "env", variable.getKey());
    }
    edited = set(edited, arguments, "args");
    edited = set(edited, NODES.stringNode(launch.command()), "command");
    return host.namesTheTransport() ? set(edited, NODES.stringNode("stdio"), "type") : edited;
  }

  private static List<String> optionsOf(JsonNode entry) {
    List<String> all = entry.path("args").valueStream().map(node -> node.asString("")).toList();
    return all.stream().skip(all.indexOf("-jar") + 1).dropWhile(a -> !a.startsWith("--")).toList();
  }

  /** An edit counts only if it parses to the old settings with this one change. */
  private String set(String text, JsonNode value, String... keys) throws IOException {
    List<String> path = new ArrayList<>(List.of(host.section(), ServerInfo.NAME));
    path.addAll(List.of(keys));
    if (!(read(text) instanceof ObjectNode wanted)) {
      throw new IOException("it does not hold an object");
    }
    ObjectNode parent = wanted;
    for (String key : path.subList(0, path.size() - 1)) {
      if (parent.has(key) && !parent.get(key).isObject()) {
        throw new IOException("its \"" + key + "\" does not hold keys and values");
      }
      parent = parent.withObjectProperty(key);
    }
    if (value.equals(parent.replace(path.getLast(), value))) {
      return text;
    }
    return format
        .edits(text, path, value)
        .filter(edited -> parsesTo(edited, wanted))
        .findFirst()
        .orElseThrow(
            () -> new IOException("there is no safe way to set " + String.join(".", path)));
  }

  private boolean parsesTo(String text, JsonNode wanted) {
    try {
      return format.read(text).equals(wanted);
    } catch (JacksonException misplaced) {
      return false;
    }
  }

  private JsonNode read(String text) throws IOException {
    try {
      return format.read(text);
    } catch (JacksonException malformed) {
      // The parser's own message names Java classes.
      TokenStreamLocation at = malformed.getLocation();
      String place = at == null || at.getLineNr() < 1 ? "" : " near line " + at.getLineNr();
      throw new IOException(
          "it is not valid " + format.name() + " or repeats a key" + place, malformed);
    }
  }
}
