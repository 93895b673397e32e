package warden.luau.runtime;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a table's hash part, each with a slot number, in the order in which they came. The
 * table keeps the values. A key stays until the table is rebuilt, even if its value is nil, so a
 * traversal can go on past a removed entry.
 *
 * <p>Tables from one constructor share a layout until one of them gains a key.
 */
public final class KeyLayout {
  static final KeyLayout EMPTY = new KeyLayout(0).share();

  /** A key, its value with a box for each, and two links. */
  static final int ENTRY_BYTES = 2 * Heap.SLOT_BYTES;

  private final @Nullable Object[] keys;

  /** Bucket heads, then each slot's successor. An entry is a slot plus one; 0 ends a chain. */
  private final int[] links;

  private int size;
  private boolean shared;

  KeyLayout(int minimumCapacity) {
    int capacity =
        minimumCapacity <= 1 ? minimumCapacity : Integer.highestOneBit(minimumCapacity - 1) << 1;
    keys = new Object[capacity];
    links = new int[capacity * 2];
  }

  private KeyLayout(KeyLayout original) {
    keys = original.keys.clone();
    links = original.links.clone();
    size = original.size;
  }

  /** A layout for every table that starts with these keys and needs room for {@code capacity}. */
  public static KeyLayout of(List<LuaString> names, int capacity) {
    KeyLayout layout = new KeyLayout(capacity);
    for (LuaString name : names) {
      if (layout.find(name) < 0) {
        layout.append(name);
      }
    }
    return layout.share();
  }

  int capacity() {
    return keys.length;
  }

  int size() {
    return size;
  }

  Object keyAt(int slot) {
    return Objects.requireNonNull(keys[slot]);
  }

  @SuppressWarnings("ReferenceEquality") // A miss only sends the caller to find().
  boolean holdsAt(int slot, LuaString key) {
    return slot < keys.length && keys[slot] == key;
  }

  /** Marks this layout as used by several tables. */
  KeyLayout share() {
    shared = true;
    return this;
  }

  /** This layout if one table alone uses it, and otherwise a copy. */
  KeyLayout unshared(Heap heap) {
    return shared ? heap.track(new KeyLayout(this), (long) keys.length * Heap.SLOT_BYTES) : this;
  }

  /** Adds a key that is absent, in a layout that is neither full nor shared. */
  int append(Object key) {
    int slot = size++;
    int bucket = hash(key) & (keys.length - 1);
    keys[slot] = key;
    links[keys.length + slot] = links[bucket];
    links[bucket] = slot + 1;
    return slot;
  }

  /** The key's slot, or -1. */
  @SuppressWarnings("ReferenceEquality") // Identity is the fast case of equality.
  int find(LuaString key) {
    int hash = key.hashCode();
    for (int slot = firstSlot(hash); slot >= 0; slot = nextSlot(slot)) {
      Object candidate = keys[slot];
      if (candidate == key
          || (candidate instanceof LuaString text && text.hashCode() == hash && text.equals(key))) {
        return slot;
      }
    }
    return -1;
  }

  int find(double key) {
    for (int slot = firstSlot(hash(key)); slot >= 0; slot = nextSlot(slot)) {
      if (keys[slot] instanceof Double number && number == key) {
        return slot;
      }
    }
    return -1;
  }

  int find(Object key) {
    if (key instanceof LuaString text) {
      return find(text);
    }
    for (int slot = firstSlot(hash(key)); slot >= 0; slot = nextSlot(slot)) {
      Object candidate = keys[slot];
      if (Values.rawEquals(key, candidate)
          || (candidate instanceof WeakEntries.Ref weak && weak.refersTo(key))) {
        return slot;
      }
    }
    return -1;
  }

  private int firstSlot(int hash) {
    return size == 0 ? -1 : links[hash & (keys.length - 1)] - 1;
  }

  private int nextSlot(int slot) {
    return links[keys.length + slot] - 1;
  }

  private static int hash(Object key) {
    if (key instanceof Double number) {
      return hash(number.doubleValue());
    } else if (key instanceof LuaObject object) {
      return scatter(object.id());
    } else if (key instanceof WeakEntries.Ref weak) {
      return scatter(weak.id);
    } else if (key instanceof LuaVector vector) {
      return scatter(
          (hash(vector.x()) * 0x10001L + hash(vector.y())) * 0x10001L + hash(vector.z()));
    }
    return key.hashCode();
  }

  private static int hash(double key) {
    // Adding zero turns -0 into 0.
    return scatter(Double.doubleToRawLongBits(key + 0.0));
  }

  private static int scatter(long bits) {
    return (int) (((bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L) >>> 32);
  }
}
