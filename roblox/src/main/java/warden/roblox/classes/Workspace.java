package warden.roblox.classes;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.roblox.datatypes.CFrame;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.scheduler.Clock;

/** {@code workspace}, and what it shares with other worlds. */
final class Workspace {
  private static final String CAMERA = "CurrentCamera";

  private Workspace() {}

  static void define(Emulation workspace) {
    Clock clock = workspace.world().scheduler().clock();
    // Fixed once, so that the time never goes back with the system's clock.
    double epoch = clock.unixSeconds() - clock.monotonicSeconds();
    workspace
        .onCreate(Workspace::furnish)
        .getter(CAMERA, Workspace::camera)
        .setter(CAMERA, Workspace::setCamera)
        .getter("DistributedGameTime", _ -> clock.monotonicSeconds())
        .method("GetServerTimeNow", (_, _) -> epoch + clock.monotonicSeconds());
  }

  static void defineRoot(Emulation root) {
    root.method("BulkMoveTo", (_, call) -> bulkMove(call));
  }

  private static void furnish(Instance workspace) {
    camera(workspace);
    Instance terrain = workspace.world().create("Terrain");
    terrain.setParent(workspace);
    terrain.lockParent();
    workspace.store("Terrain", terrain);
  }

  /** A camera that has gone is replaced when it is next asked for. */
  private static Instance camera(Instance workspace) {
    if (workspace.stored(CAMERA) instanceof Instance camera && camera.isDescendantOf(workspace)) {
      return camera;
    }
    Instance camera = workspace.world().create("Camera");
    workspace.storeQuietly(CAMERA, camera);
    camera.setParent(workspace);
    workspace.changed(CAMERA);
    return camera;
  }

  private static void setCamera(Instance workspace, @Nullable Object value) {
    PropertyRules.checkReference(value, "Camera", "Workspace", CAMERA);
    if (value instanceof Instance camera && camera.isDescendantOf(workspace)) {
      workspace.store(CAMERA, camera);
    } else {
      workspace.storeQuietly(CAMERA, null);
    }
    Instance current = camera(workspace);
    for (Instance child : workspace.children()) {
      if (child.isA("Camera") && !child.equals(current) && !current.isDescendantOf(child)) {
        child.destroy();
      }
    }
  }

  private static Object bulkMove(Call call) {
    LuaTable parts = call.table(2);
    LuaTable frames = call.table(3);
    boolean allEvents =
        EnumItem.argument(call, 4, "BulkMoveMode", "FireAllEvents").name().equals("FireAllEvents");
    if (parts.length() != frames.length()) {
      throw call.error("BulkMoveTo needs as many CFrames as parts");
    }
    Map<Instance, CFrame> moves = new LinkedHashMap<>();
    for (int i = 1; i <= parts.length(); i++) {
      call.thread().safePoint();
      if (!(parts.get(i) instanceof Instance part && part.isA("BasePart"))) {
        throw call.argumentError(2, "item " + i + " is not a BasePart");
      }
      if (!(frames.get(i) instanceof CFrame frame)) {
        throw call.argumentError(3, "item " + i + " is not a CFrame");
      }
      moves.put(part, frame);
    }
    moves.forEach(
        (part, frame) -> {
          if (allEvents) {
            part.set("CFrame", frame);
          } else if (part.storeQuietly("CFrame", Placement.rigid(frame))) {
            part.changed("CFrame");
          }
        });
    return Results.NONE;
  }
}
