package warden.luau.runtime;

/**
 * Three single-precision components, compared by value. The price of the slot that holds one covers
 * it.
 */
public record LuaVector(float x, float y, float z) {
  boolean hasNaN() {
    return Float.isNaN(x) || Float.isNaN(y) || Float.isNaN(z);
  }

  /** Luau's equality: 0 equals -0, and NaN equals nothing. */
  boolean sameAs(LuaVector other) {
    return x == other.x && y == other.y && z == other.z;
  }
}
