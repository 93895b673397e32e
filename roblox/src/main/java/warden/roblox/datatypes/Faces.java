package warden.roblox.datatypes;

import java.util.List;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A set of the faces of a box. */
public final class Faces extends FlagSet {
  private static final List<String> NAMES =
      List.of("Right", "Top", "Back", "Left", "Bottom", "Front");
  private static final LuaTable METATABLE = members().metatable();

  /** Bit n stands for the {@code Enum.NormalId} whose value is n. */
  public Faces(int mask) {
    super(METATABLE, "NormalId", NAMES, mask);
  }

  static LuaTable library(Heap heap) {
    return new Library(heap).function("new", call -> new Faces(maskOf(call, "NormalId"))).build();
  }

  @Override
  public String typeName() {
    return "Faces";
  }

  private static Members<Faces> members() {
    Members<Faces> members = new Members<>(Faces.class, "Faces");
    for (String name : NAMES) {
      members.property(name, faces -> faces.has(NAMES.indexOf(name)));
    }
    return members;
  }
}
