package warden.roblox.instances;

import warden.luau.runtime.Call;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Library;
import warden.roblox.reflection.ApiClass;
import warden.roblox.reflection.ApiTable;

/** The global {@code Instance}. */
public final class InstanceLibrary {
  private InstanceLibrary() {}

  public static LuaTable create(World world) {
    return new Library(world.heap())
        .function("new", call -> newInstance(world, call))
        .function(
            "fromExisting", call -> Cloning.copyOne(Instance.argument(call, 1, Instance.TYPE)))
        .build();
  }

  private static Object newInstance(World world, Call call) {
    String className = call.string(1).toLatin1();
    ApiClass type = ApiTable.findClass(className);
    if (type == null || type.making() != ApiClass.Making.CREATABLE || !type.isA(Instance.TYPE)) {
      throw call.error("Unable to create an Instance of type \"" + className + "\"");
    }
    Instance parent = call.get(2) == null ? null : Instance.argument(call, 2, Instance.TYPE);
    Instance instance = world.create(type);
    instance.setParent(parent);
    return instance;
  }
}
