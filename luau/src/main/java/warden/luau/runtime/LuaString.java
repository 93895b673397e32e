package warden.luau.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** An immutable sequence of bytes. Strings made while a script runs come from {@link Heap}. */
public final class LuaString implements Comparable<LuaString> {
  /** The longest string that Luau allows. */
  public static final int MAX_LENGTH = 1 << 30;

  public static final LuaString EMPTY = new LuaString(new byte[0]);

  static final int LONGEST_NAME = 64;

  /** Makes equal names one object, so that table lookups succeed on identity. */
  private static final Map<LuaString, WeakReference<LuaString>> NAMES = new WeakHashMap<>();

  /** Spares most names the lock on {@link #NAMES}. Entries may be overwritten and raced for. */
  private static final @Nullable LuaString[] RECENT_NAMES = new LuaString[1 << 12];

  private static final LuaString[] SINGLE_BYTES = new LuaString[256];

  static {
    for (int i = 0; i < SINGLE_BYTES.length; i++) {
      SINGLE_BYTES[i] = new LuaString(new byte[] {(byte) i});
    }
  }

  private final byte[] bytes;
  private int hash;

  LuaString(byte[] bytes) {
    this.bytes = bytes;
  }

  /** A key or constant, from a Java string with one char for each byte. */
  public static LuaString name(String latin1) {
    if (latin1.length() == 1) {
      return ofByte(latin1.charAt(0));
    }
    LuaString fresh = latin1(latin1);
    if (fresh.length() > LONGEST_NAME) {
      return fresh;
    }
    int slot = fresh.hashCode() & (RECENT_NAMES.length - 1);
    LuaString known = RECENT_NAMES[slot];
    if (known == null || !fresh.equals(known)) {
      known = intern(fresh);
      RECENT_NAMES[slot] = known;
    }
    return known;
  }

  private static LuaString intern(LuaString fresh) {
    synchronized (NAMES) {
      WeakReference<LuaString> entry = NAMES.get(fresh);
      LuaString known = entry == null ? null : entry.get();
      if (known == null) {
        NAMES.put(fresh, new WeakReference<>(fresh));
      }
      return known == null ? fresh : known;
    }
  }

  /** From a Java string with one char for each byte. Not charged to a heap. */
  public static LuaString latin1(String text) {
    return new LuaString(text.getBytes(ISO_8859_1));
  }

  /** From Unicode text. Not charged to a heap. */
  public static LuaString utf8(String text) {
    return new LuaString(text.getBytes(UTF_8));
  }

  public static LuaString ofByte(int value) {
    return SINGLE_BYTES[value & 0xFF];
  }

  public int length() {
    return bytes.length;
  }

  /** The byte at a zero-based index, from 0 to 255. */
  public int byteAt(int index) {
    return bytes[index] & 0xFF;
  }

  /** The string's own array, which the caller must not change. */
  public byte[] bytes() {
    return bytes;
  }

  /** A Java string with one char for each byte. */
  public String toLatin1() {
    return new String(bytes, ISO_8859_1);
  }

  /** The bytes read as UTF-8, with replacement characters where they are not. */
  @Override
  public String toString() {
    return new String(bytes, UTF_8);
  }

  @Override
  public int hashCode() {
    int known = hash;
    return known != 0 ? known : computeHash();
  }

  private int computeHash() {
    // A multiplier as small as String's 31 makes short keys such as "12,7" collide in droves.
    int mixed = bytes.length;
    for (byte b : bytes) {
      mixed = (mixed ^ b) * 0x01000193;
    }
    mixed ^= mixed >>> 15;
    hash = mixed == 0 ? 1 : mixed;
    return hash;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof LuaString that && hasSameBytes(that));
  }

  private boolean hasSameBytes(LuaString that) {
    return (hash == that.hash || hash == 0 || that.hash == 0) && Arrays.equals(bytes, that.bytes);
  }

  @Override
  public int compareTo(LuaString other) {
    // The first byte mostly decides, and the JDK's comparison is slow to start.
    int order = bytes.length > 0 && other.bytes.length > 0 ? byteAt(0) - other.byteAt(0) : 0;
    return order != 0 ? order : Arrays.compareUnsigned(bytes, other.bytes);
  }
}
