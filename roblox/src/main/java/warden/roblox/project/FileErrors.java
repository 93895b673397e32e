package warden.roblox.project;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Words for a failure of input or output, to follow a colon in a message that names the file. */
public final class FileErrors {
  /** A receipt may quote the reason, and must leave room for the rest of the reply. */
  private static final int LONGEST = 80;

  private FileErrors() {}

  /** The system's own words, where it has any besides a path. */
  public static String describe(IOException failure) {
    String reason =
        switch (failure) {
          case AccessDeniedException _ -> "permission denied";
          case NoSuchFileException _ -> "there is no such file";
          case FileAlreadyExistsException _ -> "part of the path is not a folder";
          case FileSystemException refused -> refused.getReason();
          default -> failure.getMessage();
        };
    String text = Objects.requireNonNullElse(reason, "the system refused");
    return text.substring(Math.max(0, text.length() - LONGEST));
  }
}
