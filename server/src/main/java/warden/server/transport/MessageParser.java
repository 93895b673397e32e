package warden.server.transport;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import warden.server.tools.Json;

/**
 * Makes a message of any bytes; bad ones give a {@link Message.Invalid}.
 *
 * @param limit the size of the longest message, in bytes
 * @param carrier what holds one message on this transport, for errors to name
 */
record MessageParser(int limit, String carrier) {
  /** Keeps a batch of tiny invalid messages from growing into a huge reply. */
  private static final int LARGEST_BATCH = 10_000;

  Message parse(byte[] bytes) {
    Object json;
    try {
      json = Json.MAPPER.readValue(bytes, Object.class);
    } catch (JacksonException malformed) {
      return new Message.Invalid(
          salvageId(new ByteArrayInputStream(bytes)),
          new RpcError(RpcError.PARSE_ERROR, "Parse error: " + describe(malformed, bytes)));
    }
    if (!(json instanceof List<?> batch)) {
      return Message.of(json);
    }
    return batch.isEmpty() || batch.size() > LARGEST_BATCH
        ? Message.invalid(null, "a batch holds 1 to " + LARGEST_BATCH + " messages")
        : new Message.Batch(batch.stream().map(Message::of).toList());
  }

  /** Reads a message that is over the limit only as far as its id. */
  Message.Invalid tooLong(InputStream message) {
    return Message.invalid(
        salvageId(message),
        "the message is longer than the limit of " + limit + " bytes (--max-message)");
  }

  /**
   * The id of a message that cannot be taken whole, if it stands before any damage. Other values
   * are skipped, not stored.
   */
  private static @Nullable Object salvageId(InputStream json) {
    try (JsonParser parser = Json.MAPPER.createParser(json)) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
          JsonToken value = parser.nextToken();
          if (name.equals("id") && value != null && value.isScalarValue()) {
            return Message.id(
                value == JsonToken.VALUE_STRING ? parser.getString() : parser.getNumberValue());
          }
          parser.skipChildren();
        }
      }
      return null;
    } catch (JacksonException damaged) {
      return null;
    }
  }

  /** Jackson's own messages name its classes. */
  private String describe(JacksonException malformed, byte[] bytes) {
    if (malformed instanceof StreamConstraintsException) {
      return "the JSON nests too deeply, or a name or number in it is too long";
    }
    TokenStreamLocation at = malformed.getLocation();
    String problem =
        isBlank(bytes)
            ? "the " + carrier + " is blank"
            : "not valid JSON" + (at == null ? "" : " near column " + at.getColumnNr());
    return problem + "; each " + carrier + " must hold one JSON-RPC message, in UTF-8";
  }

  private static boolean isBlank(byte[] bytes) {
    for (byte b : bytes) {
      if (b != ' ' && b != '\t' && b != '\r' && b != '\n') {
        return false;
      }
    }
    return true;
  }
}
