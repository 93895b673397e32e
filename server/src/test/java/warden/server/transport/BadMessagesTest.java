package warden.server.transport;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class BadMessagesTest {
  @AutoClose private final TestHost host = new TestHost();

  @AfterEach
  void theServerGoesOn() {
    assertFields("{result: 1}", host.run("return 1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                                   | -32700 |     | blank
          '  '                                                 | -32700 |     | blank
          hello                                                | -32700 |     | not valid JSON
          Content-Length: 52                                   | -32700 |     | each line must hold one
          {"jsonrpc":"2.0","id":7,"method":                    | -32700 | 7   | not valid JSON
          {"id":"a","params":{"x":}}                           | -32700 | "a" | not valid JSON
          {"id":true,                                          | -32700 |     | not valid JSON
          {"jsonrpc":"2.0","id":7,"method":"ping"} x           | -32700 | 7   | not valid JSON
          null                                                 | -32600 |     | JSON object
          12                                                   | -32600 |     | JSON object
          []                                                   | -32600 |     | batch
          {}                                                   | -32600 |     | jsonrpc
          {"jsonrpc":"1.0","id":7,"method":"ping"}             | -32600 | 7   | jsonrpc
          {"jsonrpc":"2.0","id":7}                             | -32600 | 7   | method
          {"jsonrpc":"2.0","id":7,"method":3}                  | -32600 | 7   | method
          {"jsonrpc":"2.0","id":null,"method":"ping"}          | -32600 |     | a string or an integer
          {"jsonrpc":"2.0","id":1.5,"method":"ping"}           | -32600 |     | a string or an integer
          {"jsonrpc":"2.0","id":{},"method":"ping"}            | -32600 |     | a string or an integer
          {"jsonrpc":"2.0","id":9223372036854775808,"method":"ping"} | -32600 | | a string or an integer
          {"jsonrpc":"2.0","id":7,"method":"ping","params":3}  | -32602 | 7   | an object
          {"jsonrpc":"2.0","id":7,"method":"initialize","params":{"capabilities":3}} | -32602 | 7 | capabilities
          """)
  void isAnsweredWithItsCause(String line, int code, String id, String cause) {
    host.sendLine(line);
    assertError(code, id, cause);
  }

  @Test
  void bytesThatAreNotUtf8() {
    host.sendBytes("{\"id\":7,\"method\":\"ÿ\"}\n".getBytes(ISO_8859_1));
    assertError(-32700, "7", "UTF-8");
  }

  @Test
  void deepNesting() {
    host.sendLine("{\"id\":7,\"params\":" + "[".repeat(100_000));
    assertError(-32700, "7", "nests too deeply");
  }

  @Test
  void anOversizeMessageIsAnsweredByItsIdWhereverThatStands() {
    String params = "\"params\":{\"id\":1,\"code\":\"" + "x".repeat(17 << 20) + "\"}";
    host.sendLine("{\"id\":7," + params + "}");
    assertError(-32600, "7", "16777216 bytes");
    host.sendLine("{" + params + ",\"id\":8}");
    assertError(-32600, "8", "16777216 bytes");
    host.sendLine("x".repeat(17 << 20));
    assertError(-32600, null, "16777216 bytes");
  }

  @Test
  void aMessageOfExactlyTheLimitIsTaken() {
    String ping = "{\"jsonrpc\":\"2.0\",\"id\":7,\"method\":\"ping\"}";
    String padded = ping + " ".repeat(StdioServer.DEFAULT_MESSAGE_BYTES - ping.length());
    host.sendLine(padded);
    assertFields("{id: 7, result: {}}", host.next());
    host.sendLine(padded + " ");
    assertError(-32600, "7", "longer than");
  }

  @Test
  void aMessageMayComeInPiecesAndEndInCrlf() {
    for (byte b : "{\"jsonrpc\":\"2.0\",\"id\":\"é\",\"method\":\"ping\"}\r\n".getBytes(UTF_8)) {
      host.sendBytes(new byte[] {b});
    }
    assertFields("{id: 'é', result: {}}", host.next());
  }

  @Test
  void notificationsAndResponsesAreNeverAnswered() {
    host.sendNotification("notifications/unheard-of", Map.of());
    host.sendNotification("notifications/cancelled", Map.of());
    host.sendNotification("notifications/cancelled", Map.of("requestId", 404));
    host.sendLine("{\"jsonrpc\":\"2.0\",\"id\":7,\"result\":{}}");
    assertFields("{result: {}}", host.request("ping", Map.of()));
  }

  private void assertError(int code, String id, String cause) {
    JsonNode response = host.next();
    assertFields("{jsonrpc: '2.0', id: " + id + "}", response);
    assertEquals(code, response.at("/error/code").asInt());
    assertMentions(response.at("/error/message").asString(), cause);
  }
}
