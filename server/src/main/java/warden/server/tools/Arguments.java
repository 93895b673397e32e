package warden.server.tools;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A call's arguments, or an object among them, checked against the parameters. */
public final class Arguments {
  /** An argument is unknown, missing or of the wrong kind. The toolbox adds the next step. */
  static final class Invalid extends Refusal {
    /** {@code problem} is a whole sentence. */
    Invalid(String problem) {
      super(problem);
    }
  }

  private final Map<String, Object> values = new HashMap<>();

  Arguments(List<Parameter<?>> parameters, Map<?, ?> given) {
    for (Map.Entry<?, ?> argument : given.entrySet()) {
      Object json = argument.getValue();
      if (json != null) {
        Parameter<?> parameter = parameterNamed(parameters, argument.getKey().toString());
        values.put(parameter.name(), coerce(parameter, json));
      }
    }
    for (Parameter<?> parameter : parameters) {
      if (parameter.required() && !values.containsKey(parameter.name())) {
        throw new Invalid(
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

  static String describe(@Nullable Object json) {
    return switch (json) {
      case null -> "null";
      case String text -> Excerpt.quoted(text);
      case List<?> list -> "an array of " + list.size();
      case Map<?, ?> _ -> "an object";
      default -> json.toString();
    };
  }

  private static Parameter<?> parameterNamed(List<Parameter<?>> parameters, String name) {
    for (Parameter<?> parameter : parameters) {
      if (parameter.name().equals(name)) {
        return parameter;
      }
    }
    List<String> known = parameters.stream().map(Parameter::name).toList();
    throw new Invalid(Spelling.unknown("argument", name, known));
  }

  private static Object coerce(Parameter<?> parameter, Object json) {
    Object value = parameter.type().coerce(json);
    if (value == null) {
      throw new Invalid(
          "The argument \"%s\" must be %s, not %s."
              .formatted(parameter.name(), parameter.type().expectation(), describe(json)));
    }
    return value;
  }
}
