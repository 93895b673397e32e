package warden.server.clients;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Chunk;
import warden.luau.bytecode.Compiler;

/** Source that is known to compile, and the file that it came from, if any. */
public record Snippet(String name, String source, Chunk chunk, @Nullable Path file) {
  /** What errors and tracebacks call the code of a tool call. */
  public static final String DEFAULT_NAME = "snippet";

  /**
   * Compiles on the calling thread, in a time linear in the source's length. Source longer than a
   * few kilobytes may nest deeply, and needs a stack of {@link Compiler#STACK_BYTES}.
   *
   * @throws warden.luau.syntax.SyntaxError if it does not compile
   */
  public static Snippet compile(String name, byte[] source) {
    return new Snippet(name, new String(source, UTF_8), Compiler.compile(source), null);
  }

  public Snippet from(Path path) {
    return new Snippet(name, source, chunk, path);
  }

  /** With other text that does the same, for a client that compiles source itself. */
  public Snippet withSource(String text) {
    return new Snippet(name, text, chunk, file);
  }
}
