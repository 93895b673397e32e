package warden.luau.syntax;

import org.jspecify.annotations.Nullable;

/** A distinct word of one source. Keywords, which are never bound, are shared by all sources. */
final class Symbol {
  static final Symbol NONE = new Symbol("", 0, TokenKind.NAME);

  final String text;
  final int hash;
  final TokenKind kind;

  /** The local that this name means where the parser now stands. {@link Scopes} keeps it. */
  @Nullable Local binding;

  Symbol(String text, int hash, TokenKind kind) {
    this.text = text;
    this.hash = hash;
    this.kind = kind;
  }
}
