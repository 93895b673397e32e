package warden.roblox.datatypes;

import java.util.Objects;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.HostObject;
import warden.roblox.binding.Members;

/** One item of an enum. There is one object for each, so they compare by identity. */
public final class EnumItem extends HostObject {
  private static final String TYPE = "EnumItem";
  private static final LuaTable METATABLE =
      new Members<>(EnumItem.class, TYPE)
          .property("Name", item -> LuaString.name(item.name))
          .property("Value", item -> (double) item.value)
          .property("EnumType", EnumItem::type)
          .method("IsA", (item, call) -> item.enumName().equals(call.string(2).toLatin1()))
          .metatable();

  private final EnumType type;
  private final String name;
  private final int value;

  EnumItem(EnumType type, String name, int value) {
    super(METATABLE);
    this.type = type;
    this.name = name;
    this.value = value;
  }

  /** An item that is known to exist. */
  public static EnumItem of(String enumName, String name) {
    return Objects.requireNonNull(EnumType.of(enumName).coerce(LuaString.latin1(name)), name);
  }

  /** An argument that is an item of the named enum, or such an item's name or number. */
  public static EnumItem argument(Call call, int n, String enumName) {
    EnumItem item = EnumType.of(enumName).coerce(call.get(n));
    if (item == null) {
      throw call.typeError(n, "Enum." + enumName);
    }
    return item;
  }

  /** Like {@link #argument(Call, int, String)}, with the name of the item that nil stands for. */
  public static EnumItem argument(Call call, int n, String enumName, String ifNil) {
    return call.get(n) == null ? of(enumName, ifNil) : argument(call, n, enumName);
  }

  public EnumType type() {
    return type;
  }

  public String enumName() {
    return type.name();
  }

  public String name() {
    return name;
  }

  public int value() {
    return value;
  }

  @Override
  public String typeName() {
    return TYPE;
  }

  @Override
  public String display() {
    return "Enum." + enumName() + "." + name;
  }
}
