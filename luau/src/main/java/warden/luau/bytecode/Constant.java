package warden.luau.bytecode;

import java.util.List;

/** An entry in a function's table of constants. Strings have one char for each byte. */
public sealed interface Constant {
  record Nil() implements Constant {}

  record Bool(boolean value) implements Constant {}

  record Num(double value) implements Constant {}

  record Str(String bytes) implements Constant {}

  /** The named keys of a table constructor, and how many keys its hash part must hold in all. */
  record Keys(List<String> names, int capacity) implements Constant {}

  /** The literal parts of an interpolated string. */
  record Pieces(List<String> texts) implements Constant {}

  default boolean isTruthy() {
    return !(this instanceof Nil) && !(this instanceof Bool flag && !flag.value());
  }
}
