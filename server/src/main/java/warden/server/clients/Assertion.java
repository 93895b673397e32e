package warden.server.clients;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Compiler;

/** An expression that must be truthy, or deeply equal to {@code expected} if there is one. */
public record Assertion(Snippet actual, @Nullable Snippet expected) {
  /**
   * Compiles one expression; see {@link Snippet#compile}.
   *
   * @throws warden.luau.syntax.SyntaxError if the source is anything else
   */
  public static Snippet compileExpression(String name, byte[] source) {
    return new Snippet(
        name, "return " + new String(source, UTF_8), Compiler.compileExpression(source), null);
  }
}
