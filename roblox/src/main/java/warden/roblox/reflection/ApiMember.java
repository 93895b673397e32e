package warden.roblox.reflection;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A member of a class.
 *
 * @param read what it takes to read, call or connect to it
 * @param type a property's type, such as {@code Float32} or {@code Enum.Material}
 */
public record ApiMember(
    ApiClass owner,
    Kind kind,
    String name,
    Security read,
    Security write,
    String type,
    @Nullable String usualDefault) {
  public enum Kind {
    PROPERTY,
    METHOD,
    EVENT,
    CALLBACK
  }

  static ApiMember parse(ApiClass owner, String[] row) {
    Kind kind = Kind.valueOf(row[0].toUpperCase(Locale.ROOT));
    Security security = Security.parse(row[2]);
    if (kind == Kind.PROPERTY) {
      return new ApiMember(
          owner,
          kind,
          row[1],
          security,
          Security.parse(row[3]),
          row[4],
          row.length > 5 ? row[5] : null);
    }
    return new ApiMember(
        owner,
        kind,
        row[1],
        security,
        kind == Kind.CALLBACK ? security : Security.NOBODY,
        "",
        null);
  }
}
