package warden.roblox.project;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The only way to the project's files. It reads nothing outside the folders that it allows. */
final class Disk {
  private static final int LARGEST_FILE = 16 << 20;

  private final Path root;

  /** The real paths that project files name, which may lie outside the root. */
  private final Set<Path> named = new HashSet<>();

  /** {@code root} is a real path. */
  Disk(Path root) {
    this.root = root;
  }

  Path root() {
    return root;
  }

  /** Allows what a project file names, and gives its real path; null if it does not exist. */
  @Nullable Path allow(Path path) {
    try {
      Path real = path.toRealPath();
      named.add(real);
      return real;
    } catch (IOException missing) {
      return null;
    }
  }

  void forgetNamed() {
    named.clear();
  }

  /** Whether a path lies in the project, going by its words alone. */
  boolean contains(Path normalized) {
    for (Path at = normalized; at != null; at = at.getParent()) {
      if (at.equals(root) || named.contains(at)) {
        return true;
      }
    }
    return false;
  }

  /** The real path of a file or folder, which must lie in the project. */
  Path real(Path path) {
    try {
      Path real = path.toRealPath();
      if (!contains(real)) {
        throw new ProjectError(nameOf(path) + " leads outside the project, and cannot be read");
      }
      return real;
    } catch (IOException failure) {
      throw unreadable(path, failure);
    }
  }

  /** A file's bytes, as they are. */
  byte[] read(Path path) {
    Path real = real(path);
    try {
      if (!Files.isRegularFile(real) || Files.size(real) > LARGEST_FILE) {
        throw unreadable(path, "it is not a file of at most " + (LARGEST_FILE >> 20) + " MiB");
      }
      return Files.readAllBytes(real);
    } catch (IOException failure) {
      throw unreadable(path, failure);
    }
  }

  /** The bytes of a text file, ready for a parser. */
  byte[] asText(Path path, byte[] bytes) {
    if (SourceText.isUtf16(bytes)) {
      throw unreadable(path, SourceText.UTF_16);
    }
    return SourceText.cleaned(bytes);
  }

  /** A folder's entries, sorted. */
  List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(real(folder))) {
      return entries.sorted().toList();
    } catch (IOException failure) {
      throw unreadable(folder, failure);
    }
  }

  /** What errors and tracebacks call a file: its path from the root, with forward slashes. */
  String nameOf(Path path) {
    boolean sameDrive = Objects.equals(path.getRoot(), root.getRoot());
    String name =
        (sameDrive ? root.relativize(path) : path).toString().replace(File.separatorChar, '/');
    return name.isEmpty() ? "." : name;
  }

  ProjectError unreadable(Path path, String why) {
    return new ProjectError("cannot read " + nameOf(path) + ": " + why);
  }

  private ProjectError unreadable(Path path, IOException failure) {
    return unreadable(path, FileErrors.describe(failure));
  }
}
