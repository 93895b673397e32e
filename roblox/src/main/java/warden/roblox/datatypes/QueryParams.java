package warden.roblox.datatypes;

import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.luau.runtime.TableCursor;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.HostObject;
import warden.roblox.binding.Members;

/** What {@link RaycastParams} and {@link OverlapParams} share. Scripts change them in place. */
abstract class QueryParams extends Datatype {
  private static final String FILTER_TYPE = "RaycastFilterType";
  private static final LuaString DEFAULT_GROUP = LuaString.latin1("Default");

  // No script holds these tables: it gives and gets copies.
  private LuaTable filter;
  private @Nullable LuaTable excluded;
  private @Nullable LuaTable included;

  private EnumItem filterType = EnumItem.of(FILTER_TYPE, "Exclude");
  private LuaString collisionGroup = DEFAULT_GROUP;
  private boolean respectCanCollide;
  private boolean bruteForce;

  QueryParams(LuaTable metatable, Heap heap) {
    super(metatable);
    filter = new LuaTable(heap);
  }

  /** The type's own settings, as {@code tostring} lists them. */
  abstract String settings();

  static <T extends QueryParams> Members<T> members(Class<T> type, String name) {
    Members<T> members = new Members<>(type, name).method("AddToFilter", QueryParams::addToFilter);
    declare(
        members,
        "FilterDescendantsInstances",
        params -> params.filter.copy(),
        (params, call) -> params.filter = instances(call, Members.ASSIGNED));
    declare(
        members,
        "ExcludeInstances",
        params -> copyOf(params.excluded),
        (params, call) -> params.excluded = instancesOrNil(call));
    declare(
        members,
        "IncludeInstances",
        params -> copyOf(params.included),
        (params, call) -> params.included = instancesOrNil(call));
    declare(
        members,
        "FilterType",
        params -> params.filterType,
        (params, call) ->
            params.filterType = EnumItem.argument(call, Members.ASSIGNED, FILTER_TYPE));
    declare(
        members,
        "CollisionGroup",
        params -> params.collisionGroup,
        (params, call) -> params.collisionGroup = call.string(Members.ASSIGNED));
    declare(
        members,
        "RespectCanCollide",
        params -> params.respectCanCollide,
        (params, call) -> params.respectCanCollide = assignedFlag(call));
    declare(
        members,
        "BruteForceAllSlow",
        params -> params.bruteForce,
        (params, call) -> params.bruteForce = assignedFlag(call));
    return members;
  }

  static boolean assignedFlag(Call call) {
    return call.typed(Members.ASSIGNED, Boolean.class, "boolean");
  }

  @Override
  public final String display() {
    String listed =
        filter.length() > 1
            ? filter.length() + " instances..."
            : filter.get(1) instanceof HostObject only ? only.display() : "";
    return "%s{%s, BruteForceAllSlow=%s, RespectCanCollide=%s, CollisionGroup=%s, FilterDescendantsInstances={%s}}"
        .formatted(
            typeName(),
            settings(),
            bruteForce,
            respectCanCollide,
            collisionGroup.toLatin1(),
            listed);
  }

  /** No constructor takes the settings, so this is the {@code tostring} form. */
  @Override
  public final String toLuau() {
    return Literals.escaped(LuaString.latin1(display()));
  }

  @Override
  public final boolean sameAs(@Nullable Object other) {
    return equals(other);
  }

  private static <T extends QueryParams> void declare(
      Members<T> members,
      String name,
      Function<QueryParams, @Nullable Object> getter,
      BiConsumer<QueryParams, Call> setter) {
    members.property(name, getter::apply).setter(name, setter::accept);
  }

  private static Object addToFilter(QueryParams params, Call call) {
    if (isInstance(call.get(2))) {
      params.filter.set(params.filter.length() + 1, call.get(2));
      return Results.NONE;
    }
    LuaTable added = instances(call, 2);
    for (int i = 1; i <= added.length(); i++) {
      params.filter.set(params.filter.length() + 1, added.get(i));
    }
    return Results.NONE;
  }

  private static @Nullable LuaTable copyOf(@Nullable LuaTable list) {
    return list == null ? null : list.copy();
  }

  private static @Nullable LuaTable instancesOrNil(Call call) {
    return call.get(Members.ASSIGNED) == null ? null : instances(call, Members.ASSIGNED);
  }

  /** Skips holes, since scripts often list a character that may be nil. */
  private static LuaTable instances(Call call, int n) {
    LuaTable given = call.table(n);
    LuaTable list = new LuaTable(call.heap());
    for (TableCursor entry = new TableCursor(given); entry.advance(); ) {
      if (!isInstance(entry.value())) {
        throw call.argumentError(
            n,
            "array of Instances expected, got an element of type "
                + call.vm().typeOf(entry.value()));
      }
      list.set(list.length() + 1, entry.value());
    }
    return list;
  }

  private static boolean isInstance(@Nullable Object value) {
    return value instanceof HostObject object && object.typeName().equals("Instance");
  }
}
