package warden.server.clients.live.studio;

import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.World;

/** The recordings of {@code ChangeHistoryService}, of which a plugin has one at a time. */
final class ChangeHistoryDouble {
  /** Such as "begin Paint", and then "Commit". */
  final List<String> log = new CopyOnWriteArrayList<>();

  volatile boolean inSoloPlaytest;

  private LuaString open;

  void install(World world) {
    world.emulate(
        "ChangeHistoryService",
        service ->
            service
                .method("TryBeginRecording", (_, call) -> begin(call))
                .method("FinishRecording", (_, call) -> finish(call))
                .method(
                    "IsRecordingInProgress",
                    (_, call) -> open != null && open.equals(call.string(2, open))));
  }

  private Object begin(Call call) {
    if (open != null || inSoloPlaytest) {
      return null;
    }
    log.add("begin " + call.string(3, call.string(2)));
    open = LuaString.utf8(UUID.randomUUID().toString());
    return open;
  }

  private Object finish(Call call) {
    String operation = EnumItem.argument(call, 3, "FinishRecordingOperation").name();
    if (open == null || !(operation.equals("Cancel") || open.equals(call.string(2)))) {
      throw call.error("no such recording is in progress");
    }
    open = null;
    log.add(operation);
    return Results.NONE;
  }
}
