package warden.roblox.binding;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.HeapPool;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Results;

/**
 * Declares the members of one type of {@link HostObject}, and makes its metatable. Members hold no
 * state and scripts cannot reach the metatable, so one serves every VM.
 */
public final class Members<T extends HostObject> {
  /** The number of the argument in which a setter finds the new value. */
  public static final int ASSIGNED = 3;

  private static final LuaString LOCKED = LuaString.latin1("The metatable is locked");
  private static final Heap UNMETERED = new Heap(Long.MAX_VALUE, new HeapPool(Long.MAX_VALUE));

  private final Class<T> type;
  private final String typeName;
  private final boolean isDatatype;
  private final Map<LuaString, BiFunction<T, Call, @Nullable Object>> getters = new HashMap<>();
  private final Map<LuaString, BiConsumer<T, Call>> setters = new HashMap<>();
  private final Map<Metamethod, Builtin.Body> operators = new EnumMap<>(Metamethod.class);

  private @Nullable BiFunction<T, Call, @Nullable Object> fallback;

  public Members(Class<T> type, String typeName) {
    this.type = type;
    this.typeName = typeName;
    this.isDatatype = Datatype.class.isAssignableFrom(type);
  }

  /** A read-only property, under one or more names that are separated by spaces. */
  public Members<T> property(String names, Function<T, @Nullable Object> getter) {
    return computed(names, (object, call) -> getter.apply(object));
  }

  /** Like {@link #property}, for a getter that needs the caller's heap or raises errors. */
  public Members<T> computed(String names, BiFunction<T, Call, @Nullable Object> getter) {
    for (String name : names.split(" ", -1)) {
      getters.put(LuaString.name(name), getter);
    }
    return this;
  }

  /** Like {@link #property}, for a number. */
  public Members<T> number(String names, ToDoubleFunction<T> getter) {
    return computed(names, (object, call) -> getter.applyAsDouble(object));
  }

  /** Makes a property writable. The new value is argument {@link #ASSIGNED}. */
  public Members<T> setter(String name, BiConsumer<T, Call> setter) {
    setters.put(LuaString.name(name), setter);
    return this;
  }

  /** A method, under one or more names. The body's own arguments start at 2. */
  public Members<T> method(String names, BiFunction<T, Call, @Nullable Object> body) {
    String name = names.split(" ", -1)[0];
    Builtin function = Library.builtin(name, call -> body.apply(receiver(call, name), call));
    return property(names, object -> function);
  }

  /** Answers a read of any other name, which is argument 2. */
  public Members<T> otherwise(BiFunction<T, Call, @Nullable Object> getter) {
    fallback = getter;
    return this;
  }

  /** A metamethod. Either operand may be of another type. */
  public Members<T> operator(Metamethod event, Builtin.Body body) {
    operators.put(event, body);
    return this;
  }

  public LuaTable metatable() {
    operators.putIfAbsent(Metamethod.INDEX, this::get);
    operators.putIfAbsent(Metamethod.NEW_INDEX, this::set);
    operators.putIfAbsent(
        Metamethod.TOSTRING, call -> call.heap().string(call.typed(1, type, typeName).display()));
    if (isDatatype) {
      operators.putIfAbsent(
          Metamethod.EQ, call -> call.typed(1, Datatype.class, typeName).sameAs(call.get(2)));
    }
    return lockedMetatable(operators);
  }

  /** A metatable that scripts cannot reach, and that any number of VMs can share. */
  public static LuaTable lockedMetatable(Map<Metamethod, Builtin.Body> metamethods) {
    synchronized (UNMETERED) {
      LuaTable metatable = new LuaTable(UNMETERED);
      metamethods.forEach((event, body) -> metatable.set(event.key(), Library.builtin(null, body)));
      metatable.set(Metamethod.METATABLE.key(), LOCKED);
      return metatable.freeze();
    }
  }

  /** The object of a method call. */
  public static <T> T self(Call call, Class<T> type, String method) {
    Object self = call.get(1);
    if (self == null || !type.isInstance(self)) {
      throw call.error("Expected ':' not '.' calling member function " + method);
    }
    return type.cast(self);
  }

  /** The error of an {@code __index} call that names no member. */
  public static LuaError unknownMember(Call call, String typeName) {
    return call.error(call.string(2).toLatin1() + " is not a valid member of " + typeName);
  }

  /** The error of a {@code __newindex} call that names no writable member. */
  public static LuaError readOnlyMember(Call call) {
    return call.error(call.string(2).toLatin1() + " cannot be assigned to");
  }

  /** Roblox words a wrong receiver in one way for datatypes, and in another for the rest. */
  private T receiver(Call call, String method) {
    return isDatatype ? call.typed(1, type, typeName) : self(call, type, method);
  }

  private @Nullable Object get(Call call) {
    T object = call.typed(1, type, typeName);
    BiFunction<T, Call, @Nullable Object> getter = getters.get(call.string(2));
    if (getter == null && fallback != null) {
      return fallback.apply(object, call);
    }
    if (getter == null) {
      throw unknownMember(call, typeName);
    }
    return getter.apply(object, call);
  }

  private Object set(Call call) {
    BiConsumer<T, Call> setter = setters.get(call.string(2));
    if (setter == null) {
      throw readOnlyMember(call);
    }
    setter.accept(call.typed(1, type, typeName), call);
    return Results.NONE;
  }
}
