package warden.roblox.project;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.roblox.instances.Instance;
import warden.roblox.scheduler.Scheduler;

/** The modules that have been asked for, and which of them a change on disk makes stale. */
final class ModuleCache {
  /** Kept with an instance that is not simply its file. */
  private static final class Slot {
    @Nullable LuauModule module;
  }

  private final Scheduler scheduler;
  private final Map<Path, LuauModule> byFile = new HashMap<>();

  ModuleCache(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  /** A file's module. For a file that is no module, it only carries dependants. */
  LuauModule ofFile(SourceFile file, Disk disk) {
    LuauModule module = byFile.get(file.path());
    if (module == null || module.stale) {
      module = new LuauModule(disk.nameOf(file.path()), file, null);
      byFile.put(file.path(), module);
    }
    return module;
  }

  /** The module of a clone, or of a script that was made in memory. */
  LuauModule ofInstance(Instance script, @Nullable LuauModule original) {
    Slot slot = script.state(Slot.class, _ -> new Slot());
    if (slot.module == null || slot.module.stale) {
      slot.module =
          original == null
              ? new LuauModule(ScriptFiles.nameInGame(script), null, script)
              : new LuauModule(original.name, original.file, script);
      if (original != null) {
        original.dependants.add(slot.module);
      }
    }
    return slot.module;
  }

  /** Drops the files' modules and all that depend on them, and names those that had loaded. */
  List<String> invalidate(Collection<Path> files) {
    Deque<LuauModule> pending = new ArrayDeque<>();
    files.stream().map(byFile::remove).filter(Objects::nonNull).forEach(pending::add);
    Set<String> dropped = new LinkedHashSet<>();
    for (LuauModule module; (module = pending.poll()) != null; ) {
      if (!module.stale) {
        module.stale = true;
        pending.addAll(module.dependants);
        if (module.group != null) {
          scheduler.cancel(module.group);
        }
        if (module.loaded) {
          dropped.add(module.name);
        }
      }
    }
    return List.copyOf(dropped);
  }
}
