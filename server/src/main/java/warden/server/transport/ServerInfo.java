package warden.server.transport;

import java.util.Objects;

/** What the server calls itself. */
public final class ServerInfo {
  public static final String NAME = "luau-warden";
  public static final String TITLE = "Luau Warden";

  /** From the jar's manifest, which loose classes do not have. */
  public static final String VERSION =
      Objects.requireNonNullElse(
          ServerInfo.class.getPackage().getImplementationVersion(), "unpackaged");

  private ServerInfo() {}
}
