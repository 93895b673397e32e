package warden.server.transport;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import warden.server.tools.Json;
import warden.server.tools.Session;
import warden.server.tools.SourceCompiler;
import warden.server.tools.Toolbox;

/** MCP over a pair of streams, one message a line. No message, however bad, ends it. */
public final class StdioServer {
  public static final int DEFAULT_MESSAGE_BYTES = 16 << 20;

  private final MessageParser parser;
  private final LineInput input;
  private final LineOutput output;
  private final Dispatcher dispatcher;
  private final Outlet outlet = new Lines();
  private final CountDownLatch disconnected = new CountDownLatch(1);
  private final Thread reader = SourceCompiler.newThread("mcp-reader", this::readAll);

  public StdioServer(
      Toolbox toolbox, Session session, int messageBytes, InputStream in, OutputStream out) {
    this.parser = new MessageParser(messageBytes, "line");
    this.input = new LineInput(in);
    this.output = new LineOutput(out, disconnected::countDown);
    this.dispatcher = new Dispatcher(new ToolMethods(toolbox, session));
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
    dispatcher.awaitAnswers(Shutdown.TIME_TO_FINISH);
    stopWork.run();
    dispatcher.awaitAnswers(Shutdown.TIME_TO_STOP);
    output.awaitWritten(Shutdown.TIME_TO_WRITE);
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
          dispatcher.accept(readMessage(), outlet);
        } catch (RuntimeException | VirtualMachineError fault) {
          dispatcher.accept(new Message.Invalid(null, RpcError.of(fault)), outlet);
        }
      }
    } catch (IOException closed) {
      // The host is gone, just as at the end of the input.
    } finally {
      disconnected.countDown();
    }
  }

  private Message readMessage() throws IOException {
    byte[] line = input.readNBytes(parser.limit() + 1);
    // Some hosts put the id last, so the search for it goes on through the rest of the line.
    return line.length > parser.limit()
        ? parser.tooLong(new SequenceInputStream(new ByteArrayInputStream(line), input))
        : parser.parse(line);
  }

  private final class Lines implements Outlet {
    @Override
    public void announce(Object notification) {
      send(notification);
    }

    @Override
    public void finish(@Nullable Object response) {
      if (response != null) {
        send(response);
      }
    }
  }
}
