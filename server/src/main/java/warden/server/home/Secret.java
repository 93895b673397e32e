package warden.server.home;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The user's secret. It never leaves the home: each use gets a token that is derived from it. */
public final class Secret {
  private static final String FILE = "secret";
  private static final int BYTES = 32;
  private static final String DERIVATION = "HmacSHA256";

  private final byte[] key;

  private Secret(byte[] key) {
    this.key = key;
  }

  public static Path file(Home home) {
    return home.path().resolve(FILE);
  }

  /** Reads the secret, which the first use makes. Any number of processes may race to that. */
  public static Secret of(Home home) throws IOException {
    Path file = file(home);
    if (!Files.exists(file)) {
      create(home);
    }
    PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    if (posix != null
        && !PosixFilePermissions.toString(posix.readAttributes().permissions())
            .endsWith("------")) {
      throw new IOException("other users have access to it; delete it to get a new one");
    }
    if (Files.size(file) != BYTES) {
      throw new IOException("it is damaged; delete it to get a new one");
    }
    return new Secret(Files.readAllBytes(file));
  }

  /** The same for as long as the secret lasts. It reveals nothing of another purpose's token. */
  public String token(String purpose) {
    return hmac(key, purpose);
  }

  /** HMAC-SHA256, in lower-case hexadecimal. */
  public static String hmac(byte[] key, String message) {
    try {
      Mac mac = Mac.getInstance(DERIVATION);
      mac.init(new SecretKeySpec(key, DERIVATION));
      return HexFormat.of().formatHex(mac.doFinal(message.getBytes(UTF_8)));
    } catch (GeneralSecurityException impossible) {
      throw new AssertionError("every JDK has " + DERIVATION, impossible);
    }
  }

  /** A link appears whole, and unlike a rename it never replaces another process's secret. */
  private static void create(Home home) throws IOException {
    byte[] key = new byte[BYTES];
    new SecureRandom().nextBytes(key);
    String name = FILE + "-" + UUID.randomUUID();
    Path draft = home.path().resolve(name);
    FileChannel channel = home.createFile(name);
    try (channel) {
      channel.write(ByteBuffer.wrap(key));
      channel.force(true);
      Files.createLink(file(home), draft);
    } catch (FileAlreadyExistsException lostTheRace) {
      // The winner's secret serves as well.
    } finally {
      Files.delete(draft);
    }
  }
}
