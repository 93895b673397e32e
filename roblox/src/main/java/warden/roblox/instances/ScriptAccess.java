package warden.roblox.instances;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;
import warden.roblox.binding.Members;
import warden.roblox.reflection.ApiMember;
import warden.roblox.reflection.Security;

/** What a script's reads and writes of an instance mean, with Roblox's checks and wording. */
final class ScriptAccess {
  static final LuaTable METATABLE =
      new Members<>(Instance.class, Instance.TYPE)
          .operator(Metamethod.INDEX, ScriptAccess::index)
          .operator(Metamethod.NEW_INDEX, ScriptAccess::assign)
          .metatable();

  private ScriptAccess() {}

  private static @Nullable Object index(Call call) {
    Instance instance = call.typed(1, Instance.class, Instance.TYPE);
    LuaString key = key(call);
    Member member = instance.view.find(key);
    if (member == null) {
      Instance child = instance.findChild(key);
      if (child == null) {
        throw notAMember(call, instance, key);
      }
      return child;
    }
    ApiMember api = member.api;
    return switch (api.kind()) {
      case PROPERTY -> {
        if (api.read() == Security.NOBODY) {
          throw call.error("Unable to query property " + api.name() + ". It is not scriptable");
        }
        require(call, instance, api.read(), "read", api);
        yield instance.read(member);
      }
      case METHOD -> {
        // Checked at the call, since Roblox lets anyone look a method up.
        Builtin method = member.method();
        yield api.read() == Security.EVERYBODY ? method : guarded(instance, api, method);
      }
      case EVENT -> {
        require(call, instance, api.read(), "connect", api);
        yield member.getter != null ? member.getter.apply(instance) : instance.signal(api.name());
      }
      case CALLBACK ->
          throw call.error(
              api.name()
                  + " is a callback member of "
                  + instance.className()
                  + "; you can only set the callback value, get is not available");
    };
  }

  private static Object assign(Call call) {
    Instance instance = call.typed(1, Instance.class, Instance.TYPE);
    LuaString key = key(call);
    Member member = instance.view.find(key);
    if (member == null
        || member.api.kind() == ApiMember.Kind.METHOD
        || member.api.kind() == ApiMember.Kind.EVENT) {
      throw notAMember(call, instance, key);
    }
    if (member.api.write() == Security.NOBODY) {
      throw call.error(
          "Unable to assign property " + member.api.name() + ". Property is read only");
    }
    require(call, instance, member.api.write(), "write", member.api);
    boolean callback = member.api.kind() == ApiMember.Kind.CALLBACK && call.get(3) != null;
    instance.write(
        member,
        callback
            ? new Callback(call.function(3), instance.world().tasks().identityOf(call.thread()))
            : call.get(3));
    return Results.NONE;
  }

  private static LuaString key(Call call) {
    LuaString key = Values.toText(call.heap(), call.get(2));
    if (key == null) {
      throw call.error(
          "invalid argument #2 (string expected, got " + call.vm().typeOf(call.get(2)) + ")");
    }
    return key;
  }

  private static Builtin guarded(Instance instance, ApiMember api, Builtin method) {
    return new Builtin(
        api.name(),
        call -> {
          require(call, instance, api.read(), "call", api);
          return method.body().run(call);
        });
  }

  private static void require(
      Call call, Instance instance, Security security, String action, ApiMember api) {
    if (security != Security.EVERYBODY
        && !security.admits(instance.world().tasks().identityOf(call.thread()))) {
      throw call.error(
          "The current thread cannot "
              + action
              + " '"
              + api.name()
              + "' (lacking capability "
              + security.capability()
              + ")");
    }
  }

  private static LuaError notAMember(Call call, Instance instance, LuaString key) {
    return call.error(
        key.toLatin1()
            + " is not a valid member of "
            + instance.className()
            + " \""
            + instance.fullName()
            + "\"");
  }
}
