package warden.roblox.binding;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;

/** Parsed JSON as Luau values. */
public final class JsonValues {
  private JsonValues() {}

  /** The parser's limit on nesting bounds the recursion. */
  public static @Nullable Object toLuau(Heap heap, JsonNode json) {
    if (json.isArray()) {
      LuaTable list = new LuaTable(heap, json.size());
      for (int i = 0; i < json.size(); i++) {
        list.set(i + 1, toLuau(heap, json.get(i)));
      }
      return list;
    }
    if (json.isObject()) {
      LuaTable table = new LuaTable(heap);
      for (Map.Entry<String, JsonNode> field : json.properties()) {
        table.set(text(heap, field.getKey()), toLuau(heap, field.getValue()));
      }
      return table;
    }
    if (json.isNumber()) {
      return json.numberValue().doubleValue();
    }
    if (json.isBoolean()) {
      return json.booleanValue();
    }
    return json.isNull() || json.isMissingNode() ? null : text(heap, json.asString());
  }

  private static LuaString text(Heap heap, String text) {
    return heap.string(text.getBytes(StandardCharsets.UTF_8));
  }
}
