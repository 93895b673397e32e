package warden.server.cli;

import warden.server.home.Home;

/** The process's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws InterruptedException {
    Streams streams = Streams.ofProcess();
    // Whatever a library prints must stay out of the protocol.
    System.setOut(System.err);
    System.exit(run(streams, Home.ofUser(), args));
  }

  /** Runs a command line, and gives its exit status. */
  static int run(Streams streams, Home home, String... args) throws InterruptedException {
    WardenCommand command = new WardenCommand(streams, home);
    // This is how hosts start the server, and they need not wait for the parser to load.
    return args.length == 0 ? command.call() : command.parser().execute(args);
  }
}
