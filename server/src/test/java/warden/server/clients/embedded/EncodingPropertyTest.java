package warden.server.clients.embedded;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import warden.luau.Luau;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Results;
import warden.server.jobs.EncodedValue;

/** The text of any plain data is Luau that gives the same data again. */
class EncodingPropertyTest {
  private final Luau luau = new Luau((thread, line) -> {});

  @Property(tries = 500, seed = "1")
  void readsBackAsTheSameValue(@ForAll long seed) {
    LuaTable original = table(new SplittableRandom(seed), 3);
    String text = encode(original);

    Object copy =
        luau.run(("return " + text).getBytes(StandardCharsets.UTF_8), "text", luau.library())[0];

    Builtin compare = new Builtin(null, call -> DeepEquality.holds(call.thread(), original, copy));
    LuaThread thread = new LuaThread(luau.vm(), compare, luau.library());
    thread.resume(null, Results.NONE);
    assertEquals(true, thread.transferred(), text);
    assertEquals(text, encode(copy));
  }

  @Property(tries = 300, seed = "1")
  void aCutIsAlwaysReported(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    LuaTable original = table(random, 3);
    String whole = encode(original);
    int limit = random.nextInt(1, whole.length() * 2);

    EncodedValue bounded = new ValueEncoder(luau.vm(), limit, () -> {}).encode(original);

    assertTrue(bounded.value().toString().length() <= limit);
    assertEquals(!bounded.value().equals(whole), bounded.cut());
  }

  private String encode(Object value) {
    return (String) new ValueEncoder(luau.vm(), 1 << 20, () -> {}).encode(value).value();
  }

  private LuaTable table(SplittableRandom random, int depth) {
    LuaTable table = new LuaTable(luau.vm().heap());
    for (int i = random.nextInt(8); i > 0; i--) {
      Object key = random.nextBoolean() ? (Object) (double) random.nextInt(6) : scalar(random);
      table.set(
          key, depth > 0 && random.nextInt(3) == 0 ? table(random, depth - 1) : scalar(random));
    }
    return table;
  }

  private Object scalar(SplittableRandom random) {
    byte[] bytes = new byte[random.nextInt(6)];
    random.nextBytes(bytes);
    return switch (random.nextInt(5)) {
      case 0 -> random.nextBoolean();
      case 1 -> random.nextGaussian() * Math.pow(10, random.nextInt(-30, 30));
      case 2 -> luau.vm().heap().string(bytes);
      case 3 ->
          LuaString.utf8(List.of("a", "end", "é", "_1", "1a", "\"\\", "😀").get(random.nextInt(7)));
      default -> new LuaVector(random.nextFloat(), 1, -2);
    };
  }
}
