package warden.luau.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Whatever is done to a table, it holds what a map would. */
class LuaTableModelTest {
  private static final int SEEDS = 60;
  private static final int STEPS = 1500;

  @TestFactory
  Stream<DynamicTest> behavesLikeAMap() {
    return IntStream.range(0, SEEDS)
        .mapToObj(seed -> dynamicTest("seed " + seed, () -> new Trial(seed).run()));
  }

  private record Subject(LuaTable table, Map<Object, Object> model) {}

  private static final class Trial {
    private final Heap heap = new Heap(1 << 30);
    private final Random random;
    private final int keyRange;

    /** Arrays are unboxed only as long as they hold numbers alone. */
    private final int rarityOfObjects;

    /** Held here, so that a weak table loses nothing. */
    private final List<Object> objects = new ArrayList<>(List.of(true, false));

    /** Copies stay in play, since they share their keys with the original. */
    private final List<Subject> subjects = new ArrayList<>();

    /** One site for every name and table, so that its hint is often wrong. */
    private final int[] hints = new int[1];

    Trial(int seed) {
      random = new Random(seed);
      keyRange = 4 << (seed % 6);
      rarityOfObjects = seed < SEEDS / 2 ? 2 : 400;
      for (int i = 0; i < 6; i++) {
        objects.add(new LuaTable(heap));
      }
      KeyLayout names = KeyLayout.of(List.of(LuaString.name("k0"), LuaString.name("k1")), 3);
      subjects.add(new Subject(new LuaTable(heap, seed % 5, names), new HashMap<>()));
      subjects.add(new Subject(new LuaTable(heap, 0, names), new HashMap<>()));
    }

    void run() {
      for (int step = 0; step < STEPS; step++) {
        Subject subject = subjects.get(random.nextInt(subjects.size()));
        change(subject);
        check(subject);
      }
      subjects.forEach(this::check);
    }

    private void change(Subject subject) {
      LuaTable table = subject.table();
      switch (random.nextInt(200)) {
        case 0 -> {
          table.clear();
          subject.model().clear();
        }
        case 1 ->
            subjects.set(
                random.nextInt(2), new Subject(table.copy(), new HashMap<>(subject.model())));
        case 2 -> table.ensureArraySize(random.nextInt(keyRange));
        case 3 -> table.setMetatable(weakMetatable());
        case 4, 5, 6 -> table.setMetatable(null);
        case 7 -> changeWhileWalking(subject);
        default -> set(subject, key(table), random.nextInt(3) == 0 ? null : value());
      }
    }

    private LuaTable weakMetatable() {
      LuaTable metatable = new LuaTable(heap);
      metatable.setField("__mode", LuaString.name(List.of("k", "v", "kv").get(random.nextInt(3))));
      return metatable;
    }

    private Object key(LuaTable table) {
      int n = random.nextInt(keyRange);
      return switch (random.nextInt(10)) {
        case 0, 1 -> LuaString.name("k" + n);
        case 2 -> LuaString.latin1("k" + n);
        case 3 -> objects.get(n % objects.size());
        case 4 -> n / 2.0 - 2;
        case 5, 6 -> table.length() + 1.0;
        case 7 -> (double) table.length();
        default -> (double) n;
      };
    }

    private Object value() {
      return random.nextInt(rarityOfObjects) == 0
          ? objects.get(random.nextInt(objects.size()))
          : random.nextInt(rarityOfObjects * 4) == 0 ? Double.NaN : random.nextDouble();
    }

    private void set(Subject subject, Object key, Object value) {
      if (!(key instanceof LuaString name && subject.table().replace(name, value, hints, 0))) {
        subject.table().set(key, value);
      }
      subject.model().compute(key, (unusedKey, unusedOld) -> value);
      assertEquals(value, subject.table().get(key));
    }

    /** As with {@code next}, entries may be changed and removed on the way. */
    private void changeWhileWalking(Subject subject) {
      Map<Object, Object> left = new HashMap<>(subject.model());
      TableCursor entry = TableCursor.after(subject.table(), null);
      for (; entry.advance(); entry = TableCursor.after(subject.table(), entry.key())) {
        assertEquals(left.remove(entry.key()), entry.value());
        set(subject, entry.key(), random.nextBoolean() ? null : value());
      }
      assertEquals(Map.of(), left);
    }

    private void check(Subject subject) {
      LuaTable table = subject.table();
      Map<Object, Object> walked = new HashMap<>();
      for (TableCursor entry = new TableCursor(table); entry.advance(); ) {
        assertNull(walked.put(entry.key(), entry.value()));
        assertEquals(entry.value(), table.get(entry.key()));
      }
      assertEquals(subject.model(), walked);

      LuaString name = LuaString.name("k" + random.nextInt(keyRange));
      assertEquals(walked.get(name), table.get(name, hints, 0));

      double length = table.length();
      assertTrue(length == 0 || walked.containsKey(length));
      assertFalse(walked.containsKey(length + 1));
    }
  }
}
