package warden.server.tools;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A call's arguments, checked against its tool's parameters. */
public final class Arguments {
  private final Map<String, Object> values = new HashMap<>();

  /** Throws a {@link Refusal} for an argument that is unknown, missing or of the wrong kind. */
  Arguments(ToolSpec spec, Map<?, ?> given) {
    for (Map.Entry<?, ?> argument : given.entrySet()) {
      Object json = argument.getValue();
      if (json != null) {
        Parameter<?> parameter = parameterNamed(spec, argument.getKey().toString());
        values.put(parameter.name(), coerce(spec, parameter, json));
      }
    }
    for (Parameter<?> parameter : spec.parameters()) {
      if (parameter.required() && !values.containsKey(parameter.name())) {
        throw spec.refusal(
            "The argument \"%s\" is missing; it must be %s."
                .formatted(parameter.name(), parameter.type().expectation()));
      }
    }
  }

  /** The value of a parameter that is required or has a default. */
  <T> T get(Parameter<T> parameter) {
    return Objects.requireNonNull(find(parameter), parameter.name());
  }

  @SuppressWarnings("unchecked") // The parameter's own type made the value.
  <T> @Nullable T find(Parameter<T> parameter) {
    Object value = values.get(parameter.name());
    return value == null ? parameter.fallback() : (T) value;
  }

  private static Parameter<?> parameterNamed(ToolSpec spec, String name) {
    for (Parameter<?> parameter : spec.parameters()) {
      if (parameter.name().equals(name)) {
        return parameter;
      }
    }
    List<String> known = spec.parameters().stream().map(Parameter::name).toList();
    throw spec.refusal(Spelling.unknown("argument", name, known));
  }

  private static Object coerce(ToolSpec spec, Parameter<?> parameter, Object json) {
    Object value = parameter.type().coerce(json);
    if (value == null) {
      throw spec.refusal(
          "The argument \"%s\" must be %s, not %s."
              .formatted(parameter.name(), parameter.type().expectation(), describe(json)));
    }
    return value;
  }

  private static String describe(Object json) {
    return switch (json) {
      case String text -> Excerpt.quoted(text);
      case List<?> _ -> "an array";
      case Map<?, ?> _ -> "an object";
      default -> json.toString();
    };
  }
}
