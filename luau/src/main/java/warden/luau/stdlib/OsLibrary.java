package warden.luau.stdlib;

import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Values;
import warden.luau.runtime.Vm;

/** The {@code os} library. */
final class OsLibrary {
  private static final int REQUIRED = -1;

  /** From 1 March of the year 0 to 1 January 1970. */
  private static final int DAYS_BEFORE_EPOCH = 719_468;

  private OsLibrary() {}

  static LuaTable create(Vm vm, TimeSource time) {
    LuaTable library = new LuaTable(vm.heap());
    Builtin.define(library, "clock", call -> time.monotonicSeconds());
    Builtin.define(library, "date", call -> date(call, time));
    Builtin.define(library, "difftime", OsLibrary::difference);
    Builtin.define(library, "time", call -> time(call, time));
    return library;
  }

  private static @Nullable Object date(Call call, TimeSource time) {
    byte[] format = call.string(1, LuaString.name("%c")).bytes();
    long seconds = Values.toLong(call.get(2) == null ? now(time) : call.number(2));
    boolean universal = Bytes.at(format, 0) == '!';
    if (seconds < 0 && !universal) {
      return null;
    }
    CalendarDate date = CalendarDate.at(seconds, universal ? ZoneOffset.UTC : time.zone());
    if (date == null) {
      return null;
    }
    int from = universal ? 1 : 0;
    int to = Bytes.lengthInC(call.thread(), format);
    return to - from == 2 && format[from] == '*' && format[from + 1] == 't'
        ? date.toTable(call.heap())
        : DateFormatter.format(call, date, format, from, to);
  }

  private static double difference(Call call) {
    // When both are wrong, the reference reports the second.
    long earlier = Values.toLong(call.number(2, 0));
    long later = Values.toLong(call.number(1));
    boolean mayOverflow = (later ^ earlier) < 0;
    if (mayOverflow) {
      return later < 0 ? -Casts.fromUnsigned(earlier - later) : Casts.fromUnsigned(later - earlier);
    }
    return (double) (later - earlier);
  }

  /** Reads a date as UTC. Fields may lie outside their usual ranges; dates before 1970 give nil. */
  private static @Nullable Object time(Call call, TimeSource time) {
    if (call.get(1) == null) {
      return now(time);
    }
    long ofDay =
        field(call, "sec", 0) + 60 * field(call, "min", 0) + 3600 * field(call, "hour", 12);
    long day = field(call, "day", REQUIRED);
    long month = field(call, "month", REQUIRED);
    long days = daysToMonth(field(call, "year", REQUIRED), month) + day - 1;
    long seconds = days * 86_400 + ofDay;
    return days < 0 || seconds < 0 ? null : (Object) (double) seconds;
  }

  /** The days from the epoch to the start of a month. Months past 12 or below 1 carry over. */
  private static long daysToMonth(long year, long month) {
    // In years that start in March, leap days come last and each 5 months have 153 days.
    long sinceJanuary = (month - 1) % 12;
    long years = year + (month - 1) / 12 - (sinceJanuary < 2 ? 1 : 0);
    long sinceMarch = sinceJanuary + (sinceJanuary < 2 ? 10 : -2);
    long leapDays = Math.floorDiv(years, 4) - Math.floorDiv(years, 100) + Math.floorDiv(years, 400);
    return 365 * years + leapDays + (153 * sinceMarch + 2) / 5 - DAYS_BEFORE_EPOCH;
  }

  private static long field(Call call, String name, int ifAbsent) {
    Double value = Values.toNumber(call.table(1).get(LuaString.name(name)));
    if (value == null && ifAbsent == REQUIRED) {
      throw call.error("field '" + name + "' missing in date table");
    }
    return value == null ? ifAbsent : Values.toInt(value);
  }

  private static double now(TimeSource time) {
    return Math.floor(time.unixSeconds());
  }
}
