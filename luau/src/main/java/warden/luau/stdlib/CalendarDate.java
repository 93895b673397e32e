package warden.luau.stdlib;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;

/**
 * A moment in some zone. C's years reach further than Java's, but the calendar repeats every 400.
 *
 * @param fields all but the year, which may be off by whole cycles
 */
record CalendarDate(long year, ZonedDateTime fields) {
  private static final int CYCLE_YEARS = 400;
  private static final long CYCLE_SECONDS = 146_097L * 86_400;

  /** C keeps a year as an int that counts from this one. */
  private static final int FIRST_C_YEAR = 1900;

  /** The date at a Unix time, or null if C could not hold its year. */
  static @Nullable CalendarDate at(long seconds, ZoneId zone) {
    // Stay clear of the first cycle, in which zones still change their rules.
    long cycles = seconds / (2 * CYCLE_SECONDS) == 0 ? 0 : seconds / CYCLE_SECONDS - 1;
    ZonedDateTime fields = Instant.ofEpochSecond(seconds - cycles * CYCLE_SECONDS).atZone(zone);
    long year = fields.getYear() + cycles * CYCLE_YEARS;
    return year - FIRST_C_YEAR == (int) (year - FIRST_C_YEAR)
        ? new CalendarDate(year, fields)
        : null;
  }

  /** From 0 for Sunday. */
  int weekday() {
    return fields.getDayOfWeek().getValue() % 7;
  }

  boolean isSummerTime() {
    return fields.getZone().getRules().isDaylightSavings(fields.toInstant());
  }

  LuaTable toTable(Heap heap) {
    LuaTable table = new LuaTable(heap);
    table.setField("year", (double) year);
    table.setField("month", (double) fields.getMonthValue());
    table.setField("day", (double) fields.getDayOfMonth());
    table.setField("hour", (double) fields.getHour());
    table.setField("min", (double) fields.getMinute());
    table.setField("sec", (double) fields.getSecond());
    table.setField("wday", weekday() + 1.0);
    table.setField("yday", (double) fields.getDayOfYear());
    table.setField("isdst", isSummerTime());
    return table;
  }
}
