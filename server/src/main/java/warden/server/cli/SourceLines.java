package warden.server.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import warden.roblox.project.ProjectFolder;

/** Shows in a report of a failure the lines of source that it names. */
final class SourceLines {
  /** Starts a frame of a traceback, or with the last colon a message. */
  private static final Pattern PLACE = Pattern.compile("( *+)(.+?):([1-9]\\d{0,8})(:| |$)");

  /** Where row {@code row} of a report says that something happened. */
  private record Place(int row, String margin, String file, int line, boolean isFrame) {}

  private final Script script;
  private final ProjectFolder project;
  private final Map<String, Script> modules = new HashMap<>();

  SourceLines(Script script, ProjectFolder project) {
    this.script = script;
    this.project = project;
  }

  /**
   * Adds the line where it happened, and if that is a module's, the script's line that led there.
   */
  synchronized String annotate(String report) {
    List<String> rows = new ArrayList<>(List.of(report.split("\n", -1)));
    List<Place> places = placesIn(rows);
    Place own = first(places, place -> place.file.equals(script.name()));
    if (own != null) {
      show(rows, frameOf(own, places), script);
    }
    if (!places.isEmpty() && !places.getFirst().equals(own)) {
      Place innermost = places.getFirst();
      Script module = modules.computeIfAbsent(innermost.file, this::findModule);
      if (module != null) {
        show(rows, frameOf(innermost, places), module);
      }
    }
    return String.join("\n", rows);
  }

  private @Nullable Script findModule(String name) {
    byte[] source = project.findSource(name);
    return source == null ? null : Script.ofModule(name, source);
  }

  private static List<Place> placesIn(List<String> rows) {
    List<Place> places = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      Matcher found = PLACE.matcher(rows.get(row));
      if (found.lookingAt()) {
        int line = Integer.parseInt(found.group(3));
        places.add(
            new Place(row, found.group(1), found.group(2), line, !found.group(4).equals(":")));
      }
    }
    return places;
  }

  /** The frame for a place, or the place itself where there is none, as for a syntax error. */
  private static Place frameOf(Place named, List<Place> places) {
    Place frame =
        first(places, it -> it.isFrame && it.line == named.line && it.file.equals(named.file));
    return frame == null ? named : frame;
  }

  private static @Nullable Place first(List<Place> places, Predicate<Place> wanted) {
    return places.stream().filter(wanted).findFirst().orElse(null);
  }

  private static void show(List<String> rows, Place place, Script source) {
    String shown = source.show(place.line, place.margin + "  ");
    if (shown != null) {
      rows.set(place.row, rows.get(place.row) + "\n" + shown);
    }
  }
}
