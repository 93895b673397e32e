package warden.luau.stdlib;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;

/** A pattern's text, and as much of its parsed form as matches have needed. */
final class LuaPattern {
  private final LuaString text;
  private @Nullable PatternItem whole;
  private @Nullable PatternItem afterAnchor;

  LuaPattern(LuaString text) {
    this.text = text;
  }

  LuaString text() {
    return text;
  }

  boolean startsWithCaret() {
    return Bytes.at(text.bytes(), 0) == '^';
  }

  /**
   * The first item. A leading caret is an anchor for some functions, and a plain byte for others.
   */
  PatternItem first(Call call, boolean anchored) {
    if (anchored) {
      if (afterAnchor == null) {
        afterAnchor = PatternItem.parse(call, text.bytes(), 1);
      }
      return afterAnchor;
    }
    if (whole == null) {
      whole = PatternItem.parse(call, text.bytes(), 0);
    }
    return whole;
  }
}
