package warden.server.dashboard;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.MimeTypes;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Serves the page's files, which are the same for everyone, and passes the rest to the API. */
final class Page extends Handler.Wrapper {
  private static final String INDEX = "index.html";
  private static final List<String> FILES =
      List.of(
          INDEX,
          "icon.svg",
          "style.css",
          "main.js",
          "api.js",
          "dom.js",
          "clients.js",
          "timeline.js",
          "job.js",
          "source.js");

  /** With Trusted Types and no policy, the browser refuses to parse any string as markup. */
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'; trusted-types 'none'";

  private final Map<String, String> filesByPath = new HashMap<>();

  Page(Handler api) {
    super(api);
    for (String file : FILES) {
      filesByPath.put(file.equals(INDEX) ? "/" : "/" + file, file);
    }
  }

  Set<String> paths() {
    return filesByPath.keySet();
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) throws Exception {
    response
        .getHeaders()
        .put("Content-Security-Policy", POLICY)
        .put("Referrer-Policy", "same-origin")
        .put("X-Content-Type-Options", "nosniff")
        .put(HttpHeader.CACHE_CONTROL, "no-store");
    String file = filesByPath.get(Request.getPathInContext(request));
    if (file == null || !request.getMethod().equals("GET")) {
      return super.handle(request, response, callback);
    }
    String type = MimeTypes.DEFAULTS.getMimeByExtension(file);
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, type + "; charset=utf-8");
    response.write(true, ByteBuffer.wrap(read(file)), callback);
    return true;
  }

  private static byte[] read(String file) {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(file), file)) {
      return in.readAllBytes();
    } catch (IOException damagedJar) {
      throw new UncheckedIOException(damagedJar);
    }
  }
}
