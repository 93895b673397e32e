package warden.luau.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CollectorTest {
  private final Heap heap = new Heap(64 << 20);
  private final Collector collector = heap.collector();
  private int collections;

  @BeforeEach
  void countCollections() {
    collector.beforeEach(() -> collections++);
  }

  @Test
  void aSmallHeapIsCollectedOnlyWhenItsSizeIsAskedFor() {
    heap.buffer(500_000);
    collector.request();
    collector.request();
    assertEquals(0, collections);

    assertTrue(heap.usedBytes() < 100_000);
    heap.usedBytes();
    assertEquals(1, collections);
  }

  @Test
  void aLargeHeapIsCollectedAtOnce() {
    heap.buffer(2 << 20);
    collector.request();
    assertEquals(1, collections);
  }

  @Test
  void aHeapWithAWeakTableIsCollectedAtOnce() {
    LuaTable metatable = new LuaTable(heap, 0);
    metatable.setField("__mode", LuaString.latin1("v"));
    new LuaTable(heap, 0).setMetatable(metatable);
    collector.request();
    assertEquals(1, collections);
  }
}
