package warden.luau.runtime;

/** A fixed-size, mutable block of bytes. Made by {@link Heap#buffer}. */
public final class LuaBuffer extends LuaObject {
  private final byte[] bytes;

  LuaBuffer(byte[] bytes) {
    this.bytes = bytes;
  }

  public byte[] bytes() {
    return bytes;
  }
}
