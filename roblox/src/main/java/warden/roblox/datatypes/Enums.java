package warden.roblox.datatypes;

import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Metamethod;
import warden.roblox.binding.HostObject;
import warden.roblox.binding.Members;
import warden.roblox.binding.Tables;
import warden.roblox.reflection.ApiTable;

/** The global {@code Enum}. Like its enums and their items, it exists once for all VMs. */
public final class Enums extends HostObject {
  private static final Builtin GET_ENUMS = new Builtin("GetEnums", Enums::list);

  public static final Enums GLOBAL = new Enums();

  private Enums() {
    super(new Members<>(Enums.class, "Enums").operator(Metamethod.INDEX, Enums::index).metatable());
  }

  @Override
  public String typeName() {
    return "Enums";
  }

  @Override
  public String display() {
    return "Enums";
  }

  @Override
  public String toLuau() {
    return "Enum";
  }

  private static Object index(Call call) {
    String name = call.string(2).toLatin1();
    Object member = name.equals("GetEnums") ? GET_ENUMS : EnumType.find(name);
    if (member == null) {
      throw call.error(name + " is not a valid member of \"Enum\"");
    }
    return member;
  }

  private static Object list(Call call) {
    return Tables.listOf(call.heap(), ApiTable.enumNames().stream().map(EnumType::of).toList());
  }
}
