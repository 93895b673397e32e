package warden.server.tools;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import warden.luau.syntax.SyntaxError;
import warden.server.jobs.SafeText;

/** Source that does not compile. */
public final class SyntaxRefusal extends Refusal {
  /** Luau's messages quote the offending token, which can be as long as the source. */
  private static final int PROBLEM_BYTES = 500;

  private final int line;
  private final int column;
  private final String problem;

  private SyntaxRefusal(String place, int line, int column, String problem) {
    super(
        "Syntax error %sat line %s, column %s: %s. Nothing ran; fix the code and try again."
            .formatted(place, line, column, problem));
    this.line = line;
    this.column = column;
    this.problem = problem;
  }

  /** {@code place} is empty, or says which source is meant and ends with a space. */
  static SyntaxRefusal of(SyntaxError error, byte[] source, String place) {
    byte[] reason = error.reason().getBytes(StandardCharsets.ISO_8859_1);
    String problem = Excerpt.of(SafeText.of(reason, reason.length).text(), PROBLEM_BYTES);
    return new SyntaxRefusal(place, error.line(source), error.column(source), problem);
  }

  public int line() {
    return line;
  }

  public int column() {
    return column;
  }

  /** Luau's own wording, without a position. */
  public String problem() {
    return problem;
  }

  @Override
  void addDetails(Map<String, Object> fields) {
    fields.put("line", line);
    fields.put("column", column);
  }
}
