package warden.server.tools;

import java.util.List;
import java.util.Map;

/** Where a tool stands in an agent's plan, as tool-schema gives it. */
public record Traits(
    ToolSpec.Effect effect,
    String phase,
    String cost,
    List<String> requires,
    List<String> produces,
    List<String> verifyWith) {

  static final Traits OBSERVES =
      new Traits(ToolSpec.Effect.READS, "observe", "low", List.of(), List.of(), List.of());

  static final Traits RUNS_CODE =
      new Traits(
          ToolSpec.Effect.RUNS_CODE,
          "act",
          "medium",
          List.of("active-client", "explicit-mutation-approval", "validated-source"),
          List.of("operation-receipt"),
          List.of("assert-state"));

  /** For a tool that manages jobs or clients, and runs no code. */
  static Traits controls(ToolSpec.Effect effect, String produces, String verifyWith) {
    return new Traits(effect, "control", "low", List.of(), List.of(produces), List.of(verifyWith));
  }

  Traits producing(String product) {
    return new Traits(effect, phase, cost, requires, List.of(product), verifyWith);
  }

  void addTo(Map<String, Object> fields) {
    fields.put("phase", phase);
    fields.put("cost", cost);
    fields.put(
        "idempotency",
        effect == ToolSpec.Effect.READS
            ? "read-only"
            : effect.isIdempotent() ? "idempotent-write" : "contextual-write");
    fields.put("requires", requires);
    fields.put("produces", produces);
    fields.put("verifyWith", verifyWith);
    fields.put("safety", effect == ToolSpec.Effect.READS ? "READ_ONLY" : "MUTATING");
  }
}
