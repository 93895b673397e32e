package warden.server.clients.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import warden.server.home.Home;
import warden.server.home.Secret;
import warden.server.jobs.SafeText;

/** The connector's modules as one script, which holds a token of the user's secret. */
public final class ConnectorScript {
  private static final Pattern REQUIRE = Pattern.compile("require\\(\"(\\.\\.?/[\\w/]+)\"\\)");

  /** The source of each module by its path, with those that it requires before it. */
  private final Map<String, String> modules = new LinkedHashMap<>();

  private ConnectorScript() {}

  /**
   * Sets a connector up, so that the user's servers start to listen, and gives its script.
   *
   * @param entry a module under {@code connector/}, such as {@code lune/Main}. It returns a
   *     function, which the script calls with the settings.
   * @throws IOException if the home cannot be written, or its secret or settings are unfit
   */
  public static String setUp(Home home, String entry) throws IOException {
    String token = Secret.of(home).token(Handshake.PURPOSE);
    BridgeSettings.DEFAULT.saveIfAbsent(home);
    return bundle(entry, token, BridgeSettings.read(home));
  }

  static String bundle(String entry, String token, BridgeSettings settings) {
    ConnectorScript script = new ConnectorScript();
    script.add(entry);
    StringBuilder text =
        new StringBuilder(
            """
            --!nocheck
            --!nolint
            -- The connector of Luau Warden. It holds a secret: do not share or commit it.
            local modules = {}
            """);
    script.modules.forEach(
        (path, source) ->
            text.append("\n%s = (function()\n%s\nend)()\n".formatted(reference(path), source)));
    String ports = settings.ports().stream().map(String::valueOf).collect(Collectors.joining(", "));
    return text.append(
            "\n%s({ secret = %s, ports = { %s }, graceSeconds = %s, budgetSeconds = %s })\n"
                .formatted(
                    reference(entry),
                    literal(token),
                    ports,
                    BridgeSettings.seconds(settings.grace()),
                    BridgeSettings.seconds(settings.budget())))
        .toString();
  }

  private void add(String path) {
    if (modules.containsKey(path)) {
      return;
    }
    String linked =
        REQUIRE
            .matcher(read(path))
            .replaceAll(
                call -> {
                  String required = URI.create(path).resolve(call.group(1)).getPath();
                  add(required);
                  return Matcher.quoteReplacement(reference(required));
                });
    modules.put(path, linked.replace("--!strict\n", "").stripTrailing());
  }

  private static String read(String path) {
    String name = "/connector/" + path + ".luau";
    try (InputStream source = ConnectorScript.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(source, name).readAllBytes(), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static String reference(String path) {
    return "modules[" + literal(path) + "]";
  }

  private static String literal(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return SafeText.literal(bytes, bytes.length);
  }
}
