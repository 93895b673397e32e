package warden.luau.stdlib;

import warden.luau.runtime.Call;

/** The reference's limit on the arguments and results of one built-in call, taken together. */
final class ResultLimit {
  private static final int MAX_VALUES = 8000;

  /** For a call with no more than three arguments. */
  static final int ALWAYS_ALLOWED = MAX_VALUES - 3;

  private ResultLimit() {}

  static boolean allows(Call call, long results) {
    return call.count() + results <= MAX_VALUES;
  }

  static void check(Call call, long results, String problem) {
    if (!allows(call, results)) {
      throw call.error("stack overflow (" + problem + ")");
    }
  }
}
