package warden.server.journal;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The digests in receipts. */
final class Sha256 {
  /** Looking the algorithm up costs more than digesting a short source. */
  private static final ThreadLocal<MessageDigest> ALGORITHM = ThreadLocal.withInitial(Sha256::find);

  private Sha256() {}

  static String of(String source) {
    return HexFormat.of()
        .formatHex(ALGORITHM.get().digest(source.getBytes(StandardCharsets.UTF_8)));
  }

  private static MessageDigest find() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException("Every JDK has SHA-256", impossible);
    }
  }
}
