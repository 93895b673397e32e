package warden.server.journal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tells others that a server is up. The system lets go of it when the process ends, in any way.
 *
 * <p>It is on an empty file of its own, since on Windows a lock keeps readers out, and elsewhere a
 * process loses its lock when it closes any handle on the file. For the second reason too, a lock
 * that this process holds is never probed.
 */
final class ServerLock implements Closeable {
  private static final Set<String> HELD_HERE = ConcurrentHashMap.newKeySet();

  private final String prefix;
  private final Path file;
  private final FileChannel channel;

  private ServerLock(String prefix, Path file, FileChannel channel) {
    this.prefix = prefix;
    this.file = file;
    this.channel = channel;
  }

  static synchronized ServerLock acquire(Folder folder, String prefix) throws IOException {
    Path file = folder.lockOf(prefix);
    ServerLock lock = new ServerLock(prefix, file, folder.create(file));
    try {
      // It waits only for another server's probe.
      var _ = lock.channel.lock();
    } catch (IOException failure) {
      lock.close();
      throw failure;
    }
    HELD_HERE.add(prefix);
    return lock;
  }

  static synchronized boolean isHeld(Folder folder, String prefix) throws IOException {
    if (HELD_HERE.contains(prefix)) {
      return true;
    }
    try (FileChannel probe = FileChannel.open(folder.lockOf(prefix), StandardOpenOption.READ)) {
      return probe.tryLock(0, Long.MAX_VALUE, true) == null;
    } catch (NoSuchFileException released) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
    HELD_HERE.remove(prefix);
    Files.deleteIfExists(file);
  }
}
