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
        .function("fromExisting", InstanceLibrary::fromExisting)
        .build();
  }

  private static Object newInstance(World world, Call call) {
    ApiClass type = creatable(call, call.string(1).toLatin1());
    Instance parent = call.get(2) == null ? null : Instance.argument(call, 2, Instance.TYPE);
    Instance instance = world.create(type);
    instance.setParent(parent);
    return instance;
  }

  private static Object fromExisting(Call call) {
    Instance original = Instance.argument(call, 1, Instance.TYPE);
    creatable(call, original.className());
    return Cloning.copyOne(original);
  }

  private static ApiClass creatable(Call call, String className) {
    ApiClass type = ApiTable.findClass(className);
    if (type == null || type.making() != ApiClass.Making.CREATABLE || !type.isA(Instance.TYPE)) {
      throw call.error("Unable to create an Instance of type \"" + className + "\"");
    }
    return type;
  }
}
