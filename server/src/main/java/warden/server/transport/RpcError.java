package warden.server.transport;

/** A JSON-RPC error that is meant for the host to read. */
final class RpcError extends RuntimeException {
  static final int PARSE_ERROR = -32700;
  static final int INVALID_REQUEST = -32600;
  static final int METHOD_NOT_FOUND = -32601;
  static final int INVALID_PARAMS = -32602;
  static final int INTERNAL_ERROR = -32603;
  static final int HEADER_MISMATCH = -32020;

  private final int code;
  private final String text;

  RpcError(int code, String text) {
    super(text, null, false, false);
    this.code = code;
    this.text = text;
  }

  /** Any other failure is a fault of the server's: its details go to stderr, not to the host. */
  static RpcError of(Throwable failure) {
    if (failure instanceof RpcError error) {
      return error;
    }
    System.getLogger(ServerInfo.NAME).log(System.Logger.Level.ERROR, "A request failed", failure);
    return new RpcError(
        INTERNAL_ERROR,
        "Internal error: a fault in the server, whose log (stderr) has the details");
  }

  int code() {
    return code;
  }

  String text() {
    return text;
  }
}
