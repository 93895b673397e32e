package warden.luau.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.jspecify.annotations.Nullable;

/** Finds the {@link Symbol} for a stretch of source, allocating only for a word that is new. */
final class SymbolTable {
  /** Differs from run to run, so that no source can be written to make its names collide. */
  private static final long MULTIPLIER = (System.nanoTime() * 0x9E3779B97F4A7C15L) | 1;

  private static final @Nullable Symbol[] KEYWORDS = keywords();

  /** Open addressing; the length is a power of two, and names take at most half of the slots. */
  private @Nullable Symbol[] slots = KEYWORDS.clone();

  private int names;

  Symbol intern(byte[] source, int start, int end) {
    int hash = hash(source, start, end);
    int mask = slots.length - 1;
    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      Symbol known = slots[slot];
      if (known == null) {
        return add(new String(source, start, end - start, ISO_8859_1), hash);
      }
      if (known.hash == hash && spells(known.text, source, start, end)) {
        return known;
      }
    }
  }

  private Symbol add(String text, int hash) {
    if (++names > slots.length / 2) {
      grow();
    }
    Symbol symbol = new Symbol(text, hash, TokenKind.NAME);
    place(symbol, slots);
    return symbol;
  }

  private void grow() {
    @Nullable Symbol[] larger = new Symbol[slots.length * 2];
    for (Symbol symbol : slots) {
      if (symbol != null) {
        place(symbol, larger);
      }
    }
    slots = larger;
  }

  private static void place(Symbol symbol, @Nullable Symbol[] table) {
    int mask = table.length - 1;
    int slot = symbol.hash & mask;
    while (table[slot] != null) {
      slot = (slot + 1) & mask;
    }
    table[slot] = symbol;
  }

  private static int hash(byte[] source, int start, int end) {
    long hash = 0;
    for (int i = start; i < end; i++) {
      hash = (hash + source[i]) * MULTIPLIER;
    }
    return (int) (((hash ^ (hash >>> 32)) * 0x9E3779B97F4A7C15L) >>> 32);
  }

  private static boolean spells(String text, byte[] source, int start, int end) {
    if (text.length() != end - start) {
      return false;
    }
    for (int i = start; i < end; i++) {
      if (text.charAt(i - start) != source[i]) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable Symbol[] keywords() {
    @Nullable Symbol[] table = new Symbol[128];
    for (TokenKind kind : TokenKind.values()) {
      if (kind.isKeyword()) {
        byte[] word = kind.spelling().getBytes(ISO_8859_1);
        place(new Symbol(kind.spelling(), hash(word, 0, word.length), kind), table);
      }
    }
    return table;
  }
}
