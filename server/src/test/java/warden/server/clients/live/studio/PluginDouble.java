package warden.server.clients.live.studio;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** The global {@code plugin}, and its toolbar. */
final class PluginDouble {
  private final HeadlessStudio studio;
  private final Map<String, Instance> buttons = new HashMap<>();
  private final Set<String> lit = ConcurrentHashMap.newKeySet();
  private Instance plugin;

  PluginDouble(HeadlessStudio studio) {
    this.studio = studio;
  }

  Instance create() {
    World world = studio.world();
    world.emulate(
        "Plugin", type -> type.method("CreateToolbar", (_, _) -> world.create("PluginToolbar")));
    world.emulate("PluginToolbar", type -> type.method("CreateButton", (_, call) -> button(call)));
    plugin = world.create("Plugin");
    return plugin;
  }

  void click(String text) {
    studio.await(() -> buttons.get(text).fire("Click"));
  }

  boolean isLit(String text) {
    return lit.contains(text);
  }

  void unload() {
    studio.await(() -> plugin.fire("Unloading"));
  }

  /** A table, since our API table keeps a button's properties from plugins, unlike Studio. */
  private LuaTable button(Call call) {
    String text = call.string(5).toString();
    Instance events = studio.world().create("PluginToolbarButton");
    if (buttons.put(text, events) != null) {
      throw call.error("Cannot create more than one button with id " + call.string(2));
    }
    LuaTable button = new LuaTable(call.heap());
    button.setField("Click", events.signal("Click"));
    Builtin.define(
        button,
        "SetActive",
        set -> {
          if (set.typed(2, Boolean.class, "boolean")) {
            lit.add(text);
          } else {
            lit.remove(text);
          }
          return Results.NONE;
        });
    return button;
  }
}
