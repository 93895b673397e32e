package warden.roblox.datatypes;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Datatype;

/**
 * What {@link Axes} and {@link Faces} share: some items of an enum, with one bit for each value.
 */
abstract class FlagSet extends Datatype {
  private final String enumName;
  private final List<String> names;
  private final int mask;

  FlagSet(LuaTable metatable, String enumName, List<String> names, int mask) {
    super(metatable);
    if (mask >>> names.size() != 0) {
      throw new InvalidValue(
          "a mask of Enum." + enumName + " runs from 0 to " + ((1 << names.size()) - 1));
    }
    this.enumName = enumName;
    this.names = names;
    this.mask = mask;
  }

  /** The bits of the arguments that are items of the named enum. Others are ignored. */
  static int maskOf(Call call, String enumName) {
    int mask = 0;
    for (Object argument : call.from(1)) {
      if (argument instanceof EnumItem item && item.enumName().equals(enumName)) {
        mask |= 1 << item.value();
      }
    }
    return mask;
  }

  final boolean has(int value) {
    return (mask & (1 << value)) != 0;
  }

  @Override
  public final String display() {
    return list("");
  }

  @Override
  public final String toLuau() {
    return Literals.call(typeName() + ".new", list("Enum." + enumName + "."));
  }

  @Override
  public final boolean sameAs(@Nullable Object other) {
    return other instanceof FlagSet that && enumName.equals(that.enumName) && mask == that.mask;
  }

  private String list(String prefix) {
    return IntStream.range(0, names.size())
        .filter(this::has)
        .mapToObj(value -> prefix + names.get(value))
        .collect(Collectors.joining(", "));
  }
}
