package warden.roblox.instances;

import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Results;
import warden.roblox.binding.HostObject;
import warden.roblox.binding.Members;

/** What all instances have. */
public class Instance extends HostObject {
  private static final String TYPE = "Instance";

  private final String className;
  private LuaString name;

  public Instance(LuaTable metatable, String className, String name) {
    super(metatable);
    this.className = className;
    this.name = LuaString.name(name);
  }

  /** The members of every instance, to which a class adds its own. */
  public static <T extends Instance> Members<T> members(Class<T> type) {
    return new Members<>(type, TYPE)
        .property("Name", Instance::name)
        .operator(
            Metamethod.NEW_INDEX,
            call -> {
              call.typed(1, Instance.class, TYPE).rename(call.string(3));
              return Results.NONE;
            })
        .property("ClassName", instance -> LuaString.name(instance.className()))
        .method("IsA", (instance, call) -> instance.isA(call.string(2).toLatin1()));
  }

  public final String className() {
    return className;
  }

  @Override
  public final String typeName() {
    return TYPE;
  }

  @Override
  public final String display() {
    return name.toLatin1();
  }

  @Override
  public final String toLuau() {
    return errorName();
  }

  final String errorName() {
    return className + " \"" + display() + "\"";
  }

  final LuaString name() {
    return name;
  }

  final void rename(LuaString newName) {
    name = newName;
  }

  final boolean isA(String ancestor) {
    return ancestor.equals(className) || ancestor.equals(TYPE) || ancestor.equals("Object");
  }
}
