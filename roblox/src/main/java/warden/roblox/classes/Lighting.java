package warden.roblox.classes;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;

/** {@code Lighting}'s time of day, in its three forms. */
final class Lighting {
  private static final String HOURS = "ClockTime";
  private static final String TEXT = "TimeOfDay";
  private static final double HOURS_PER_DAY = 24;
  private static final Pattern TIME =
      Pattern.compile("(-?)(\\d{1,9})(?::(\\d{1,9}))?(?::(\\d{1,9}))?");

  private Lighting() {}

  static void define(Emulation lighting) {
    lighting
        .setter(HOURS, (self, hours) -> setTime(self, (Double) Objects.requireNonNull(hours)))
        .setter(TEXT, (self, text) -> setTime(self, parse(self, text)))
        .method(
            "GetMinutesAfterMidnight",
            (self, _) -> milliseconds(Properties.number(self, HOURS)) / 60_000.0)
        .method(
            "SetMinutesAfterMidnight",
            (self, call) -> {
              setTime(self, call.number(2) / 60);
              return Results.NONE;
            });
  }

  private static void setTime(Instance lighting, double given) {
    double hours =
        Double.isFinite(given) ? given - HOURS_PER_DAY * Math.floor(given / HOURS_PER_DAY) : 0;
    // A float is a few milliseconds off, which must not cost a whole second.
    long seconds = (milliseconds(hours) + 5) / 1000;
    String text =
        String.format(
            Locale.ROOT, "%02d:%02d:%02d", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    Properties.storeBoth(lighting, HOURS, hours, TEXT, LuaString.latin1(text));
  }

  private static long milliseconds(double hours) {
    return Math.round(hours * 3_600_000);
  }

  private static double parse(Instance lighting, @Nullable Object text) {
    Matcher time = TIME.matcher(((LuaString) Objects.requireNonNull(text)).toLatin1());
    if (!time.matches()) {
      throw lighting.world().error("TimeOfDay must be written like \"21:30\" or \"21:30:00\"");
    }
    double hours = field(time, 2) + field(time, 3) / 60 + field(time, 4) / 3600;
    return time.group(1).isEmpty() ? hours : -hours;
  }

  private static double field(Matcher time, int group) {
    return time.group(group) == null ? 0 : Double.parseDouble(time.group(group));
  }
}
