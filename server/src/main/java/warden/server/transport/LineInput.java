package warden.server.transport;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;

/** A stream that ends at each newline, until it is moved on. No line has to fit in memory. */
final class LineInput extends InputStream {
  private final InputStream in;
  private final byte[] buffer = new byte[1 << 16];
  private int position;
  private int limit;
  private boolean atLineEnd = true;

  LineInput(InputStream in) {
    this.in = in;
  }

  /** Skips what is left of this line, and waits for the next. False at the end of the input. */
  boolean nextLine() throws IOException {
    while (!atLineEnd && fill()) {
      advance(limit - position);
    }
    atLineEnd = false;
    return fill();
  }

  /** The rest of the line, or its first {@code most} bytes. */
  @Override
  public byte[] readNBytes(int most) throws IOException {
    int start = position;
    int count = atLineEnd ? 0 : advance(Math.min(most, limit - position));
    byte[] head = Arrays.copyOfRange(buffer, start, start + count);
    // Most lines are whole in the buffer, and the inherited way would allocate 16 KB for each.
    return atLineEnd
        ? head
        : new SequenceInputStream(new ByteArrayInputStream(head), this).readNBytes(most);
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    if (atLineEnd || !fill()) {
      return -1;
    }
    int start = position;
    int count = advance(Math.min(length, limit - position));
    System.arraycopy(buffer, start, target, offset, count);
    return count == 0 ? -1 : count;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  /** Passes up to {@code most} bytes of the line, and its newline if that comes first. */
  private int advance(int most) {
    int count = 0;
    while (count < most && buffer[position + count] != '\n') {
      count++;
    }
    atLineEnd = count < most;
    position += atLineEnd ? count + 1 : count;
    return count;
  }

  private boolean fill() throws IOException {
    if (position == limit) {
      position = 0;
      limit = in.read(buffer);
    }
    return limit > 0;
  }
}
