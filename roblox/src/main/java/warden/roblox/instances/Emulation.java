package warden.roblox.instances;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/**
 * What one class's members do. A property that is not named here holds what it is given, an event
 * can be connected, and a method says that it is not emulated. A subclass's word comes first.
 */
public final class Emulation {
  final Map<String, Builtin> methods = new HashMap<>();
  final Map<String, Function<Instance, @Nullable Object>> getters = new HashMap<>();
  final Map<String, BiConsumer<Instance, @Nullable Object>> setters = new HashMap<>();
  final Map<String, Object> defaults = new HashMap<>();
  final Map<String, String> aliases = new HashMap<>();
  final Map<String, List<Consumer<Instance>>> observers = new HashMap<>();
  final Map<String, List<Derivation>> derivations = new HashMap<>();
  final List<Consumer<Instance>> initializers = new ArrayList<>();

  private final World world;

  Emulation(World world) {
    this.world = world;
  }

  public World world() {
    return world;
  }

  /** A method, under one or more names that are separated by spaces. Its arguments start at 2. */
  public Emulation method(String names, BiFunction<Instance, Call, @Nullable Object> body) {
    for (String name : names.split(" ", -1)) {
      methods.put(name, Library.builtin(name, call -> body.apply(self(call, name), call)));
    }
    return this;
  }

  /** Computes a property, or an event's signal, instead of reading what is stored. */
  public Emulation getter(String name, Function<Instance, @Nullable Object> getter) {
    getters.put(name, getter);
    return this;
  }

  /**
   * Takes over the assignment of a property, whose value is already of the right type. It may call
   * {@link Instance#store}.
   */
  public Emulation setter(String name, BiConsumer<Instance, @Nullable Object> setter) {
    setters.put(name, setter);
    return this;
  }

  /**
   * Makes a property another form of the stored property {@code source}, with signals of its own.
   *
   * @param read its value, from the source's
   * @param write the source's new value, from its own; null if it is read-only
   */
  public Emulation derive(
      String name,
      String source,
      BiFunction<Instance, Object, Object> read,
      @Nullable BiFunction<Instance, Object, Object> write) {
    derivations.computeIfAbsent(source, _ -> new ArrayList<>()).add(new Derivation(name, read));
    getter(name, self -> read.apply(self, Objects.requireNonNull(self.get(source))));
    return write == null
        ? this
        : setter(
            name,
            (self, value) -> self.set(source, write.apply(self, Objects.requireNonNull(value))));
  }

  /** A default that the API table lacks. That of {@code Name} is the class's name unless given. */
  public Emulation defaultValue(String name, Object value) {
    defaults.put(name, value);
    return this;
  }

  /** Makes an old name stand for a member. */
  public Emulation alias(String name, String original) {
    aliases.put(name, original);
    return this;
  }

  /** Runs after each change of a property. */
  public Emulation afterChange(String name, Consumer<Instance> observer) {
    observers.computeIfAbsent(name, _ -> new ArrayList<>()).add(observer);
    return this;
  }

  /** Runs for each new instance, but not for a clone. */
  public Emulation onCreate(Consumer<Instance> initializer) {
    initializers.add(initializer);
    return this;
  }

  private Instance self(Call call, String method) {
    Instance self = Members.self(call, Instance.class, method);
    if (!self.view.includes(this)) {
      throw call.error("Expected ':' not '.' calling member function " + method);
    }
    return self;
  }
}
