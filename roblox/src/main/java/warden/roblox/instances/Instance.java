package warden.roblox.instances;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.HostObject;
import warden.roblox.datatypes.Literals;
import warden.roblox.reflection.ApiClass;
import warden.roblox.reflection.ApiMember;
import warden.roblox.reflection.Security;
import warden.roblox.signals.Signal;

/** An instance of any class. Its methods here are the engine's own, and check no security. */
public final class Instance extends HostObject {
  public static final String TYPE = "Instance";

  private static final int ENTRY_BYTES = 56;
  private static final int SIGNAL_BYTES = 220;

  final ClassView view;

  LuaString name;
  @Nullable Instance parent;
  @Nullable Children children;
  @Nullable Map<Member, @Nullable Object> values;
  @Nullable LuaTable attributes;

  /** Each with an object that carries its charge, so that removing the tag ends that. */
  @Nullable Map<LuaString, Object> tags;

  @Nullable Object origin;
  boolean parentLocked;
  boolean destroyed;
  boolean moving;

  /** Orders it among its siblings. */
  long arrival;

  // Kept by Audience.
  @Nullable Instance lookout;
  boolean isLookout;
  boolean ancestryHeard;

  /** By an event's name, or by a name with a prefix for what only a method hands out. */
  @Nullable Map<String, Signal> signals;

  private @Nullable Map<Class<?>, Object> state;

  Instance(ClassView view) {
    super(ScriptAccess.METATABLE);
    this.view = view;
    this.name = view.defaultName;
  }

  /** An argument that must be an instance of the named class. */
  public static Instance argument(Call call, int n, String className) {
    if (call.get(n) instanceof Instance instance && instance.isA(className)) {
      return instance;
    }
    throw call.typeError(n, className);
  }

  public World world() {
    return view.world;
  }

  public ApiClass apiClass() {
    return view.type;
  }

  public String className() {
    return view.type.name();
  }

  public boolean isA(String className) {
    return view.type.isA(className);
  }

  public LuaString name() {
    return name;
  }

  public void rename(LuaString newName) {
    LuaString old = name;
    if (!old.equals(newName)) {
      name = newName;
      if (parent != null) {
        Objects.requireNonNull(parent.children).renamed(this, old);
      }
      changed("Name");
    }
  }

  public @Nullable Instance parent() {
    return parent;
  }

  /** Moves it, with Roblox's checks and signals. */
  public void setParent(@Nullable Instance newParent) {
    Hierarchy.move(this, newParent);
  }

  /** Keeps it where it is: scripts can neither move nor destroy it. */
  public void lockParent() {
    parentLocked = true;
  }

  /** Destroys it even if its parent is locked. */
  public void destroy() {
    Hierarchy.destroy(this);
  }

  /** Destroys it if a script could. */
  public void destroyUnlessLocked() {
    if (!parentLocked) {
      destroy();
    }
  }

  public boolean isDestroyed() {
    return destroyed;
  }

  /** A copy of it and of its archivable descendants; null if it is not archivable itself. */
  public @Nullable Instance copy() {
    return Cloning.copy(this);
  }

  /** A snapshot, oldest first. */
  public List<Instance> children() {
    return children == null ? List.of() : children.snapshot();
  }

  /** A snapshot, each before its own descendants. */
  public List<Instance> descendants() {
    return Hierarchy.descendants(this);
  }

  /** A snapshot of it and its {@link #descendants}. */
  public List<Instance> withDescendants() {
    List<Instance> all = Hierarchy.descendants(this);
    all.addFirst(this);
    return all;
  }

  public @Nullable Instance findChild(LuaString childName) {
    return children == null ? null : children.find(childName);
  }

