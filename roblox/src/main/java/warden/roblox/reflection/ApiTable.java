package warden.roblox.reflection;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The table of classes and enums, read at its first use and parsed one entry at a time.
 *
 * <p>Its fields are separated by tabs. A line is {@code enum NAME ITEM=VALUE...}, or {@code class
 * NAME SUPERCLASS MAKING} followed by indented lines for its members:
 *
 * <pre>
 * property NAME READ WRITE TYPE [DEFAULT]
 * default NAME SUBCLASS DEFAULT
 * method|event|callback NAME SECURITY
 * </pre>
 */
public final class ApiTable {
  private static final String TEXT =
      Bundled.text(ApiTable.class, "api.tsv", StandardCharsets.ISO_8859_1);
  private static final Map<String, Integer> CLASS_LINES = index("\nclass\t");
  private static final Map<String, Integer> ENUM_LINES = index("\nenum\t");
  private static final Map<String, ApiClass> CLASSES = new HashMap<>();

  private ApiTable() {}

  public static synchronized @Nullable ApiClass findClass(String name) {
    ApiClass known = CLASSES.get(name);
    Integer start = CLASS_LINES.get(name);
    if (known != null || start == null) {
      return known;
    }
    String[] header = fieldsAt(start);
    List<String[]> members = new ArrayList<>();
    for (int at = nextLine(start); TEXT.startsWith("\t", at); at = nextLine(at)) {
      members.add(fieldsAt(at + 1));
    }
    ApiClass parsed =
        new ApiClass(
            name,
            findClass(header[2]),
            ApiClass.Making.valueOf(header[3].toUpperCase(Locale.ROOT)),
            members);
    CLASSES.put(name, parsed);
    return parsed;
  }

  public static Set<String> classNames() {
    return Collections.unmodifiableSet(CLASS_LINES.keySet());
  }

  public static Set<String> enumNames() {
    return Collections.unmodifiableSet(ENUM_LINES.keySet());
  }

  /** An enum's items and their values, lowest first; null if there is no such enum. */
  public static @Nullable Map<String, Integer> findEnum(String name) {
    Integer start = ENUM_LINES.get(name);
    if (start == null) {
      return null;
    }
    String[] fields = fieldsAt(start);
    Map<String, Integer> items = new LinkedHashMap<>();
    for (int i = 2; i < fields.length; i++) {
      int equals = fields[i].lastIndexOf('=');
      items.put(
          fields[i].substring(0, equals), (int) Long.parseLong(fields[i].substring(equals + 1)));
    }
    return items;
  }

  private static String[] fieldsAt(int start) {
    return TEXT.substring(start, nextLine(start) - 1).split("\t", -1);
  }

  private static int nextLine(int start) {
    return TEXT.indexOf('\n', start) + 1;
  }

  private static Map<String, Integer> index(String marker) {
    Map<String, Integer> lines = new LinkedHashMap<>();
    for (int at = TEXT.indexOf(marker); at >= 0; at = TEXT.indexOf(marker, at + 1)) {
      int name = at + marker.length();
      int end = Math.min(nextLine(name) - 1, TEXT.indexOf('\t', name) & Integer.MAX_VALUE);
      lines.put(TEXT.substring(name, end), at + 1);
    }
    return lines;
  }
}
