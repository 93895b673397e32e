package warden.server.tools;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a tool declares about itself. Its schema and the checks on its arguments follow from it. */
public record ToolSpec(
    String name, String title, String description, Effect effect, List<Parameter<?>> parameters) {

  /** What a call may do, from which a host decides whether to ask its user first. */
  public enum Effect {
    READS,
    /** Changes state, and a repeat changes nothing more. */
    SETS,
    /** Anything that the client allows. */
    RUNS_CODE
  }

  public Map<String, Object> inputSchema() {
    Map<String, Object> properties = new LinkedHashMap<>();
    for (Parameter<?> parameter : parameters) {
      properties.put(parameter.name(), parameter.schema());
    }
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("type", "object");
    schema.put("properties", properties);
    schema.put(
        "required", parameters.stream().filter(Parameter::required).map(Parameter::name).toList());
    return schema;
  }

  /** A refusal of one of this tool's arguments; {@code problem} is a whole sentence. */
  Refusal refusal(String problem) {
    return new Refusal(
        problem + " Nothing ran. Call tool-schema with name \"" + name + "\" for its arguments.");
  }
}
