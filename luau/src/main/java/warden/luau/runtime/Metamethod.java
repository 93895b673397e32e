package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/** The fields of a metatable that the runtime and the libraries read. */
@SuppressWarnings("ImmutableEnumChecker") // A LuaString only caches its hash.
public enum Metamethod {
  // A table remembers which of the first eight it lacks.
  NEW_INDEX("newindex"),
  CALL("call"),
  ITER("iter"),
  LEN("len"),
  EQ("eq"),
  MODE("mode"),
  TOSTRING("tostring"),
  METATABLE("metatable"),
  LT("lt"),
  LE("le"),
  ADD("add"),
  SUB("sub"),
  MUL("mul"),
  DIV("div"),
  IDIV("idiv"),
  MOD("mod"),
  POW("pow"),
  UNM("unm"),
  CONCAT("concat"),
  INDEX("index"),
  NAMECALL("namecall");

  final String word;
  final LuaString key;

  @SuppressWarnings("EnumOrdinal")
  final byte bit = (byte) (1 << ordinal());

  Metamethod(String word) {
    this.word = word;
    this.key = LuaString.name("__" + word);
  }

  public LuaString key() {
    return key;
  }

  /** This field of {@code value}'s metatable, or null. */
  public @Nullable Object of(Vm vm, @Nullable Object value) {
    return in(vm.metatableOf(value));
  }

  /** This field of {@code metatable}, or null. */
  public @Nullable Object in(@Nullable LuaTable metatable) {
    return metatable == null ? null : metatable.metamethod(this);
  }
}
