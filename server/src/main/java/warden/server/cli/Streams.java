package warden.server.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** A command's standard streams. They carry bytes, so that Luau's strings pass unchanged. */
record Streams(InputStream in, OutputStream out, OutputStream err) {
  /** Not {@code System.out}, which hides that its reader has gone. */
  static Streams ofProcess() {
    return new Streams(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err));
  }

  PrintWriter outText() {
    return new PrintWriter(out, true, StandardCharsets.UTF_8);
  }

  /** Tells the user why a command failed, and gives its exit status. */
  int fail(String problem) {
    errText().println("warden: " + problem);
    return ExitStatus.FAILED;
  }

  PrintWriter errText() {
    return new PrintWriter(err, true, StandardCharsets.UTF_8);
  }
}
