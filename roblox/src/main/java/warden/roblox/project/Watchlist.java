package warden.roblox.project;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Reads files and folders, and later says which of them have changed, for one stat call each. */
final class Watchlist {
  /** How long after one change a second can leave the same timestamp. */
  private static final long FINE_TIMESTAMP_MILLIS = 50;

  private static final long COARSE_TIMESTAMP_MILLIS = 2500;
  private static final long MISSING = -1;

  private record Stat(long nanos, long size, @Nullable Object identity, boolean folder) {}

  /** {@code stat} is null if it is missing, or was too fresh for its timestamp to be trusted. */
  private record Seen(@Nullable Stat stat, long checksum) {}

  private final Disk disk;
  private final Map<Path, Seen> seen = new LinkedHashMap<>();

  private final Map<Path, Boolean> existence = new HashMap<>();

  Watchlist(Disk disk) {
    this.disk = disk;
  }

  byte[] read(Path file) {
    Stat before = trusted(stat(file));
    seen.putIfAbsent(file, new Seen(null, MISSING));
    byte[] bytes = disk.read(file);
    // An earlier reading stands, since what was made from it is what may be stale.
    seen.merge(
        file,
        new Seen(before, checksum(bytes)),
        (old, fresh) -> old.checksum == MISSING ? fresh : old);
    return bytes;
  }

  List<Path> list(Path folder) {
    Stat before = trusted(stat(folder));
    List<Path> entries = disk.list(folder);
    seen.put(folder, new Seen(before, checksum(entries)));
    return entries;
  }

  /** Watches only for a path to appear or to go. */
  void noteExistence(Path path, boolean exists) {
    existence.put(path, exists);
  }

  /** What has changed since it was read. Those are no longer watched. */
  List<Path> takeChanged() {
    List<Path> changed = new ArrayList<>();
    for (Map.Entry<Path, Seen> entry : seen.entrySet()) {
      Seen before = entry.getValue();
      Stat now = stat(entry.getKey());
      if (now != null && now.equals(before.stat)) {
        continue;
      }
      if (currentChecksum(entry.getKey(), now) == before.checksum) {
        entry.setValue(new Seen(trusted(now), before.checksum));
      } else {
        changed.add(entry.getKey());
      }
    }
    existence.forEach(
        (path, existed) -> {
          if (Files.exists(path) != existed) {
            changed.add(path);
          }
        });
    changed.forEach(seen::remove);
    changed.forEach(existence::remove);
    return changed;
  }

  private long currentChecksum(Path path, @Nullable Stat stat) {
    try {
      if (stat == null) {
        return MISSING;
      }
      return stat.folder ? checksum(disk.list(path)) : checksum(disk.read(path));
    } catch (ProjectError unreadable) {
      return MISSING;
    }
  }

  private static @Nullable Stat stat(Path path) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      return new Stat(
          file.lastModifiedTime().to(TimeUnit.NANOSECONDS),
          file.size(),
          file.fileKey(),
          file.isDirectory());
    } catch (IOException missing) {
      return null;
    }
  }

  private static @Nullable Stat trusted(@Nullable Stat stat) {
    if (stat == null) {
      return null;
    }
    long granule =
        stat.nanos % 1_000_000_000 == 0 ? COARSE_TIMESTAMP_MILLIS : FINE_TIMESTAMP_MILLIS;
    return Math.abs(System.currentTimeMillis() - stat.nanos / 1_000_000) > granule ? stat : null;
  }

  private static long checksum(List<Path> entries) {
    return checksum(entries.toString().getBytes(StandardCharsets.UTF_8));
  }

  private static long checksum(byte[] bytes) {
    CRC32C crc = new CRC32C();
    crc.update(bytes);
    return crc.getValue();
  }
}
