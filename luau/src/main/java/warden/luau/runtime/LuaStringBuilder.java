package warden.luau.runtime;

/** Builds a string, and fails with {@code not enough memory} before it outgrows the heap. */
public final class LuaStringBuilder {
  private final Heap heap;
  private byte[] bytes = new byte[48];
  private int length;

  public LuaStringBuilder(Heap heap) {
    this.heap = heap;
  }

  public int length() {
    return length;
  }

  public LuaStringBuilder appendByte(int value) {
    makeRoom(1);
    bytes[length++] = (byte) value;
    return this;
  }

  public LuaStringBuilder append(LuaString string) {
    return append(string.bytes(), 0, string.length());
  }

  /** Appends {@code source[from..to)}. */
  public LuaStringBuilder append(byte[] source, int from, int to) {
    makeRoom(to - from);
    System.arraycopy(source, from, bytes, length, to - from);
    length += to - from;
    return this;
  }

  /** Appends a Java string that has one char for each byte. */
  public LuaStringBuilder append(String latin1) {
    makeRoom(latin1.length());
    for (int i = 0; i < latin1.length(); i++) {
      bytes[length++] = (byte) latin1.charAt(i);
    }
    return this;
  }

  public LuaString build() {
    return heap.string(bytes, 0, length);
  }

  private void makeRoom(int extra) {
    if (extra > bytes.length - length) {
      grow((long) length + extra);
    }
  }

  private void grow(long needed) {
    long roomy = Math.min(LuaString.MAX_LENGTH, bytes.length + (long) bytes.length / 2);
    byte[] larger = heap.bytes(Math.max(needed, roomy));
    System.arraycopy(bytes, 0, larger, 0, length);
    bytes = larger;
  }
}
