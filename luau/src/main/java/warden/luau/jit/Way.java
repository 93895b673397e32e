package warden.luau.jit;

import org.jspecify.annotations.Nullable;

/** How much of an instruction's meaning compiled code must cover. They form a tree. */
enum Way {
  /** All of it, through the runtime. */
  GENERIC(null),

  /** It has never run. */
  COLD(null),

  /** It has only one form, or needs no metamethod function. */
  PLAIN(GENERIC),

  /** On numbers. */
  NUMBERS(PLAIN),

  /** On strings. */
  STRINGS(GENERIC),

  /** On vectors; the detail says which operand, if either, is a number. */
  VECTORS(GENERIC),

  /** A field in the slot that the detail gives. */
  SLOT(PLAIN),

  /** A field in that slot of the table's {@code __index}. */
  INHERITED_SLOT(PLAIN),

  /** An element in the table's array. */
  ELEMENT(PLAIN),
  /** The same, where the array holds unboxed numbers. */
  UNBOXED_ELEMENT(PLAIN),

  /** A global, or a field of a frozen table, that the detail gives. */
  CONSTANT(PLAIN),

  /** A call of a Luau function. */
  CLOSURE(GENERIC),

  /** A call of the built-in that the detail stands in for. */
  SHORTCUT(GENERIC),

  /** A call of {@code coroutine.yield}. */
  YIELD(GENERIC),
  /** A loop over a table's entries. */
  TABLE_WALK(GENERIC),
  /** The same, of a table that has only an array. */
  ARRAY_WALK(TABLE_WALK),
  /** A loop with {@code ipairs}. */
  LIST_WALK(GENERIC);

  private final @Nullable Way wider;

  Way(@Nullable Way wider) {
    this.wider = wider;
  }

  Way wider() {
    return wider == null ? GENERIC : wider;
  }

  /** The narrowest way that covers both. */
  Way join(Way other) {
    if (this == COLD || this == other) {
      return other;
    }
    if (other.wider == this || wider == other) {
      return wider == other ? other : this;
    }
    return wider == PLAIN && other.wider == PLAIN ? PLAIN : GENERIC;
  }
}
