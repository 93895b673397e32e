package warden.roblox.services;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaBuffer;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.luau.runtime.TableCursor;
import warden.luau.runtime.Text;
import warden.luau.runtime.Userdata;
import warden.roblox.binding.Datatype;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.datatypes.EnumType;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/**
 * Copies values as Roblox does when they pass through a bindable or a remote: a table loses its
 * identity and its metatable, a list loses its other keys, and a dictionary's keys become strings.
 */
final class Marshalling {
  enum Route {
    BINDABLE,
    /** Also turns into nil what the other side cannot have, such as a function. */
    REMOTE
  }

  private static final int DEEPEST = 300;

  private final World world;
  private final @Nullable LuaThread sender;
  private final Route route;
  private final Set<LuaTable> open = new HashSet<>(0);

  private Marshalling(World world, @Nullable LuaThread sender, Route route) {
    this.world = world;
    this.sender = sender;
    this.route = route;
  }

  static @Nullable Object[] send(
      World world, LuaThread sender, @Nullable Object[] values, Route route) {
    return new Marshalling(world, sender, route).copyAll(values);
  }

  /** One receiver's own copy of what {@link #send} gave. It has no safe points. */
  static @Nullable Object[] receive(World world, @Nullable Object[] sent) {
    return new Marshalling(world, null, Route.BINDABLE).copyAll(sent);
  }

  private @Nullable Object[] copyAll(@Nullable Object[] values) {
    @Nullable Object[] copies = Results.charged(world.heap(), values.clone());
    for (int i = 0; i < copies.length; i++) {
      copies[i] = copy(copies[i]);
    }
    return copies;
  }

  private @Nullable Object copy(@Nullable Object value) {
    if (sender != null) {
      sender.safePoint();
    }
    return switch (value) {
      case null -> null;
      case LuaTable table -> copyTable(table);
      case LuaBuffer buffer -> {
        LuaBuffer copy = world.heap().buffer(buffer.bytes().length);
        System.arraycopy(buffer.bytes(), 0, copy.bytes(), 0, buffer.bytes().length);
        yield copy;
      }
      case Datatype datatype -> {
        Datatype copy = datatype.snapshot();
        Datatype.chargeIfNew(world.heap(), copy);
        yield copy;
      }
      default -> route == Route.BINDABLE || replicates(value) ? value : null;
    };
  }

  private LuaTable copyTable(LuaTable table) {
    if (!open.add(table)) {
      throw world.error("tables cannot be cyclic");
    }
    if (open.size() > DEEPEST) {
      throw world.error("table is nested too deeply");
    }
    int length = table.length();
    LuaTable copy = new LuaTable(world.heap(), length);
    for (int i = 1; i <= length; i++) {
      copy.set(i, copy(table.get(i)));
    }
    for (TableCursor entry = new TableCursor(table); length == 0 && entry.advance(); ) {
      copy.set(Text.raw(world.vm(), entry.key()), copy(entry.value()));
    }
    open.remove(table);
    return copy;
  }

  private boolean replicates(Object value) {
    if (value instanceof Instance instance) {
      Instance at = instance;
      for (Instance above = at.parent(); above != null; above = above.parent()) {
        if (above.isA("ServerStorage") || above.isA("ServerScriptService")) {
          return false;
        }
        at = above;
      }
      return at.equals(world.game());
    }
    return value instanceof EnumItem
        || value instanceof EnumType
        || !(value instanceof LuaFunction
            || value instanceof LuaThread
            || value instanceof Userdata);
  }
}
