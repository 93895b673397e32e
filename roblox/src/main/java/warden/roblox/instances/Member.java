package warden.roblox.instances;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.LuaString;
import warden.roblox.reflection.ApiMember;

/** One member of one class, with what it does. */
final class Member {
  final ApiMember api;
  final LuaString key;
  final @Nullable Function<Instance, @Nullable Object> getter;
  final @Nullable BiConsumer<Instance, @Nullable Object> setter;
  final boolean isEmulatedMethod;
  final List<Consumer<Instance>> observers = new ArrayList<>();
  final List<Derivation> derivations = new ArrayList<>();

  private final ClassView view;
  private @Nullable Builtin method;
  private @Nullable Object defaultValue;

  Member(ClassView view, ApiMember api, List<Emulation> chain) {
    this.view = view;
    this.api = api;
    this.key = LuaString.name(api.name());
    getter = nearest(chain, emulation -> emulation.getters);
    setter = nearest(chain, emulation -> emulation.setters);
    method = nearest(chain, emulation -> emulation.methods);
    isEmulatedMethod = method != null;
    defaultValue = nearest(chain, emulation -> emulation.defaults);
    for (Emulation emulation : chain) {
      observers.addAll(emulation.observers.getOrDefault(api.name(), List.of()));
      derivations.addAll(emulation.derivations.getOrDefault(api.name(), List.of()));
    }
  }

  Builtin method() {
    if (method == null) {
      method = new Builtin(api.name(), call -> view.world.standIns().call(view.type, api, call));
    }
    return method;
  }

  /** Null if the default is nil, or is not known; {@link PropertyTypes#isOptional} tells which. */
  @Nullable Object defaultValue() {
    if (defaultValue == null) {
      defaultValue = PropertyTypes.parseDefault(api.type(), view.type.defaultOf(api));
    }
    return defaultValue;
  }

  private <T> @Nullable T nearest(List<Emulation> chain, Function<Emulation, Map<String, T>> part) {
    for (Emulation emulation : chain) {
      T found = part.apply(emulation).get(api.name());
      if (found != null) {
        return found;
      }
    }
    return null;
  }
}
