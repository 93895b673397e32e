package warden.roblox.services;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import warden.luau.runtime.LuaBuffer;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.roblox.instances.World;

/** Reads what {@link JsonWriter} writes, and any other JSON, straight into charged values. */
final class JsonReader {
  static final int DEEPEST = 300;

  private static final LuaString TYPE_KEY = LuaString.name("t");
  private static final LuaString BUFFER = LuaString.name("buffer");
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(DEEPEST)
                  .maxStringLength(LuaString.MAX_LENGTH)
                  .maxNameLength(LuaString.MAX_LENGTH)
                  .build())
          .build();

  private final World world;
  private final LuaThread thread;
  private final JsonParser json;

  private JsonReader(World world, LuaThread thread, JsonParser json) {
    this.world = world;
    this.thread = thread;
    this.json = json;
  }

  static @Nullable Object read(World world, LuaThread thread, LuaString text) {
    // The parser holds a string as chars, and then once more.
    world.heap().reserve(2L * Character.BYTES * text.length());
    try (JsonParser json = FACTORY.createParser(ObjectReadContext.empty(), text.bytes())) {
      if (json.nextToken() != null) {
        Object value = new JsonReader(world, thread, json).readValue();
        if (json.nextToken() == null) {
          return value;
        }
      }
    } catch (JacksonException | IllegalArgumentException malformed) {
      throw malformed(world);
    }
    throw malformed(world);
  }

  private static LuaError malformed(World world) {
    return world.error("Can't parse JSON");
  }

  private @Nullable Object readValue() {
    thread.safePoint();
    return switch (json.currentToken()) {
      case START_ARRAY -> {
        LuaTable list = new LuaTable(world.heap());
        for (int i = 1; json.nextToken() != JsonToken.END_ARRAY; i++) {
          list.set(i, readValue());
        }
        yield list;
      }
      case START_OBJECT -> readObject();
      case VALUE_STRING -> bytesOf(json.getString());
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getDoubleValue();
      case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
      default -> null;
    };
  }

  private Object readObject() {
    LuaTable table = new LuaTable(world.heap());
    boolean marked = false;
    while (json.nextToken() != JsonToken.END_OBJECT) {
      String name = json.currentName();
      marked |= json.nextToken() == JsonToken.VALUE_NULL && name.equals("m");
      table.set(bytesOf(name), readValue());
    }
    // No table is written with a null field, so none is taken for a buffer.
    return marked && BUFFER.equals(table.get(TYPE_KEY)) ? buffer(table) : table;
  }

  private Object buffer(LuaTable fields) {
    if (fields.get(LuaString.name("zbase64")) != null) {
      throw world.notEmulated("Decoding a compressed buffer");
    }
    if (!(fields.get(LuaString.name("base64")) instanceof LuaString encoded)) {
      return fields;
    }
    byte[] bytes = Base64.getDecoder().decode(encoded.bytes());
    LuaBuffer buffer = world.heap().buffer(bytes.length);
    System.arraycopy(bytes, 0, buffer.bytes(), 0, bytes.length);
    return buffer;
  }

  private LuaString bytesOf(String text) {
    return world.heap().string(text.getBytes(StandardCharsets.UTF_8));
  }
}
