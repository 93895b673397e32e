import { once } from "node:events";
import http from "node:http";

/** Adds `headers` to each request for `url`, and changes nothing else, not even Host. */
export async function startProxy({ url, headers }) {
  const proxy = http.createServer((request, response) => {
    const forwarded = http.request(url, {
      method: request.method,
      path: request.url,
      headers: [...request.rawHeaders, ...Object.entries(headers).flat()],
    });
    forwarded.on("response", (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    forwarded.on("error", () => response.destroy());
    response.on("close", () => forwarded.destroy());
    request.pipe(forwarded);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: new URL(url.pathname, `http://127.0.0.1:${proxy.address().port}`),
    stop: () => proxy.close().closeAllConnections(),
  };
}
