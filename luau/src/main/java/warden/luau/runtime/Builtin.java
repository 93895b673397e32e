package warden.luau.runtime;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A function written in Java. */
public final class Builtin extends LuaFunction {
  /** The work of a built-in. It returns {@link Results}, in which every number is a double. */
  @FunctionalInterface
  public interface Body {
    @Nullable Object run(Call call);
  }

  /** Whether a call of it can suspend the calling thread. */
  public enum Yields {
    MAYBE,
    NEVER,
    /** It does nothing but yield its arguments, and return those of the next resume. */
    ONLY
  }

  private final @Nullable String name;
  private final Body body;
  private @Nullable Class<?> shortcuts;
  private Yields yields = Yields.MAYBE;

  public Builtin(@Nullable String name, Body body) {
    this.name = name;
    this.body = body;
  }

  /** Adds a built-in to a library's table. */
  public static void define(LuaTable library, String name, Body body) {
    library.setField(name, new Builtin(name, body));
  }

  /**
   * Lets compiled code call the public static methods of {@code shortcuts} in place of the
   * library's functions of the same names (with {@code Of} after a name that Java reserves).
   *
   * <p>A shortcut may take the thread, and then takes the arguments: {@code double} for a number,
   * {@code int} or {@code long} for one that is truncated as {@link Values} does, or a value's
   * class, or last of all {@code Object[]} for the values of a {@code ...} or a call. It gives the
   * built-in's own {@link Results}, or if its name ends in {@code First}, only the first of them.
   * One that ends in {@code Fold} takes two numbers, and serves for more by taking each with its
   * result so far. A {@code long} result has at most 50 bits. It runs no Luau code, has no safe
   * point, and for a case that it does not handle it throws anything, before any effect.
   */
  public static void offerShortcuts(LuaTable library, Class<?> shortcuts) {
    forEachIn(library, builtin -> builtin.shortcuts = shortcuts);
  }

  /** Lets a {@link BareCall} call it. */
  public Builtin declare(Yields known) {
    yields = known;
    return this;
  }

  /** Of each built-in that {@code library} has so far. */
  public static void declareAll(LuaTable library, Yields known) {
    forEachIn(library, builtin -> builtin.declare(known));
  }

  private static void forEachIn(LuaTable library, Consumer<Builtin> action) {
    for (TableCursor entry = new TableCursor(library); entry.advance(); ) {
      if (entry.value() instanceof Builtin builtin) {
        action.accept(builtin);
      }
    }
  }

  public boolean onlyYields() {
    return yields == Yields.ONLY;
  }

  boolean neverYields() {
    return yields == Yields.NEVER;
  }

  public @Nullable Class<?> shortcuts() {
    return shortcuts;
  }

  public Body body() {
    return body;
  }

  @Override
  public @Nullable Object call(LuaThread thread, @Nullable Object[] arguments) {
    if (thread.isAtStackBoundary()) {
      return thread.callBeyondBoundary(() -> call(thread, arguments));
    }
    thread.safePoint();
    Call call = new Call(thread, this, arguments);
    thread.enter(call);
    Object results = body.run(call);
    thread.leave(call);
    return results;
  }

  @Override
  public @Nullable String name() {
    return name;
  }
}
