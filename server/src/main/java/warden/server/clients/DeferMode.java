package warden.server.clients;

/** Which function of {@code task} starts a background job. */
public enum DeferMode {
  SPAWN,
  DEFER,
  DELAY
}
