package warden.roblox.datatypes;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaTable;
import warden.luau.stdlib.TimeSource;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A moment in the years 1400 to 9999, to the millisecond. */
public final class DateTime extends Datatype {
  private static final long EARLIEST = -17_987_443_200_000L;
  private static final long LATEST = 253_402_300_799_999L;
  private static final int MILLIS_PER_SECOND = 1000;

  /** Leaves room to add the units of a time without overflow. */
  private static final double LARGEST_UNIT = 1e15;

  private static final Pattern ISO_DATE =
      Pattern.compile(
          "\\s*+(\\d{4}-\\d\\d-\\d\\d)(?:[T ]([01]\\d|2[0-4]):([0-5]\\d)(?::([0-5]\\d|60)(?:\\.(\\d{1,3})\\d*+)?)?(Z|[+-]\\d\\d:\\d\\d)?)?",
          Pattern.CASE_INSENSITIVE);

  private static final LuaTable METATABLE =
      new Members<>(DateTime.class, "DateTime")
          .number("UnixTimestamp", moment -> (double) moment.unixSeconds())
          .number("UnixTimestampMillis", moment -> (double) moment.millis)
          .method("ToUniversalTime", (moment, call) -> fields(call.heap(), moment.universal()))
          .method("ToLocalTime", (moment, call) -> fields(call.heap(), moment.local()))
          .method(
              "FormatUniversalTime", (moment, call) -> DateTokens.format(call, moment.universal()))
          .method("FormatLocalTime", (moment, call) -> DateTokens.format(call, moment.local()))
          .method("ToIsoDate", (moment, call) -> call.heap().string(moment.toIsoDate()))
          .metatable();

  private final long millis;

  /** Knows the local zone. */
  private final TimeSource time;

  private DateTime(long millis, TimeSource time) {
    super(METATABLE);
    this.millis = millis;
    this.time = time;
  }

  static LuaTable library(Heap heap, TimeSource time) {
    return new Library(heap)
        .function(
            "now", call -> new DateTime(Math.round(time.unixSeconds() * MILLIS_PER_SECOND), time))
        .function(
            "fromUnixTimestamp", call -> new DateTime(timestamp(call, MILLIS_PER_SECOND), time))
        .function("fromUnixTimestampMillis", call -> new DateTime(timestamp(call, 1), time))
        .function("fromUniversalTime", call -> new DateTime(fromUnits(call, ZoneOffset.UTC), time))
        .function("fromLocalTime", call -> new DateTime(fromUnits(call, time.zone()), time))
        .function("fromIsoDate", call -> fromIsoDate(call.string(1).toLatin1(), time))
        .build();
  }

  public long unixMillis() {
    return millis;
  }

  @Override
  public String typeName() {
    return "DateTime";
  }

  @Override
  public String display() {
    return Long.toString(millis);
  }

  @Override
  public String toLuau() {
    return Literals.call("DateTime.fromUnixTimestampMillis", display());
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof DateTime that && millis == that.millis;
  }

  private static boolean isInRange(double millis) {
    return millis >= EARLIEST && millis <= LATEST;
  }

  private static long timestamp(Call call, int millisPerUnit) {
    double units = call.number(1);
    double millis = (units - units % 1) * millisPerUnit;
    if (!isInRange(millis)) {
      throw call.error(
          "Error interpreting timestamp as a precise point in time. Fields out of range."
              + " UnixTimestamp should be between -17987443200 and 253402300799.");
    }
    return (long) millis;
  }

  /** The date must exist, but the units of the time roll over. */
  private static long fromUnits(Call call, ZoneId zone) {
    try {
      Instant instant =
          LocalDate.of(
                  Math.toIntExact(unit(call, 1, 1970)),
                  Math.toIntExact(unit(call, 2, 1)),
                  Math.toIntExact(unit(call, 3, 1)))
              .atStartOfDay()
              .plusHours(unit(call, 4, 0))
              .plusMinutes(unit(call, 5, 0))
              .plusSeconds(unit(call, 6, 0))
              .plus(Duration.ofMillis(unit(call, 7, 0)))
              .atZone(zone)
              .toInstant();
      if (isInRange((double) instant.toEpochMilli())) {
        return instant.toEpochMilli();
      }
    } catch (DateTimeException | ArithmeticException e) {
      throw unitsOutOfRange(call);
    }
    throw unitsOutOfRange(call);
  }

  private static long unit(Call call, int n, int ifNil) {
    double unit = Math.floor(call.number(n, ifNil));
    if (!(Math.abs(unit) < LARGEST_UNIT)) {
      throw unitsOutOfRange(call);
    }
    return (long) unit;
  }

  private static LuaError unitsOutOfRange(Call call) {
    return call.error(
        "Error interpreting year, month, day, hour, minute, second as a precise point in time."
            + " Fields out of range.");
  }

  private static @Nullable DateTime fromIsoDate(String text, TimeSource time) {
    Matcher parts = ISO_DATE.matcher(text);
    if (!parts.matches()) {
      return null;
    }
    try {
      String offset = Objects.requireNonNullElse(parts.group(6), "Z").toUpperCase(Locale.ROOT);
      String fraction = Objects.requireNonNullElse(parts.group(5), "") + "000";
      long seconds =
          LocalDate.parse(parts.group(1))
              .atStartOfDay()
              .plusHours(numberOrZero(parts.group(2)))
              .plusMinutes(numberOrZero(parts.group(3)))
              .plusSeconds(numberOrZero(parts.group(4)))
              .toEpochSecond(ZoneOffset.of(offset));
      long millis = seconds * MILLIS_PER_SECOND + numberOrZero(fraction.substring(0, 3));
      return isInRange((double) millis) ? new DateTime(millis, time) : null;
    } catch (DateTimeException noSuchDate) {
      return null;
    }
  }

  private static int numberOrZero(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt(digits);
  }

  private long unixSeconds() {
    return millis / MILLIS_PER_SECOND;
  }

  private String toIsoDate() {
    return Instant.ofEpochSecond(Math.floorDiv(millis, MILLIS_PER_SECOND)).toString();
  }

  private LocalDateTime universal() {
    return LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC);
  }

  private LocalDateTime local() {
    return LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), time.zone());
  }

  private static LuaTable fields(Heap heap, LocalDateTime date) {
    LuaTable fields = new LuaTable(heap);
    fields.setField("Year", (double) date.getYear());
    fields.setField("Month", (double) date.getMonthValue());
    fields.setField("Day", (double) date.getDayOfMonth());
    fields.setField("Hour", (double) date.getHour());
    fields.setField("Minute", (double) date.getMinute());
    fields.setField("Second", (double) date.getSecond());
    fields.setField("Millisecond", (double) date.get(ChronoField.MILLI_OF_SECOND));
    return fields;
  }
}
