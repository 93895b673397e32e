package warden.luau.runtime;

/**
 * Chooses the size of a table's array part when the table is rebuilt. The sizes are the
 * reference's, because the length of a table with holes depends on them.
 */
final class ArraySizing {
  static final int MAX_POWER = 26;
  static final int MAX_SIZE = 1 << MAX_POWER;

  /** Element {@code p} counts the keys in (2^(p-1), 2^p]. */
  private final int[] keysByPower = new int[MAX_POWER + 1];

  private int entries;

  /** The key as an index from 1, or 0 if no array part could hold it. */
  static int indexOf(Object key) {
    if (key instanceof Double number) {
      int index = (int) (double) number;
      return index == number && index > 0 && index <= MAX_SIZE ? index : 0;
    }
    return 0;
  }

  void countArray(ArrayPart array) {
    for (int i = 0; i < array.arraySize(); i++) {
      if (!array.isNilAt(i)) {
        count(i + 1);
      }
    }
  }

  /** Counts an entry, given the {@link #indexOf} its key. */
  void count(int index) {
    entries++;
    if (index > 0) {
      keysByPower[Integer.SIZE - Integer.numberOfLeadingZeros(index - 1)]++;
    }
  }

  int entries() {
    return entries;
  }

  /** The largest power of two that would be more than half full, or 0. */
  int denseSize() {
    int best = 0;
    int within = 0;
    for (int power = 0; power <= MAX_POWER && (1 << power) / 2 < entries; power++) {
      within += keysByPower[power];
      if (within > (1 << power) / 2) {
        best = 1 << power;
      }
    }
    return best;
  }
}
