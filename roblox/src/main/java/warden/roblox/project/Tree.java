package warden.roblox.project;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import warden.luau.runtime.LuaString;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.datatypes.EnumType;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** One tree of files, mounted as instances and kept in step with the disk. */
final class Tree {
  private final World world;
  private final Disk disk;
  private final @Nullable Path projectFile;
  private final Mount mount;
  private @Nullable Watchlist watched;
  private boolean wantsImmediateSignals;

  /** Without a project file it is the root folder as it is, and lies outside the game. */
  Tree(World world, Disk disk, @Nullable Path projectFile) {
    this.world = world;
    this.disk = disk;
    this.projectFile = projectFile;
    this.mount = new Mount(world, disk);
  }

  @Nullable Instance instanceOf(Path file) {
    return mount.instanceOf(file);
  }

  boolean wantsImmediateSignals() {
    return wantsImmediateSignals;
  }

  boolean isStale() {
    if (watched != null && !watched.takeChanged().isEmpty()) {
      watched = null;
    }
    return watched == null;
  }

  /** Reads the files again. If that fails, the instances stay as they were, and it stays stale. */
  Mount.Update update() {
    TreeReader reader = new TreeReader(disk, projectFile == null);
    String name = String.valueOf(disk.root().getFileName());
    Mount.Update update;
    if (projectFile == null) {
      update =
          mount.apply(
              Objects.requireNonNull(reader.read(disk.root(), name, FileRules.DEFAULT)), null);
      // Nobody asked for the folder's other files to be instances.
      update.warnings().clear();
    } else {
      disk.forgetNamed();
      Node root = new ProjectFile(reader, projectFile, FileRules.DEFAULT).read(name);
      wantsImmediateSignals = hasImmediateSignals(root);
      update = mount.apply(root, world.service("ReplicatedStorage"));
      update.warnings().addAll(0, reader.warnings);
    }
    watched = reader.watched;
    return update;
  }

  /** Only a project that says so: one that is silent stands for a new place, which defers them. */
  private static boolean hasImmediateSignals(Node root) {
    for (Node service : root.children) {
      JsonNode behavior = service.properties.get("SignalBehavior");
      if (behavior != null && service.className.equals("Workspace")) {
        EnumItem item =
            EnumType.of("SignalBehavior")
                .coerce(
                    behavior.isObject()
                        ? behavior.path("Enum").asDouble(-1)
                        : LuaString.utf8(behavior.asString("")));
        return item != null && !item.name().equals("Deferred");
      }
    }
    return false;
  }
}
