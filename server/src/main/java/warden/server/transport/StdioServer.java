package warden.server.transport;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import warden.server.tools.Json;
import warden.server.tools.Session;
import warden.server.tools.SourceCompiler;
import warden.server.tools.Toolbox;

/** MCP over a pair of streams, one message a line. No message, however bad, ends it. */
public final class StdioServer {
  public static final int DEFAULT_MESSAGE_BYTES = 16 << 20;

  /** Keeps a batch of tiny invalid messages from growing into a huge reply. */
  private static final int LARGEST_BATCH = 10_000;

  // The steps of a shutdown, which must all fit well inside the 2 s that hosts allow.
  private static final Duration TIME_TO_FINISH = Duration.ofSeconds(1);
  private static final Duration TIME_TO_STOP = Duration.ofMillis(200);
  private static final Duration TIME_TO_WRITE = Duration.ofMillis(200);

  private final int messageBytes;
  private final LineInput input;
  private final LineOutput output;
  private final Dispatcher dispatcher;
  private final CountDownLatch disconnected = new CountDownLatch(1);
  private final Thread reader = SourceCompiler.newThread("mcp-reader", this::readAll);

  public StdioServer(
      Toolbox toolbox, Session session, int messageBytes, InputStream in, OutputStream out) {
    this.messageBytes = messageBytes;
    this.input = new LineInput(in);
    this.output = new LineOutput(out, disconnected::countDown);
    this.dispatcher = new Dispatcher(new ToolMethods(toolbox, session), this::send);
  }

  /**
   * Serves until the host closes either stream, and a moment longer for calls that are about to
   * end.
   *
   * @param stopWork stops the jobs of the calls that remain, so that those are answered too
   */
  public void serve(Runnable stopWork) throws InterruptedException {
    reader.start();
    disconnected.await();
    dispatcher.awaitAnswers(TIME_TO_FINISH);
    stopWork.run();
    dispatcher.awaitAnswers(TIME_TO_STOP);
    output.awaitWritten(TIME_TO_WRITE);
  }

  @SuppressWarnings("ReferenceEquality") // Threads have no other.
  private void send(Object message) {
    byte[] line = Json.MAPPER.writeValueAsBytes(message);
    // A host may write many requests before it reads. If the reader blocked too, both would wait.
    if (Thread.currentThread() == reader) {
      output.sendLater(line);
    } else {
      output.send(line);
    }
  }

  private void readAll() {
    try {
      while (input.nextLine()) {
        try {
          readMessage();
        } catch (RuntimeException | VirtualMachineError fault) {
          dispatcher.accept(new Message.Invalid(null, RpcError.of(fault)));
        }
      }
    } catch (IOException closed) {
      // The host is gone, just as at the end of the input.
    } finally {
      disconnected.countDown();
    }
  }

  private void readMessage() throws IOException {
    byte[] line = input.readNBytes(messageBytes + 1);
    if (line.length > messageBytes) {
      // Some hosts put the id last, so the search goes on through the rest of the line.
      Object id = Message.salvageId(new SequenceInputStream(new ByteArrayInputStream(line), input));
      String problem =
          "the message is longer than the limit of " + messageBytes + " bytes (--max-message)";
      dispatcher.accept(Message.invalid(id, problem));
      return;
    }
    Object json;
    try {
      json = Json.MAPPER.readValue(line, Object.class);
    } catch (JacksonException malformed) {
      dispatcher.accept(
          new Message.Invalid(
              Message.salvageId(new ByteArrayInputStream(line)),
              new RpcError(RpcError.PARSE_ERROR, "Parse error: " + describe(malformed, line))));
      return;
    }
    if (!(json instanceof List<?> batch)) {
      dispatcher.accept(Message.of(json));
    } else if (batch.isEmpty() || batch.size() > LARGEST_BATCH) {
      dispatcher.accept(Message.invalid(null, "a batch holds 1 to " + LARGEST_BATCH + " messages"));
    } else {
      dispatcher.acceptBatch(batch);
    }
  }

  /** Jackson's own messages name its classes. */
  private static String describe(JacksonException malformed, byte[] line) {
    if (malformed instanceof StreamConstraintsException) {
      return "the JSON nests too deeply, or a name or number in it is too long";
    }
    TokenStreamLocation at = malformed.getLocation();
    String problem =
        isBlank(line)
            ? "the line is blank"
            : "not valid JSON" + (at == null ? "" : " near column " + at.getColumnNr());
    return problem + "; send one JSON-RPC message on each line, in UTF-8";
  }

  private static boolean isBlank(byte[] line) {
    for (byte b : line) {
      if (b != ' ' && b != '\t' && b != '\r') {
        return false;
      }
    }
    return true;
  }
}
