package warden.server.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import warden.roblox.services.Side;
import warden.server.tools.ClockKind;
import warden.server.tools.ToolLimits;
import warden.server.tools.ValueType;

/** Reads options' values, and says what was expected of one that is not valid. */
final class Converters {
  private static final Pattern SIZE = Pattern.compile("(\\d+(?:\\.\\d+)?) ?(?:([KMGT])I?)?B?");
  private static final String UNITS = "KMGT";

  /** A size in bytes must fit an array, also after it is escaped. */
  private static final long LARGEST_TEXT = 256 << 20;

  private Converters() {}

  static final class MemorySize implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return size(text, 1 << 20, 1L << 40);
    }
  }

  static final class TotalSize implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return size(text, 1 << 10, 1L << 40);
    }
  }

  static final class TextSize implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) size(text, 1 << 10, LARGEST_TEXT);
    }
  }

  static final class ReplySize implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) size(text, ToolLimits.MIN_REPLY_BYTES, LARGEST_TEXT);
    }
  }

  static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return read(text, new ValueType.Whole(1, Integer.MAX_VALUE));
    }
  }

  /** A client's stack is reserved in proportion to it. */
  static final class CallDepth implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return read(text, new ValueType.Whole(10, 200_000));
    }
  }

  static final class ThreadContext implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return read(text, new ValueType.Whole(0, ToolLimits.MAX_THREAD_CONTEXT));
    }
  }

  static final class Port implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return read(text, new ValueType.Whole(0, 65_535));
    }
  }

  static final class ClockName implements ITypeConverter<ClockKind> {
    @Override
    public ClockKind convert(String text) {
      return read(text, new ValueType.Choice<>(ClockKind.class));
    }
  }

  static final class SideName implements ITypeConverter<Side> {
    @Override
    public Side convert(String text) {
      return read(text, new ValueType.Choice<>(Side.class));
    }
  }

  static final class SignalBehaviorName implements ITypeConverter<CommonOptions.SignalBehavior> {
    @Override
    public CommonOptions.SignalBehavior convert(String text) {
      return read(text, new ValueType.Choice<>(CommonOptions.SignalBehavior.class));
    }
  }

  static final class Folder implements ITypeConverter<Path> {
    @Override
    public Path convert(String text) {
      return path(text, Files::isDirectory, "a folder that exists");
    }
  }

  static final class Project implements ITypeConverter<Path> {
    @Override
    public Path convert(String text) {
      return path(text, Files::exists, "a folder or a project file that exists");
    }
  }

  static final class Seconds implements ITypeConverter<Duration> {
    /** Some thirty years, so that no deadline overflows. */
    private static final double LONGEST = 1e9;

    @Override
    public Duration convert(String text) {
      Double seconds = new ValueType.Clamped(0, LONGEST).coerce(text);
      if (seconds == null || seconds == 0) {
        throw invalid(text, "a number of seconds above 0");
      }
      return Duration.ofNanos((long) Math.ceil(seconds * 1e9));
    }
  }

  private static <T> T read(String text, ValueType<T> type) {
    T value = type.coerce(text);
    if (value == null) {
      throw invalid(text, type.expectation());
    }
    return value;
  }

  private static Path path(String text, Predicate<Path> fits, String expectation) {
    try {
      Path path = Path.of(text).toAbsolutePath();
      if (!text.isEmpty() && fits.test(path)) {
        return path;
      }
    } catch (InvalidPathException malformed) {
      // It is refused like any other path that leads nowhere.
    }
    throw invalid(text, expectation);
  }

  /** K, KB and KiB all mean 1024 bytes, and so on, as in the JVM's own flags. */
  private static long size(String text, long min, long max) {
    Matcher size = SIZE.matcher(text.toUpperCase(Locale.ROOT));
    if (size.matches()) {
      int power = size.group(2) == null ? 0 : UNITS.indexOf(size.group(2)) + 1;
      long bytes = (long) Math.scalb(Double.parseDouble(size.group(1)), 10 * power);
      if (bytes >= min && bytes <= max) {
        return bytes;
      }
    }
    throw invalid(text, "a size from " + withUnit(min) + " to " + withUnit(max));
  }

  private static String withUnit(long bytes) {
    int power = Long.numberOfTrailingZeros(bytes) / 10;
    return (bytes >> (10 * power)) + UNITS.substring(power - 1, power);
  }

  private static TypeConversionException invalid(String text, String expectation) {
    return new TypeConversionException("it must be " + expectation + ", not '" + text + "'");
  }
}
