package warden.server.cli;

/** The process's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws InterruptedException {
    Streams streams = Streams.ofProcess();
    // Whatever a library prints must stay out of the protocol.
    System.setOut(System.err);
    System.exit(new WardenCommand(streams).execute(args));
  }
}
