package warden.roblox.datatypes;

import warden.luau.runtime.Builtin;

/** A constructor's refusal, in words that suit both a script's error and a project file's. */
final class InvalidValue extends IllegalArgumentException {
  InvalidValue(String message) {
    super(message);
  }

  /** A built-in that raises the refusals of {@code body} as Luau errors. */
  static Builtin.Body raisedInLuau(Builtin.Body body) {
    return call -> {
      try {
        return body.run(call);
      } catch (InvalidValue refusal) {
        throw call.error(String.valueOf(refusal.getMessage()));
      }
    };
  }
}
