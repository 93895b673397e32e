package warden.server.tools;

/** An embedded client's clock, as options and arguments name it. */
public enum ClockKind {
  REAL,
  VIRTUAL
}
