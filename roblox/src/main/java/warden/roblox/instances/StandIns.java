package warden.roblox.instances;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.roblox.reflection.ApiClass;
import warden.roblox.reflection.ApiMember;
import warden.roblox.reflection.ApiTable;

/** What a test supplies in place of the engine: methods that are not emulated, and properties. */
public final class StandIns {
  private record Method(ApiClass type, String name) {}

  private final World world;
  private final Map<Method, LuaFunction> stubs = new HashMap<>();

  StandIns(World world) {
    this.world = world;
  }

  /** {@code warden.stub(className, method, callback?)} */
  public Object stub(Call call) {
    String className = call.string(1).toLatin1();
    ApiClass type = ApiTable.findClass(className);
    if (type == null) {
      throw call.argumentError(1, className + " is not a class");
    }
    Member member = member(call, world.viewOf(type), ApiMember.Kind.METHOD, "method");
    if (member.isEmulatedMethod) {
      throw call.argumentError(2, member.api.name() + " is emulated, and needs no stub");
    }
    Method method = new Method(type, member.api.name());
    if (call.get(3) == null) {
      stubs.remove(method);
    } else {
      stubs.put(method, call.function(3));
    }
    return Results.NONE;
  }

  /** {@code warden.set(instance, property, value)} */
  public Object set(Call call) {
    Instance instance = Instance.argument(call, 1, Instance.TYPE);
    Member member = member(call, instance.view, ApiMember.Kind.PROPERTY, "property");
    if (member.getter != null && member.setter == null) {
      throw call.argumentError(2, member.api.name() + " is computed here, and cannot be set");
    }
    instance.write(member, call.get(3));
    return Results.NONE;
  }

  /** Calls a method that is not emulated, through the stub of the nearest class that has one. */
  @Nullable Object call(ApiClass type, ApiMember method, Call call) {
    for (ApiClass level = type; level != null; level = level.superclass()) {
      LuaFunction stub = stubs.get(new Method(level, method.name()));
      if (stub != null) {
        return stub.call(call.thread(), call.from(1));
      }
    }
    throw world.notEmulated(method.owner().name() + ":" + method.name() + "()", "warden.stub");
  }

  private static Member member(Call call, ClassView view, ApiMember.Kind kind, String word) {
    LuaString name = call.string(2);
    Member member = view.find(name);
    if (member == null || member.api.kind() != kind) {
      throw call.argumentError(
          2, name.toLatin1() + " is not a " + word + " of " + view.type.name());
    }
    return member;
  }
}
