package warden.roblox.project;

import warden.luau.runtime.Call;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;

/** Something in a project that cannot be read. The message is Unicode, and names the file. */
final class ProjectError extends RuntimeException {
  private final String problem;

  ProjectError(String problem) {
    super(problem, null, false, false);
    this.problem = problem;
  }

  String problem() {
    return problem;
  }

  /** The same error for the script that made {@code call}. */
  LuaError raisedBy(Call call) {
    return call.error(LuaString.utf8(problem).toLatin1());
  }
}
