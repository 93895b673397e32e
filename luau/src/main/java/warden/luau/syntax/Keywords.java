package warden.luau.syntax;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that cannot be names, for code that writes Luau. */
public final class Keywords {
  private static final Set<String> ALL =
      Stream.of(TokenKind.values())
          .filter(TokenKind::isKeyword)
          .map(TokenKind::spelling)
          .collect(Collectors.toUnmodifiableSet());

  private Keywords() {}

  public static boolean contains(String word) {
    return ALL.contains(word);
  }
}
