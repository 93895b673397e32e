package warden.luau.runtime;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Bytecode;
import warden.luau.bytecode.Chunk;
import warden.luau.bytecode.Constant;

/** A compiled function, loaded for one VM: what all closures of one function body share. */
public final class Prototype {
  private final Bytecode bytecode;
  private final String source;
  private final @Nullable Object[] constants;
  private final Prototype[] children;
  private final Heap heap;
  private final boolean sharesClosure;
  Executable executable;
  private @Nullable Closure shared;

  /** Makes the code that a prototype first runs with. */
  public interface Tier {
    Executable prepare(Bytecode bytecode, @Nullable Object[] constants);
  }

  /** Constructors with the same keys share one of {@code layouts}, so code meets fewer kinds. */
  private Prototype(
      Chunk chunk,
      Bytecode bytecode,
      String source,
      Tier tier,
      Heap heap,
      Map<List<Object>, KeyLayout> layouts) {
    this.bytecode = bytecode;
    this.source = source;
    this.heap = heap;
    this.sharesClosure = bytecode.shareable() && !chunk.usesSetfenv();
    constants = new Object[bytecode.constants().size()];
    long bytes = 4L * Heap.OBJECT_BYTES + 6L * bytecode.code().length;
    bytes += bytecode.name() == null ? 0 : bytecode.name().length();
    bytes += (long) Integer.BYTES * bytecode.captures().length;
    for (int i = 0; i < constants.length; i++) {
      constants[i] = load(bytecode.constants().get(i), layouts);
      bytes += priceOf(bytecode.constants().get(i));
    }
    children = new Prototype[bytecode.children().size()];
    for (int i = 0; i < children.length; i++) {
      children[i] = new Prototype(chunk, bytecode.children().get(i), source, tier, heap, layouts);
    }
    executable = tier.prepare(bytecode, constants);
    heap.track(constants, bytes);
  }

  /** The function of a whole chunk, which errors and tracebacks call {@code source}. */
  public static Closure load(Chunk chunk, String source, LuaTable globals, Tier tier, Heap heap) {
    return new Closure(
        new Prototype(chunk, chunk.main(), source, tier, heap, new HashMap<>()),
        Results.NONE,
        globals);
  }

  public Bytecode bytecode() {
    return bytecode;
  }

  public String source() {
    return source;
  }

  public @Nullable String name() {
    return bytecode.name();
  }

  public Heap heap() {
    return heap;
  }

  /** The bytecode's constants as values, which the caller must not change. */
  public @Nullable Object[] constants() {
    return constants;
  }

  public Prototype child(int index) {
    return children[index];
  }

  public Executable executable() {
    return executable;
  }

  public void setExecutable(Executable replacement) {
    executable = replacement;
  }

  /**
   * A closure over {@code upvalues}, in which it fills in any capture of itself. As in Luau, a
   * function that captures nothing new each time is made only once.
   */
  public Closure instantiate(@Nullable Object[] upvalues, LuaTable globals) {
    int selfIndex = bytecode.selfCapture();
    if (shared != null
        && globals.equals(shared.globals())
        && capturesSame(shared, upvalues, selfIndex)) {
      return shared;
    }
    Closure closure = new Closure(this, upvalues, globals);
    // An upvalue may bring a cell with it.
    heap.track(closure, Heap.OBJECT_BYTES + 2L * Heap.SLOT_BYTES * upvalues.length);
    if (selfIndex >= 0) {
      upvalues[selfIndex] = closure;
    }
    if (sharesClosure && shared == null) {
      shared = closure;
    }
    return closure;
  }

  private static boolean capturesSame(Closure closure, @Nullable Object[] upvalues, int selfIndex) {
    for (int i = 0; i < upvalues.length; i++) {
      if (i != selfIndex && !Values.rawEquals(upvalues[i], closure.upvalues()[i])) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable Object load(Constant constant, Map<List<Object>, KeyLayout> layouts) {
    if (constant instanceof Constant.Str text) {
      return LuaString.name(text.bytes());
    } else if (constant instanceof Constant.Num number) {
      return number.value();
    } else if (constant instanceof Constant.Bool flag) {
      return flag.value();
    } else if (constant instanceof Constant.Keys keys) {
      return layouts.computeIfAbsent(
          List.of(keys.names(), keys.capacity()),
          _ -> KeyLayout.of(Arrays.asList(names(keys.names())), keys.capacity()));
    }
    return constant instanceof Constant.Pieces pieces ? names(pieces.texts()) : null;
  }

  /** A text is held twice: by the bytecode, and as a Luau string. */
  private static long priceOf(Constant constant) {
    if (constant instanceof Constant.Str text) {
      return priceOf(List.of(text.bytes()));
    } else if (constant instanceof Constant.Keys keys) {
      return priceOf(keys.names()) + (long) keys.capacity() * Heap.SLOT_BYTES;
    }
    return constant instanceof Constant.Pieces pieces ? priceOf(pieces.texts()) : Heap.OBJECT_BYTES;
  }

  private static long priceOf(List<String> texts) {
    long bytes = 0;
    for (String text : texts) {
      bytes += 2L * (Heap.OBJECT_BYTES + text.length());
    }
    return bytes;
  }

  private static LuaString[] names(List<String> texts) {
    LuaString[] names = new LuaString[texts.size()];
    Arrays.setAll(names, i -> LuaString.name(texts.get(i)));
    return names;
  }
}
