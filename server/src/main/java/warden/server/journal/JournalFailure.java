package warden.server.journal;

/** The journal cannot be read. Its reason is fit for a user. */
public final class JournalFailure extends RuntimeException {
  private final String reason;

  JournalFailure(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }
}
