package warden.server.jobs;

/** How a job's main thread ended by itself. */
public sealed interface Outcome {
  /** About how much memory it takes. */
  long bytes();

  /** It returned {@code returnCount} values, of which {@code first} is the first, or nil. */
  record Returned(EncodedValue first, int returnCount) implements Outcome {
    @Override
    public long bytes() {
      return first.value() instanceof String text ? text.length() : 0;
    }
  }

  /** It raised an error. */
  record Failed(SafeText error, String traceback) implements Outcome {
    @Override
    public long bytes() {
      return (long) error.text().length() + traceback.length();
    }
  }
}
