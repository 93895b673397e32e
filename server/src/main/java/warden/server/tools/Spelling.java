package warden.server.tools;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;

/** Helps with a name that is not known. */
final class Spelling {
  /** No known name is this long, so the rest of a longer one tells nothing. */
  private static final int COMPARED_CHARS = 64;

  private Spelling() {}

  /** Sentences that report {@code name}, and give the nearest known name and all the others. */
  static String unknown(String kind, String name, Collection<String> known) {
    String report = "Unknown " + kind + " " + Excerpt.quoted(name);
    if (known.isEmpty()) {
      return report + "; there are none.";
    }
    String typed = name.substring(0, Math.min(name.length(), COMPARED_CHARS));
    String nearest = Collections.min(known, Comparator.comparingDouble(k -> unlikeness(typed, k)));
    return "%s; the nearest is \"%s\". Known %ss: %s."
        .formatted(report, nearest, kind, Excerpt.of(String.join(", ", known), 1000));
  }

  /** The share of the longer name that has to be edited; less for a name that was cut short. */
  private static double unlikeness(String typed, String known) {
    String a = typed.toLowerCase(Locale.ROOT);
    String b = known.toLowerCase(Locale.ROOT);
    double share = (double) editDistance(a, b) / Math.max(a.length(), b.length());
    return b.startsWith(a) ? share / 2 : share;
  }

  private static int editDistance(String a, String b) {
    int[] row = new int[b.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 0; i < a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int replaced = diagonal + (a.charAt(i) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
