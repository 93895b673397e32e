package warden.luau.stdlib;

import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Locale;
import java.util.TimeZone;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaStringBuilder;

/** The part of C's {@code strftime} that Luau allows, in the default locale. */
final class DateFormatter {
  private final Call call;
  private final CalendarDate date;
  private final ZonedDateTime fields;

  private DateFormatter(Call call, CalendarDate date) {
    this.call = call;
    this.date = date;
    this.fields = date.fields();
  }

  /** Expands {@code format[from..to)}. */
  static LuaString format(Call call, CalendarDate date, byte[] format, int from, int to) {
    DateFormatter formatter = new DateFormatter(call, date);
    LuaStringBuilder output = new LuaStringBuilder(call.heap());
    int at = from;
    while (at < to) {
      byte next = format[at++];
      if (next == '%' && at < to) {
        output.append(formatter.expand((char) format[at++]));
      } else {
        output.appendByte(next);
      }
      call.thread().safePoint();
    }
    return output.build();
  }

  private String expand(char conversion) {
    return switch (conversion) {
      case 'A' -> capitalized(fields.getDayOfWeek().name());
      case 'a' -> expand('A').substring(0, 3);
      case 'B' -> capitalized(fields.getMonth().name());
      case 'b' -> expand('B').substring(0, 3);
      case 'c' -> {
        String day = (fields.getDayOfMonth() < 10 ? " " : "") + fields.getDayOfMonth();
        yield String.join(" ", expand('a'), expand('b'), day, expand('X'), expand('Y'));
      }
      case 'd' -> digits(fields.getDayOfMonth(), 2);
      case 'H' -> digits(fields.getHour(), 2);
      case 'I' -> digits((fields.getHour() + 11) % 12 + 1, 2);
      case 'j' -> digits(fields.getDayOfYear(), 3);
      case 'M' -> digits(fields.getMinute(), 2);
      case 'm' -> digits(fields.getMonthValue(), 2);
      case 'p' -> fields.getHour() < 12 ? "AM" : "PM";
      case 'S' -> digits(fields.getSecond(), 2);
      case 'U' -> week(date.weekday());
      case 'W' -> week((date.weekday() + 6) % 7);
      case 'w' -> digits(date.weekday(), 1);
      case 'X' -> String.join(":", expand('H'), expand('M'), expand('S'));
      case 'x' -> String.join("/", expand('m'), expand('d'), expand('y'));
      case 'Y' -> Long.toString(date.year());
      case 'y' -> digits(Math.floorMod(date.year(), 100), 2);
      case 'Z' -> zoneName();
      case 'z' -> offset();
      case '%' -> "%";
      default -> throw call.argumentError(1, "invalid conversion specifier");
    };
  }

  /** The week of the year, where the days before the first whole week are week 0. */
  private String week(int daysIntoWeek) {
    return digits((fields.getDayOfYear() + 6 - daysIntoWeek) / 7, 2);
  }

  private String zoneName() {
    if (fields.getZone().equals(ZoneOffset.UTC)) {
      return "GMT";
    }
    return TimeZone.getTimeZone(fields.getZone())
        .getDisplayName(date.isSummerTime(), TimeZone.SHORT, Locale.US);
  }

  private String offset() {
    int seconds = fields.getOffset().getTotalSeconds();
    int minutes = Math.abs(seconds) / 60;
    return (seconds < 0 ? "-" : "+") + digits(minutes / 60 * 100 + minutes % 60, 4);
  }

  private static String digits(int number, int count) {
    return DecimalDigits.padded(Integer.toString(number), count);
  }

  private static String capitalized(String name) {
    return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
  }
}
