package warden.server.jobs;

import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A job's id: its server's prefix, a hyphen and a serial number. */
public record JobId(String prefix, long serial) {
  private static final int RADIX = 36;
  private static final int FOUR_DIGITS = RADIX * RADIX * RADIX * RADIX;

  /** The time and four random digits, so that only servers of the same second could ever clash. */
  public static String newPrefix() {
    long seconds = System.currentTimeMillis() / 1000;
    return Long.toString(
        seconds * FOUR_DIGITS + ThreadLocalRandom.current().nextInt(FOUR_DIGITS), RADIX);
  }

  /** Null if {@code text} is not an id. What it gives is safe in a file's name. */
  public static @Nullable JobId parse(String text) {
    Matcher id = Syntax.ID.matcher(text);
    return id.matches() ? new JobId(id.group(1), Long.parseLong(id.group(2))) : null;
  }

  @Override
  public String toString() {
    return prefix + "-" + serial;
  }

  /** Kept off the start-up path. */
  private static final class Syntax {
    static final Pattern ID = Pattern.compile("([0-9a-z]{1,16})-([1-9][0-9]{0,17})");
  }
}
