package warden.roblox.project;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaThread;
import warden.roblox.instances.Instance;
import warden.roblox.scheduler.TaskGroup;

/** One loading of one module. A reload makes a new one. */
final class LuauModule {
  /** What errors call it. */
  final String name;

  final @Nullable SourceFile file;

  /** Weak, since scripts can make and drop any number of modules. */
  final Set<LuauModule> dependants = Collections.newSetFromMap(new WeakHashMap<>(2));

  /** Its instance, where that is not simply the one that its file was mounted as. */
  final @Nullable Instance script;

  /** Owns what it started while it loaded. */
  @Nullable TaskGroup group;

  /** The thread that is loading it. */
  @Nullable LuaThread loader;

  @Nullable Object value;
  boolean loaded;

  /** Whether something that it was made from has changed. */
  boolean stale;

  LuauModule(String name, @Nullable SourceFile file, @Nullable Instance script) {
    this.name = name;
    this.file = file;
    this.script = script;
  }
}
