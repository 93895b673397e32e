package warden.roblox.instances;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Indexing;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.roblox.binding.Datatype;
import warden.roblox.reflection.ApiMember;

/** The members of every instance that do not concern its place in the tree. */
final class CoreMembers {
  /** Begins the key of a signal from {@code GetPropertyChangedSignal}. */
  static final String PROPERTY_SIGNAL = "property ";

  private static final int LONGEST_NAME = 100;

  private CoreMembers() {}

  static void ofObject(Emulation object) {
    object
        .getter("ClassName", instance -> instance.view.name)
        .alias("className", "ClassName")
        .method("IsA", (instance, call) -> instance.isA(TreeMembers.name(call).toLatin1()))
        .method("GetPropertyChangedSignal", CoreMembers::propertySignal);
  }

  static void ofInstance(Emulation instances) {
    instances
        .getter("Name", Instance::name)
        .setter(
            "Name",
            (instance, name) ->
                instance.rename(shortened((LuaString) Objects.requireNonNull(name), instance)))
        .getter("Parent", Instance::parent)
        .setter("Parent", (instance, parent) -> instance.setParent((Instance) parent))
        .alias("archivable", "Archivable")
        .method("Clone", (instance, _) -> instance.copy())
        .method(
            "GetActor",
            (instance, _) ->
                instance.isA("Actor")
                    ? instance
                    : TreeMembers.firstAbove(instance, above -> above.isA("Actor")))
        .method("GetDebugId", (instance, call) -> call.heap().string("0_" + instance.id()))
        .method("IsPropertyModified", CoreMembers::isModified)
        .method("ResetPropertyToDefault", CoreMembers::reset);
  }

  private static LuaString shortened(LuaString name, Instance instance) {
    return name.length() <= LONGEST_NAME
        ? name
        : instance.world().heap().string(name.bytes(), 0, LONGEST_NAME);
  }

  private static Object propertySignal(Instance instance, Call call) {
    String name = property(instance, call).api.name();
    return instance.signal(PROPERTY_SIGNAL + name, name + "Changed");
  }

  private static Object isModified(Instance instance, Call call) {
    Member property = property(instance, call);
    return !Datatype.areSame(defaultOf(instance, property), instance.read(property));
  }

  private static Object reset(Instance instance, Call call) {
    Member property = property(instance, call);
    // Through the script's own path, so that its checks apply.
    Indexing.set(call.thread(), instance, property.key, defaultOf(instance, property));
    return Results.NONE;
  }

  private static @Nullable Object defaultOf(Instance instance, Member property) {
    // Not created, since a service must not be set up twice.
    return instance.world().allocate(instance.apiClass()).read(property);
  }

  private static Member property(Instance instance, Call call) {
    Member member = instance.view.find(TreeMembers.name(call));
    if (member == null || member.api.kind() != ApiMember.Kind.PROPERTY) {
      throw call.error(call.string(2).toLatin1() + " is not a valid property name.");
    }
    return member;
  }
}
