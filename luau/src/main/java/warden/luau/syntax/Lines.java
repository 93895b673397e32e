package warden.luau.syntax;

import java.util.Arrays;

/** Finds the line, counting from 1, of an offset in one source. */
public final class Lines {
  /** The offset at which each line starts, and then one past any offset. */
  private int[] starts = new int[8];

  private int count = 1;
  private int latest = 1;

  public Lines(byte[] source) {
    for (int i = 0; i < source.length; i++) {
      if (source[i] == '\n') {
        if (count + 1 == starts.length) {
          starts = Arrays.copyOf(starts, 2 * starts.length);
        }
        starts[count++] = i + 1;
      }
    }
    starts[count] = Integer.MAX_VALUE;
  }

  public int at(int offset) {
    if (offset < starts[latest - 1] || offset >= starts[latest]) {
      int found = Arrays.binarySearch(starts, 0, count, offset);
      latest = found < 0 ? ~found : found + 1;
    }
    return latest;
  }
}
