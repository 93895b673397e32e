package warden.roblox.services;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;

/** What data stores accept, with the codes and wording of Roblox's documentation. */
final class DataStoreRules {
  static final LuaString NOTHING = LuaString.latin1("[]");

  private static final int LONGEST_NAME = 50;
  private static final int LARGEST_VALUE = 4_194_304;
  private static final int LARGEST_METADATA = 300;
  private static final int MOST_USER_IDS = 4;

  private DataStoreRules() {}

  /** Libraries match the code at the start, so these errors carry no position. */
  static LuaError error(Call call, String message) {
    return LuaError.of(call.heap().string(message));
  }

  /** The name of a store, a scope or a key, which {@code kind} says. */
  static String name(Call call, String kind, LuaString name) {
    if (name.length() == 0) {
      throw error(call, "101: " + kind + " name can't be empty.");
    }
    if (name.length() > LONGEST_NAME) {
      throw error(call, "102: " + kind + " name exceeds the " + LONGEST_NAME + " character limit.");
    }
    return name.toLatin1();
  }

  static boolean isInteger(@Nullable Object value) {
    return value instanceof Double number
        && Math.abs(number) < 0x1p63
        && number == Math.rint(number);
  }

  static LuaString value(Call call, Object value, boolean ordered) {
    if (ordered && !isInteger(value)) {
      String type = value instanceof Double ? "double" : typeName(call, value);
      throw error(
          call, "103: Can't allow " + type + " in DataStore: an ordered one holds integers.");
    }
    LuaString json = json(call, value);
    if (json.length() > LARGEST_VALUE) {
      throw error(call, "105: Serialized value exceeds 4MB limit.");
    }
    return json;
  }

  static LuaString userIds(Call call, @Nullable Object ids) {
    if (ids == null) {
      return NOTHING;
    }
    if (ids instanceof LuaTable list && list.length() > MOST_USER_IDS) {
      throw error(call, "512: UserID size exceeds " + MOST_USER_IDS + " limit.");
    }
    boolean valid = ids instanceof LuaTable;
    for (int i = 1; ids instanceof LuaTable list && i <= list.length(); i++) {
      valid &= list.get(i) instanceof Double;
    }
    if (!valid) {
      throw error(call, "513: Attribute userId format is invalid.");
    }
    return json(call, ids);
  }

  static LuaString metadata(Call call, @Nullable Object metadata) {
    if (metadata == null) {
      return NOTHING;
    }
    if (!(metadata instanceof LuaTable)) {
      throw error(call, "513: Attribute metadata format is invalid.");
    }
    LuaString json = json(call, metadata);
    if (json.length() > LARGEST_METADATA) {
      throw error(call, "511: Metadata attribute size exceeds " + LARGEST_METADATA + " limit.");
    }
    return json;
  }

  private static LuaString json(Call call, Object value) {
    try {
      return JsonWriter.write(call.thread(), value, JsonWriter.Foreign.REFUSED);
    } catch (JsonWriter.Unwritable cause) {
      throw error(
          call,
          "104: Can't store "
              + typeName(call, value)
              + " in DataStore: found "
              + cause.getMessage()
              + ".");
    }
  }

  private static String typeName(Call call, Object value) {
    if (value instanceof LuaTable table) {
      return table.length() > 0 ? "Array" : "Dictionary";
    }
    return call.vm().typeOf(value);
  }
}
