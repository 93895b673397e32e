package warden.roblox.services;

import java.util.HexFormat;
import java.util.Locale;
import java.util.UUID;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaStringBuilder;
import warden.luau.runtime.Values;
import warden.roblox.instances.Emulation;

/** The part of {@code HttpService} that needs no network. */
final class HttpService {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private HttpService() {}

  static void define(Emulation service) {
    service
        .method("JSONEncode", (_, call) -> encode(call))
        .method(
            "JSONDecode",
            (_, call) -> JsonReader.read(service.world(), call.thread(), call.string(2)))
        .method("GenerateGUID", (_, call) -> guid(call))
        .method("UrlEncode", (_, call) -> percentEncode(call));
  }

  private static LuaString encode(Call call) {
    try {
      return JsonWriter.write(call.thread(), call.any(2), JsonWriter.Foreign.NULL);
    } catch (JsonWriter.Unwritable cause) {
      throw call.error("Can't convert to JSON: " + cause.getMessage());
    }
  }

  private static LuaString guid(Call call) {
    String guid = UUID.randomUUID().toString().toUpperCase(Locale.ROOT);
    boolean braces = call.get(2) == null || Values.isTruthy(call.get(2));
    return call.heap().string(braces ? "{" + guid + "}" : guid);
  }

  /** Roblox escapes every byte but a letter or a digit, even a dot. */
  private static LuaString percentEncode(Call call) {
    LuaStringBuilder encoded = new LuaStringBuilder(call.heap());
    for (byte value : call.string(2).bytes()) {
      call.thread().safePoint();
      if (value > 0 && Character.isLetterOrDigit(value)) {
        encoded.appendByte(value);
      } else {
        encoded.appendByte('%').append(HEX.toHexDigits(value));
      }
    }
    return encoded.build();
  }
}
