package warden.server.journal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** The journal cannot be read. Its reason is fit for a user. */
public final class JournalFailure extends RuntimeException {
  private static final int LONGEST_REASON = 80;

  private final String reason;

  JournalFailure(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }

  /** The system's own words, where it has any besides a path. */
  static String describe(IOException failure) {
    String reason =
        switch (failure) {
          case AccessDeniedException _ -> "Permission denied";
          case NoSuchFileException _ -> "No such file or folder";
          case FileAlreadyExistsException _ -> "A file is in the way";
          case FileSystemException refused -> refused.getReason();
          default -> failure.getMessage();
        };
    String text = Objects.requireNonNullElse(reason, "Input/output error");
    return text.substring(Math.max(0, text.length() - LONGEST_REASON));
  }
}
