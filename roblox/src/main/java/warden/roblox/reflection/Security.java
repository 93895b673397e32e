package warden.roblox.reflection;

/**
 * Which thread identities may use a member. The rights are from Pseudoreality/Roblox-Identities.
 */
public enum Security {
  EVERYBODY("", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13),
  PLUGIN("Plugin", 1, 3, 4, 5, 6, 7, 8, 10),
  ROBLOX("RobloxScript", 3, 6, 7, 8, 9, 13),
  NOBODY("");

  private final String capability;
  private final int identities;

  Security(String capability, int... allowed) {
    this.capability = capability;
    int bits = 0;
    for (int identity : allowed) {
      bits |= 1 << identity;
    }
    this.identities = bits;
  }

  /** What Roblox's errors call it. */
  public String capability() {
    return capability;
  }

  public boolean admits(int identity) {
    return (identities >>> identity & 1) != 0;
  }

  static Security parse(String field) {
    return switch (field) {
      case "all" -> EVERYBODY;
      case "plugin" -> PLUGIN;
      case "roblox" -> ROBLOX;
      default -> NOBODY;
    };
  }
}
