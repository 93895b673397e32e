package warden.roblox.reflection;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One of Roblox's classes. */
public final class ApiClass {
  /** Where its instances come from. */
  public enum Making {
    CREATABLE,
    SERVICE,
    ABSTRACT
  }

  private final String name;
  private final @Nullable ApiClass superclass;
  private final Making making;
  private final Map<String, ApiMember> members = new LinkedHashMap<>();

  /** By property and class, as in {@code "Size Part"}. */
  private final Map<String, String> subclassDefaults = new HashMap<>();

  ApiClass(String name, @Nullable ApiClass superclass, Making making, List<String[]> rows) {
    this.name = name;
    this.superclass = superclass;
    this.making = making;
    for (String[] row : rows) {
      if (row[0].equals("default")) {
        subclassDefaults.put(row[1] + " " + row[2], row[3]);
      } else {
        members.put(row[1], ApiMember.parse(this, row));
      }
    }
  }

  public String name() {
    return name;
  }

  public @Nullable ApiClass superclass() {
    return superclass;
  }

  public Making making() {
    return making;
  }

  public boolean isA(String className) {
    return name.equals(className) || (superclass != null && superclass.isA(className));
  }

  /** A member of its own or an inherited one. */
  public @Nullable ApiMember findMember(String memberName) {
    ApiMember own = members.get(memberName);
    return own != null || superclass == null ? own : superclass.findMember(memberName);
  }

  /** A property's default in this class, as the table writes it; null if that is not known. */
  public @Nullable String defaultOf(ApiMember property) {
    String special = property.owner().subclassDefaults.get(property.name() + " " + name);
    return special != null ? special : property.usualDefault();
  }
}