  public boolean isDescendantOf(@Nullable Instance ancestor) {
    for (Instance above = parent; above != null; above = above.parent) {
      if (above.equals(ancestor)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is a descendant of {@code game}, at a cost that does not grow with its depth. */
  public boolean isInGame() {
    return Audience.isInGame(this);
  }

  /** As {@code GetFullName} gives it, with one char for each byte. */
  public String fullName() {
    Deque<String> names = new ArrayDeque<>();
    for (Instance at = this; at != null; at = at.parent) {
      if (at.equals(this) || !at.isA("DataModel")) {
        names.addFirst(at.name.toLatin1());
      }
    }
    return String.join(".", names);
  }

  /** Its full name for a report: as in a string literal, so that no byte of it is lost. */
  public String escapedName() {
    return Literals.escaped(LuaString.latin1(fullName()));
  }

  /** A property or a callback that is known to exist. */
  public @Nullable Object get(String property) {
    return read(view.get(property));
  }

  /** Assigns a property or a callback that is known to exist, as a script would. */
  public void set(String property, @Nullable Object value) {
    write(view.get(property), value);
  }

  /** What a property holds, or its default, without its emulation's getter. */
  public @Nullable Object stored(String property) {
    return stored(view.get(property));
  }

  /** Makes a property hold a value of the right type, and signals it if that is a change. */
  public void store(String property, @Nullable Object value) {
    store(view.get(property), value);
  }

  /** Like {@link #store}, but signals nothing. It says whether the value has changed. */
  public boolean storeQuietly(String property, @Nullable Object value) {
    return storeQuietly(view.get(property), value);
  }

  /** Signals that a computed property has changed. */
  public void changed(String property) {
    changed(view.get(property));
  }

  /** The signal of an event. */
  public Signal signal(String event) {
    return signal(event, event);
  }

  /** How many connections its own signals have. */
  public int connectionCount() {
    return signals == null ? 0 : signals.values().stream().mapToInt(Signal::connectionCount).sum();
  }

  /** Fires an event, which costs nothing if nobody has asked for its signal. */
  public void fire(String event, @Nullable Object... arguments) {
    Signal signal = signals == null ? null : signals.get(event);
    if (signal != null) {
      signal.fire(() -> arguments);
    }
  }

  /** What an emulation keeps with this instance. A clone starts without it. */
  public <T> T state(Class<T> type, Function<Instance, T> create) {
    if (state == null) {
      state = charged(new HashMap<>(2), 2 * ENTRY_BYTES);
    }
    Object known = state.get(type);
    if (known == null) {
      known = charged(create.apply(this), ENTRY_BYTES);
      state.put(type, known);
    }
    return type.cast(known);
  }

  /** Where it was loaded from, if anywhere. A clone has the same. */
  public @Nullable Object origin() {
    return origin;
  }

  public void setOrigin(@Nullable Object newOrigin) {
    origin = newOrigin;
  }

  @Override
  public String typeName() {
    return TYPE;
  }

  @Override
  public String display() {
    return name.toLatin1();
  }

  @Override
  public String toLuau() {
    return className() + " \"" + escapedName() + "\"";
  }

  /** A signal that a method hands out. Its key must hold a space, so that no event has it. */
  public Signal signal(String key, String label) {
    if (signals == null) {
      signals = new HashMap<>(2);
    }
    Signal signal = signals.get(key);
    if (signal == null) {
      signal =
          charged(
              new Signal(
                  world().tasks(),
                  label,
                  () -> ownerName() + "." + Literals.escaped(LuaString.latin1(label))),
              SIGNAL_BYTES + (long) key.length() + label.length());
      signals.put(key, signal);
      Audience.onSignal(this, key);
    }
    return signal;
  }

  @Nullable Object read(Member member) {
    if (member.getter != null) {
      return member.getter.apply(this);
    }
    Object value = stored(member);
    if (value == null
        && member.api.kind() == ApiMember.Kind.PROPERTY
        && !PropertyTypes.isOptional(member.api.type())) {
      String what = member.api.owner().name() + "." + member.api.name();
      throw world()
          .notEmulated(
              member.api.write() == Security.NOBODY ? what : "The default of " + what,
              "warden.set");
    }
    return Datatype.snapshotOf(value);
  }

  void write(Member member, @Nullable Object given) {
    Object value =
        member.api.kind() == ApiMember.Kind.PROPERTY
            ? PropertyTypes.coerce(world(), member.api, given)
            : given;
    if (member.setter != null) {
      member.setter.accept(this, value);
    } else {
      store(member, value);
    }
  }

  /** What reports call it before a signal. Code knows a service by its class, not by its name. */
  private String ownerName() {
    return view.type.making() == ApiClass.Making.SERVICE ? className() : escapedName();
  }

  /** Fires {@code Changed}, which on a value object tells of its value alone. */
  private void changed(Member member) {
    for (Consumer<Instance> observer : member.observers) {
      observer.accept(this);
    }
    if (signals == null) {
      return;
    }
    fire(CoreMembers.PROPERTY_SIGNAL + member.api.name());
    if (!isA("ValueBase")) {
      fire("Changed", member.key);
    } else if (member.api.name().equals("Value")) {
      fire("Changed", read(member));
    }
  }

  private @Nullable Object stored(Member member) {
    Object value = values == null ? null : values.get(member);
    return value != null ? value : member.defaultValue();
  }

  private void store(Member member, @Nullable Object value) {
    Object old = stored(member);
    if (!storeQuietly(member, value) || member.api.kind() != ApiMember.Kind.PROPERTY) {
      return;
    }
    changed(member);
    for (Derivation derivation : member.derivations) {
      Member derived = view.get(derivation.name());
      if ((signals != null || !derived.observers.isEmpty())
          && derivation.differs(this, old, value)) {
        changed(derived);
      }
    }
  }

  private boolean storeQuietly(Member member, @Nullable Object value) {
    if (Datatype.areSame(stored(member), value)) {
      return false;
    }
    if (values == null) {
      values = charged(new HashMap<>(4), 2 * ENTRY_BYTES);
    }
    // An entry stays even for nil, so that it is charged only once.
    if (!values.containsKey(member)) {
      charged(values, ENTRY_BYTES);
    }
    Object kept = Datatype.snapshotOf(value);
    Datatype.chargeIfNew(world().heap(), kept);
    values.put(member, kept);
    return true;
  }

  private <T> T charged(T object, long bytes) {
    return world().heap().track(object, bytes);
  }
}
