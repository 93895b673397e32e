package warden.luau.syntax;

import org.jspecify.annotations.Nullable;

/**
 * The ASCII that a stray character was probably meant to be. It covers what word processors, web
 * pages and keyboard layouts put into code; Luau also has hints for many rarer characters.
 */
final class Lookalikes {
  private static final String CYRILLIC = "АВЕКМНОРСТУХаеорсухіјѕ";
  private static final String CYRILLIC_AS_LATIN = "ABEKMHOPCTYXaeopcyxijs";
  private static final String GREEK = "ΑΒΕΖΗΚΜΝΟΡΤΥΧαγινορσυ";
  private static final String GREEK_AS_LATIN = "ABEZHKMNOPTYXayivopou";

  private Lookalikes() {}

  static @Nullable String ascii(int codePoint) {
    boolean typographicSpace = codePoint >= 0x2000 && codePoint <= 0x200A;
    if (typographicSpace) {
      return " ";
    }
    return switch (codePoint) {
      case 0xA0, 0x2028, 0x2029, 0x202F, 0x205F -> " ";
      case '‘', '’', '′', '´', '＇' -> "'";
      case '“', '”', '″', '＂' -> "\"";
      case '‐', '‑', '‒', '–', '−' -> "-";
      case '‚' -> ",";
      case '…' -> "...";
      case '×' -> "x";
      case '∗' -> "*";
      case '⁄', '∕' -> "/";
      case '∼' -> "~";
      case '‹' -> "<";
      case '›' -> ">";
      case '：' -> ":";
      case '！' -> "!";
      default -> letter(codePoint);
    };
  }

  private static @Nullable String letter(int codePoint) {
    int index = (CYRILLIC + GREEK).indexOf(codePoint);
    return index < 0 ? null : (CYRILLIC_AS_LATIN + GREEK_AS_LATIN).substring(index, index + 1);
  }
}
