package warden.server.tools;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Explains the tools from their declarations, and serves texts on other topics. */
final class ToolSchema implements Tool {
  private static final int FIXED_BYTES = 256;

  private static final Parameter<String> NAME =
      Parameter.optional(
          "name", new ValueType.Text(), "A tool or a topic. Default: list them all.");

  private static final ToolSpec SPEC =
      new ToolSpec(
          "tool-schema",
          "Explain a tool",
          """
          Give a tool's fields, defaults, constraints, a working `example`, and what it requires \
          and produces. Use it after an argument was refused, then call the tool again. Without \
          a name, it lists every signature, and any further `topics` that it can explain.""",
          Traits.OBSERVES.producing("tool-description"),
          List.of(NAME),
          Map.of("name", "run-with-timeout"));

  private final Map<String, ToolSpec> specs = new LinkedHashMap<>();
  private final Map<String, Supplier<String>> topics;
  private final ToolLimits limits;

  ToolSchema(List<Tool> others, Map<String, Supplier<String>> topics, ToolLimits limits) {
    for (Tool tool : others) {
      specs.put(tool.spec().name(), tool.spec());
    }
    specs.put(SPEC.name(), SPEC);
    this.topics = new TreeMap<>(topics);
    this.limits = limits;
  }

  @Override
  public ToolSpec spec() {
    return SPEC;
  }

  @Override
  public CompletableFuture<Reply> call(Arguments arguments, Call call) {
    String name = arguments.find(NAME);
    if (name == null) {
      return Reply.now(overview());
    }
    ToolSpec spec = specs.get(name);
    if (spec != null) {
      return Reply.now(explain(spec));
    }
    Supplier<String> topic = topics.get(name);
    if (topic == null) {
      List<String> known = new ArrayList<>(specs.keySet());
      known.addAll(topics.keySet());
      throw new Refusal(Spelling.unknown("name", name, known));
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("name", name);
    fields.put("text", Excerpt.of(topic.get(), limits.replyBytes() - FIXED_BYTES));
    return Reply.now(fields);
  }

  private Map<String, Object> overview() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("tools", specs.values().stream().map(ToolSchema::heading).toList());
    if (!topics.isEmpty()) {
      fields.put("topics", List.copyOf(topics.keySet()));
    }
    return fields;
  }

  private static Map<String, Object> heading(ToolSpec spec) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("name", spec.name());
    fields.put("title", spec.title());
    fields.put("signature", Parameter.signature(spec.parameters()));
    return fields;
  }

  private static Map<String, Object> explain(ToolSpec spec) {
    Map<String, Object> fields = heading(spec);
    fields.put("description", spec.description());
    fields.put("fields", spec.parameters().stream().map(ToolSchema::explain).toList());
    fields.put("example", spec.example());
    spec.traits().addTo(fields);
    return fields;
  }

  private static Map<String, Object> explain(Parameter<?> parameter) {
    Map<String, Object> field = new LinkedHashMap<>();
    field.put("name", parameter.name());
    field.put("required", parameter.required());
    field.putAll(parameter.schema());
    field.put("constraints", parameter.type().constraints());
    return field;
  }
}
