package warden.roblox.services;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import warden.luau.runtime.LuaBuffer;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaStringBuilder;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.NumberFormatter;
import warden.luau.runtime.TableCursor;
import warden.luau.runtime.Values;

/**
 * Writes JSON as Roblox does: a table with a list part loses its other keys, an empty one is {@code
 * []}, and other tables' keys become strings.
 */
final class JsonWriter {
  /** A value has no JSON form. The message names what is in the way. */
  static final class Unwritable extends Exception {
    private static final long serialVersionUID = 1;

    Unwritable(String cause) {
      super(cause, null, false, false);
    }
  }

  /** What becomes of a function, an instance or the like. */
  enum Foreign {
    NULL,
    REFUSED
  }

  private static final JsonFactory FACTORY =
      JsonFactory.builder().disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS).build();

  private final LuaThread thread;
  private final JsonGenerator json;
  private final Foreign foreign;
  private final Set<LuaTable> open = new HashSet<>();

  private JsonWriter(LuaThread thread, JsonGenerator json, Foreign foreign) {
    this.thread = thread;
    this.json = json;
    this.foreign = foreign;
  }

  static LuaString write(LuaThread thread, @Nullable Object value, Foreign foreign)
      throws Unwritable {
    LuaStringBuilder text = new LuaStringBuilder(thread.heap());
    // Closed only on success, since closing writes, which may be what has just failed.
    JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), new Sink(text));
    new JsonWriter(thread, json, foreign).writeValue(value);
    json.close();
    return text.build();
  }

  private void writeValue(@Nullable Object value) throws Unwritable {
    thread.safePoint();
    switch (value) {
      case null -> json.writeNull();
      case Boolean truth -> json.writeBoolean(truth);
      case Double number when Double.isFinite(number) ->
          json.writeNumber(NumberFormatter.format(number));
      case Double number -> json.writeNumber(number.doubleValue());
      case LuaString string -> json.writeString(unicode(string));
      case LuaTable table -> writeTable(table);
      case LuaBuffer buffer -> {
        json.writeStartObject().writeNullProperty("m").writeStringProperty("t", "buffer");
        json.writeBinaryProperty("base64", buffer.bytes()).writeEndObject();
      }
      default -> {
        if (foreign == Foreign.REFUSED) {
          throw new Unwritable("a value of type " + thread.vm().typeOf(value));
        }
        json.writeNull();
      }
    }
  }

  private void writeTable(LuaTable table) throws Unwritable {
    if (!open.add(table)) {
      throw new Unwritable("a cyclic table");
    }
    if (open.size() >= JsonReader.DEEPEST) {
      throw new Unwritable("a table that is nested too deeply");
    }
    int length = table.length();
    TableCursor entry = new TableCursor(table);
    if (length > 0 || !entry.advance()) {
      json.writeStartArray();
      for (int i = 1; i <= length; i++) {
        writeValue(table.get(i));
      }
      json.writeEndArray();
    } else {
      json.writeStartObject();
      do {
        LuaString key = Values.toText(thread.heap(), entry.key());
        if (key == null) {
          throw new Unwritable("a key of type " + thread.vm().typeOf(entry.key()));
        }
        json.writeName(unicode(key));
        writeValue(entry.value());
      } while (entry.advance());
      json.writeEndObject();
    }
    open.remove(table);
  }

  private String unicode(LuaString string) throws Unwritable {
    thread.heap().reserve((long) Character.BYTES * string.length());
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(string.bytes())).toString();
    } catch (CharacterCodingException malformed) {
      throw new Unwritable("a string that is not valid UTF-8");
    }
  }

  private static final class Sink extends OutputStream {
    private final LuaStringBuilder text;

    Sink(LuaStringBuilder text) {
      this.text = text;
    }

    @Override
    public void write(int value) {
      text.appendByte(value);
    }

    @Override
    public void write(byte[] bytes, int from, int count) {
      text.append(bytes, from, from + count);
    }
  }
}
