package warden.server.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.UUID;
import warden.server.home.Home;

/** A host's settings on disk. The file is replaced whole, or not at all. */
public final class SettingsFile {
  private static final String BOM = "\uFEFF";
  private static final int MOST_LINKS = 40;

  private SettingsFile() {}

  /** Says whether the file had to change. */
  public static boolean add(ServerEntry entry, Path named) throws IOException {
    Path file = behindLinks(named.toAbsolutePath());
    String before = read(file);
    String mark = before.startsWith(BOM) ? BOM : "";
    String after = mark + entry.addTo(before.substring(mark.length()));
    if (after.equals(before)) {
      return false;
    }
    String name = file.getFileName() + "." + UUID.randomUUID() + ".tmp";
    Path draft = file.resolveSibling(name);
    try {
      if (!Files.exists(file)) {
        // Settings come to hold other servers' keys, so a new file is private.
        new Home(Objects.requireNonNull(file.getParent())).createFile(name).close();
      } else if (Files.isWritable(file)) {
        Files.copy(file, draft, COPY_ATTRIBUTES);
      } else {
        throw new AccessDeniedException(file.toString());
      }
      Files.writeString(draft, after, UTF_8, TRUNCATE_EXISTING, SYNC);
      if (!read(file).equals(before)) {
        throw new IOException("another program is writing to it; try again");
      }
      Files.move(draft, file, ATOMIC_MOVE);
      return true;
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Unlike {@code toRealPath}, it follows a link to a file that is yet to be made. */
  private static Path behindLinks(Path named) throws IOException {
    Path file = named;
    for (int links = 0; Files.isSymbolicLink(file); links++) {
      if (links == MOST_LINKS) {
        throw new IOException("its links form a loop");
      }
      file = file.resolveSibling(Files.readSymbolicLink(file));
    }
    return file;
  }

  private static String read(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new IOException("it is not a file");
    }
    try {
      return Files.readString(file);
    } catch (NoSuchFileException absent) {
      return "";
    } catch (CharacterCodingException other) {
      throw new IOException("it is not encoded as UTF-8", other);
    }
  }
}
