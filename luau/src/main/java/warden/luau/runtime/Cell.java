package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/** Holds a local variable that closures share and that changes after its declaration. */
public final class Cell {
  public @Nullable Object value;

  public Cell(@Nullable Object value) {
    this.value = value;
  }
}
