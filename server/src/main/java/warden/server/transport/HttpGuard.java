package warden.server.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Locale;
import java.util.Set;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Lets through only the user's own programs. Loopback alone does not: other users of the machine
 * reach it, and so does any web page, under a name of its own if it rebinds that to 127.0.0.1.
 */
public final class HttpGuard extends Handler.Wrapper {
  /** With any port, since a tunnel has its own. */
  private static final Set<String> LOOPBACK_NAMES = Set.of("127.0.0.1", "localhost", "[::1]");

  private static final String SCHEME = "Bearer ";

  private final byte[] token;
  private final String howToAuthorize;
  private final Set<String> openPaths;

  /**
   * Guards a handler.
   *
   * @param tokenCommand the command that gives the user the token
   * @param openPaths those that need no token, since they hold nothing of the user's
   */
  public HttpGuard(String token, String tokenCommand, Set<String> openPaths, Handler guarded) {
    super(guarded);
    this.token = token.getBytes(UTF_8);
    this.howToAuthorize =
        " Send \"Authorization: Bearer TOKEN\", with the token from \"" + tokenCommand + "\".";
    this.openPaths = openPaths;
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) throws Exception {
    HttpRefusal refusal = checkAddresses(request);
    if (refusal == null && !openPaths.contains(Request.getPathInContext(request))) {
      refusal = checkToken(request.getHeaders().get(HttpHeader.AUTHORIZATION), response);
    }
    if (refusal == null) {
      return super.handle(request, response, callback);
    }
    refusal.send(response, callback);
    return true;
  }

  private static @Nullable HttpRefusal checkAddresses(Request request) {
    if (!LOOPBACK_NAMES.contains(Request.getServerName(request).toLowerCase(Locale.ROOT))) {
      return new HttpRefusal(
          HttpStatus.FORBIDDEN_403, "The Host header must name 127.0.0.1, localhost or [::1].");
    }
    HttpFields headers = request.getHeaders();
    String own = "http://" + headers.get(HttpHeader.HOST);
    if (!headers.getValuesList(HttpHeader.ORIGIN).stream().allMatch(own::equalsIgnoreCase)) {
      return new HttpRefusal(
          HttpStatus.FORBIDDEN_403,
          "The Origin header is not this server's own: other web pages may not call it.");
    }
    return null;
  }

  private @Nullable HttpRefusal checkToken(@Nullable String authorization, Response response) {
    if (authorization == null
        || !authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
      return unauthorized("There is no bearer token.", "Bearer", response);
    }
    byte[] given = authorization.substring(SCHEME.length()).strip().getBytes(UTF_8);
    // Its time depends on nothing but the length of its first argument.
    return MessageDigest.isEqual(token, given)
        ? null
        : unauthorized("The bearer token is wrong.", "Bearer error=\"invalid_token\"", response);
  }

  private HttpRefusal unauthorized(String problem, String challenge, Response response) {
    response.getHeaders().put(HttpHeader.WWW_AUTHENTICATE, challenge);
    return new HttpRefusal(HttpStatus.UNAUTHORIZED_401, problem + howToAuthorize);
  }
}
