package warden.server.home;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * {@code $WARDEN_HOME}. What is made through this class is for its owner alone. A folder that is
 * there already keeps its permissions, since the user may have other things in it.
 */
public record Home(Path path) {
  private static final String NAME = "luau-warden";

  /** The home of this process's user. It touches no file. */
  public static Home ofUser() {
    return of(Account.ofUser());
  }

  static Home of(Account account) {
    String chosen = account.environment().getOrDefault("WARDEN_HOME", "");
    if (!chosen.isEmpty()) {
      return new Home(Path.of(chosen).toAbsolutePath());
    }
    return new Home(account.state().resolve(NAME));
  }

  /**
   * Makes a new file, with any folders that are missing, and opens it to read and write.
   *
   * @param name relative to the home
   * @throws java.nio.file.FileAlreadyExistsException if it is there
   */
  public FileChannel createFile(String name) throws IOException {
    Path file = path.resolve(name);
    createFolder(file.getParent());
    FileChannel channel =
        FileChannel.open(
            file,
            Set.of(
                StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE),
            permissions("rw-------"));
    try {
      restrictAcl(file);
    } catch (IOException failure) {
      channel.close();
      throw failure;
    }
    return channel;
  }

  private void createFolder(@Nullable Path folder) throws IOException {
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder, permissions("rwx------"));
      restrictAcl(folder);
    }
  }

  private FileAttribute<?>[] permissions(String mode) {
    return isPosix(path.getFileSystem())
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))
        }
        : new FileAttribute<?>[0];
  }

  private static void restrictAcl(Path made) throws IOException {
    AclFileAttributeView acl = Files.getFileAttributeView(made, AclFileAttributeView.class);
    if (acl != null && !isPosix(made.getFileSystem())) {
      acl.setAcl(
          List.of(
              AclEntry.newBuilder()
                  .setType(AclEntryType.ALLOW)
                  .setPrincipal(acl.getOwner())
                  .setPermissions(EnumSet.allOf(AclEntryPermission.class))
                  .build()));
    }
  }

  private static boolean isPosix(FileSystem files) {
    return files.supportedFileAttributeViews().contains("posix");
  }
}
