package warden.server.tools;

import java.util.List;
import java.util.Map;

/**
 * What a tool declares about itself. Its schema, the checks on its arguments and its entry in
 * tool-schema follow from it.
 *
 * @param example arguments that work
 */
public record ToolSpec(
    String name,
    String title,
    String description,
    Traits traits,
    List<Parameter<?>> parameters,
    Map<String, Object> example) {

  /** What a call may do, from which a host decides whether to ask its user first. */
  public enum Effect {
    READS,
    /** Makes a choice that destroys nothing. */
    SELECTS,
    /** Makes something new each time, and destroys nothing. */
    ADDS,
    /** Changes state, and a repeat changes nothing more. */
    SETS,
    /** Anything that the client allows. */
    RUNS_CODE;

    public boolean isDestructive() {
      return this == SETS || this == RUNS_CODE;
    }

    public boolean isIdempotent() {
      return this != ADDS && this != RUNS_CODE;
    }
  }

  public Effect effect() {
    return traits.effect();
  }

  public Map<String, Object> inputSchema() {
    return Parameter.objectSchema(parameters);
  }
}
