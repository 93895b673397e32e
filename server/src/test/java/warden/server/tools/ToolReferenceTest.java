package warden.server.tools;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.SerializationFeature;
import warden.server.cli.Server;
import warden.server.cli.TestServer;

/** Writes the reference in docs/tools.md from the tools' declarations, and checks that it is so. */
class ToolReferenceTest {
  private static final Path PAGE = Path.of("..", "docs", "tools.md");
  private static final String REGENERATE =
      "./mvnw -q test -Dtest=ToolReferenceTest -Dsurefire.failIfNoSpecifiedTests=false -Ddocs.write";
  private static final String MARK = "<!-- The rest is generated: " + REGENERATE + " -->\n";

  @Test
  void thePageIsCurrent() throws IOException {
    String page = Files.readString(PAGE).replace("\r\n", "\n");
    assertTrue(page.contains(MARK), "docs/tools.md lacks the line " + MARK);
    String current;
    try (Server server = TestServer.start(TestServer.newHome())) {
      current = page.substring(0, page.indexOf(MARK)) + MARK + reference(server.toolbox().specs());
    }
    if (Boolean.getBoolean("docs.write")) {
      Files.writeString(PAGE, current);
      return;
    }
    List<String> lines = page.lines().toList();
    List<String> wanted = current.lines().toList();
    String advice = "docs/tools.md is stale. To regenerate it: " + REGENERATE + "\n";
    for (int i = 0; i < Math.min(lines.size(), wanted.size()); i++) {
      assertEquals(wanted.get(i), lines.get(i), advice + "Line " + (i + 1));
    }
    assertEquals(wanted.size(), lines.size(), advice + "Its length");
  }

  private static String reference(List<ToolSpec> specs) {
    StringBuilder text =
        new StringBuilder("\n## The tools\n\n| Tool | What it does |\n|---|---|\n");
    for (ToolSpec spec : specs) {
      text.append("| [`%1$s`](#%1$s) | %2$s |\n".formatted(spec.name(), spec.title()));
    }
    for (ToolSpec spec : specs) {
      text.append("\n### `%s`\n\n%s\n".formatted(spec.name(), spec.description()));
      if (!spec.parameters().isEmpty()) {
        text.append("\n| Argument | Takes | Default | Meaning |\n|---|---|---|---|\n")
            .append(rows("", spec.parameters()))
            .append("\n```json\n%s\n```\n".formatted(json(spec.example())));
      }
      text.append('\n').append(traits(spec)).append('\n');
    }
    return text.toString();
  }

  private static String rows(String prefix, List<Parameter<?>> parameters) {
    StringBuilder rows = new StringBuilder();
    for (Parameter<?> parameter : parameters) {
      String name = prefix + parameter.name();
      Object fallback = parameter.schema().get("default");
      String absent = fallback == null ? "" : "`" + json(fallback) + "`";
      rows.append(
          "| `%s` | %s | %s | %s |\n"
              .formatted(
                  name,
                  parameter.type().constraints(),
                  parameter.required() ? "required" : absent,
                  parameter.description().replace("|", "\\|")));
      if (parameter.type() instanceof ObjectList items) {
        rows.append(rows(name + "[].", items.parameters()));
      }
    }
    return rows.toString();
  }

  private static String traits(ToolSpec spec) {
    Map<String, Object> traits = new LinkedHashMap<>();
    spec.traits().addTo(traits);
    traits.values().removeIf(List.of()::equals);
    return traits.entrySet().stream()
        .map(trait -> "`" + trait.getKey() + "`: " + words(trait.getValue()))
        .collect(joining("; ", "", "."));
  }

  private static String words(Object value) {
    return value instanceof List<?> items
        ? items.stream().map(String::valueOf).collect(joining(", "))
        : value.toString();
  }

  /** With sorted keys, since the order of {@code Map.of} changes from run to run. */
  private static String json(Object value) {
    return Json.MAPPER
        .writer(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
        .writeValueAsString(value);
  }
}
