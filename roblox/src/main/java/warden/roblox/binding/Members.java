package warden.roblox.binding;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Results;

/** Declares the members of one type of {@link HostObject}, and makes its metatable. */
public final class Members<T extends HostObject> {
  private static final LuaString LOCKED = LuaString.latin1("The metatable is locked");

  private final Class<T> type;
  private final String typeName;
  private final Map<LuaString, Function<T, @Nullable Object>> getters = new HashMap<>();
  private final Map<LuaString, BiConsumer<T, Call>> setters = new HashMap<>();

  public Members(Class<T> type, String typeName) {
    this.type = type;
    this.typeName = typeName;
  }

  public Members<T> property(String name, Function<T, @Nullable Object> getter) {
    getters.put(LuaString.name(name), getter);
    return this;
  }

  /** The setter finds the new value as argument 3. */
  public Members<T> property(
      String name, Function<T, @Nullable Object> getter, BiConsumer<T, Call> setter) {
    setters.put(LuaString.name(name), setter);
    return property(name, getter);
  }

  /** The body's own arguments start at 2. */
  public Members<T> method(String name, BiFunction<T, Call, @Nullable Object> body) {
    Builtin function =
        new Builtin(
            name,
            call -> {
              Object self = call.get(1);
              if (!type.isInstance(self)) {
                throw call.error("Expected ':' not '.' calling member function " + name);
              }
              return body.apply(call.typed(1, type, typeName), call);
            });
    return property(name, object -> function);
  }

  public Members<T> alias(String name, String original) {
    return property(name, Objects.requireNonNull(getters.get(LuaString.name(original))));
  }

  public LuaTable metatable(Heap heap) {
    LuaTable metatable = new LuaTable(heap);
    metatable.set(Metamethod.INDEX.key(), new Builtin(null, this::get));
    metatable.set(Metamethod.NEW_INDEX.key(), new Builtin(null, this::set));
    metatable.set(
        Metamethod.TOSTRING.key(),
        new Builtin(null, call -> call.heap().string(call.typed(1, type, typeName).display())));
    metatable.set(Metamethod.METATABLE.key(), LOCKED);
    return metatable.freeze();
  }

  private @Nullable Object get(Call call) {
    T object = call.typed(1, type, typeName);
    Function<T, @Nullable Object> getter = getters.get(call.string(2));
    if (getter == null) {
      throw notAMember(call, object);
    }
    return getter.apply(object);
  }

  private Object set(Call call) {
    T object = call.typed(1, type, typeName);
    LuaString name = call.string(2);
    BiConsumer<T, Call> setter = setters.get(name);
    if (setter == null) {
      throw getters.containsKey(name)
          ? call.error("Unable to assign property " + name.toLatin1() + ". Property is read only")
          : notAMember(call, object);
    }
    setter.accept(object, call);
    return Results.NONE;
  }

  private static LuaError notAMember(Call call, HostObject object) {
    return call.error(
        call.string(2).toLatin1() + " is not a valid member of " + object.errorName());
  }
}
