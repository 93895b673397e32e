package warden.roblox.datatypes;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.HostObject;
import warden.roblox.binding.Members;
import warden.roblox.binding.Tables;
import warden.roblox.reflection.ApiTable;

/** One enum, such as {@code Enum.Material}. */
public final class EnumType extends HostObject {
  private static final String TYPE = "Enum";
  private static final Map<String, EnumType> LOADED = new ConcurrentHashMap<>();
  private static final LuaTable METATABLE =
      new Members<>(EnumType.class, TYPE)
          .method("GetEnumItems", (type, call) -> Tables.listOf(call.heap(), type.byName.values()))
          .method("FromName", (type, call) -> type.byName.get(call.string(2)))
          .method("FromValue", (type, call) -> type.byValue.get(call.integer(2)))
          .otherwise(EnumType::item)
          .metatable();

  private final String name;
  private final Map<LuaString, EnumItem> byName = new LinkedHashMap<>();
  private final Map<Integer, EnumItem> byValue = new HashMap<>();

  private EnumType(String name, Map<String, Integer> items) {
    super(METATABLE);
    this.name = name;
    items.forEach(
        (itemName, value) -> {
          EnumItem item = new EnumItem(this, itemName, value);
          byName.put(LuaString.name(itemName), item);
          byValue.putIfAbsent(value, item);
        });
  }

  /** An enum that is known to exist. */
  public static EnumType of(String name) {
    return Objects.requireNonNull(find(name), name);
  }

  public static @Nullable EnumType find(String name) {
    EnumType loaded = LOADED.get(name);
    Map<String, Integer> items = loaded == null ? ApiTable.findEnum(name) : null;
    return items == null ? loaded : LOADED.computeIfAbsent(name, _ -> new EnumType(name, items));
  }

  public List<EnumItem> items() {
    return List.copyOf(byName.values());
  }

  public String name() {
    return name;
  }

  /** The item that a value stands for: the item itself, its name or its number. */
  public @Nullable EnumItem coerce(@Nullable Object value) {
    if (value instanceof EnumItem item) {
      return equals(item.type()) ? item : null;
    }
    if (value instanceof Double number) {
      return byValue.get(number.intValue());
    }
    return value instanceof LuaString itemName ? byName.get(itemName) : null;
  }

  @Override
  public String typeName() {
    return TYPE;
  }

  @Override
  public String display() {
    return name;
  }

  @Override
  public String toLuau() {
    return "Enum." + name;
  }

  private Object item(Call call) {
    EnumItem item = byName.get(call.string(2));
    if (item == null) {
      throw call.error(
          call.string(2).toLatin1() + " is not a valid member of \"" + toLuau() + "\"");
    }
    return item;
  }
}
