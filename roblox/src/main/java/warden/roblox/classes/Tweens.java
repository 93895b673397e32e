package warden.roblox.classes;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.luau.runtime.TableCursor;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.datatypes.Interpolation;
import warden.roblox.datatypes.TweenInfo;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.reflection.ApiMember;

/** {@code TweenService} and {@code Tween}. */
final class Tweens {
  private static final String CREATE = "TweenService:Create ";
  private static final String STATE = "PlaybackState";

  private Tweens() {}

  static void defineService(Emulation service) {
    service
        .method("Create", (_, call) -> create(call))
        .method("GetValue", (_, call) -> value(call));
  }

  static void define(Emulation tween) {
    tween
        .getter("Instance", self -> playback(self).target())
        .getter("TweenInfo", self -> playback(self).info())
        .getter(STATE, self -> item(playback(self).state()));
    control(tween, "Play", (playback, call) -> playback.play(call.thread()));
    control(tween, "Pause", (playback, _) -> playback.pause());
    control(tween, "Cancel", (playback, _) -> playback.cancel());
  }

  private static void control(Emulation tween, String name, BiConsumer<Playback, Call> action) {
    tween.method(
        name,
        (self, call) -> {
          action.accept(playback(self), call);
          return Results.NONE;
        });
  }

  private static Playback playback(Instance tween) {
    return tween.state(
        Playback.class,
        _ -> {
          throw tween.world().error("This Tween was not made by TweenService:Create");
        });
  }

  private static Object value(Call call) {
    Easing easing =
        Easing.of(
            EnumItem.argument(call, 3, "EasingStyle"),
            EnumItem.argument(call, 4, "EasingDirection"));
    return (double) (float) easing.at((float) call.number(2));
  }

  private static Object create(Call call) {
    if (call.get(2) == null) {
      throw call.error(CREATE + "failed because Instance is null");
    }
    Instance target = Instance.argument(call, 2, Instance.TYPE);
    TweenInfo info = call.typed(3, TweenInfo.class, "TweenInfo");
    Map<String, Object> goals = new LinkedHashMap<>();
    for (TableCursor entry = new TableCursor(call.table(4)); entry.advance(); ) {
      if (!(entry.key() instanceof LuaString name)) {
        throw call.error("Unable to cast to Dictionary");
      }
      goals.put(checkGoal(call, target, name.toLatin1(), entry.value()), entry.value());
    }
    Instance tween = target.world().create("Tween");
    Playback playback = new Playback(target, info, goals, (state, _) -> announce(tween, state));
    tween.state(Playback.class, _ -> playback);
    return tween;
  }

  /** Returns the property's name. */
  private static String checkGoal(Call call, Instance target, String name, Object goal) {
    ApiMember property = target.apiClass().findMember(name);
    if (property == null || property.kind() != ApiMember.Kind.PROPERTY) {
      throw call.error(
          CREATE + "no property named '" + name + "' for object '" + target.display() + "'");
    }
    String subject = CREATE + "property named '" + name + "' ";
    if (!property.write().admits(target.world().tasks().identityOf(call.thread()))) {
      throw call.error(subject + "on object '" + target.display() + "' cannot be assigned to");
    }
    Object now = target.get(name);
    if (now == null || Interpolation.between(now, now, 0) == null) {
      throw call.error(
          subject + "on object '" + target.display() + "' is not a data type that can be tweened");
    }
    if (Interpolation.between(now, goal, 0) == null) {
      throw call.error(
          subject
              + "cannot be tweened due to type mismatch (property is a '%s', but given type is '%s')"
                  .formatted(typeName(call, now), typeName(call, goal)));
    }
    return name;
  }

  private static String typeName(Call call, Object value) {
    return switch (value) {
      case Double _ -> "double";
      case EnumItem item -> item.type().toLuau();
      default -> call.vm().typeOf(value);
    };
  }

  private static void announce(Instance tween, Playback.State state) {
    tween.changed(STATE);
    if (state == Playback.State.COMPLETED || state == Playback.State.CANCELLED) {
      tween.fire("Completed", item(state));
    }
  }

  private static EnumItem item(Playback.State state) {
    return EnumItem.of(STATE, state.itemName);
  }
}
