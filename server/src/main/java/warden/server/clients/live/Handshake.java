package warden.server.clients.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.UUID;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import warden.server.home.Secret;

/**
 * Each side's proof that it knows the token. A proof names its side, so that it cannot be sent
 * back, and the port, so that a stranger on one port cannot relay it to a server on another.
 */
record Handshake(String token, int port, String hostNonce, String serverNonce) {
  static final int PROTOCOL = 1;

  /** What the connector's token is derived for. */
  static final String PURPOSE = "bridge";

  static Handshake answering(JsonNode hello, String token, int port) {
    String nonce = hello.required("nonce").asString();
    if (!nonce.matches("\\w{16,128}")) {
      throw new IllegalArgumentException("unfit nonce");
    }
    return new Handshake(token, port, nonce, UUID.randomUUID().toString());
  }

  ObjectNode challenge() {
    return Wire.message("challenge").put("nonce", serverNonce).put("proof", proof("server"));
  }

  boolean accepts(JsonNode attach) {
    return MessageDigest.isEqual(
        proof("host").getBytes(UTF_8), attach.path("proof").asString("").getBytes(UTF_8));
  }

  String proof(String side) {
    return Secret.hmac(
        token.getBytes(UTF_8), side + " " + port + " " + hostNonce + " " + serverNonce);
  }
}
