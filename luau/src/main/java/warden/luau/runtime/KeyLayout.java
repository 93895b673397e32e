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

  private static final int MOST_EXTENDED_KEYS = 32;
  private static final int LARGEST_FAMILY = 2000;
  private static final int EXTENSIONS_OF_ROOT = 128;
  private static final int EXTENSIONS_OF_OTHERS = 8;

  final @Nullable Object[] keys;

  /** Bucket heads, then each slot's successor. An entry is a slot plus one; 0 ends a chain. */
  private final int[] links;

  private int size;
  private boolean shared;

  /** A bit for each string key, by its hash, so that most lookups of other keys end at once. */
  private long filter;

  /** The slot of {@code __index}, which every method call looks for. */
  int indexSlot = -1;

  /** Shared layouts with one more key, by that key's hash. */
  private @Nullable KeyLayout @Nullable [] extensions;

  /** How many more extensions may descend from the same layout as this one; they all stay alive. */
  private int @Nullable [] familyBudget;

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
    filter = original.filter;
    indexSlot = original.indexSlot;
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

  /** Stands in for {@link #EMPTY}, which all VMs share, as the holder of one VM's extensions. */
  static KeyLayout root() {
    KeyLayout root = new KeyLayout(0).share();
    root.extensions = new KeyLayout[EXTENSIONS_OF_ROOT];
    return root;
  }

  /**
   * The shared layout with {@code key} added; null if it is there already, or this one is not
   * shared.
   */
  @Nullable KeyLayout extendedBy(LuaString key, Heap heap) {
    KeyLayout from = equals(EMPTY) ? heap.rootLayout : this;
    @Nullable KeyLayout[] known = from.extensions;
    KeyLayout next = known == null ? null : known[key.hashCode() & (known.length - 1)];
    return next != null && next.holdsAt(size, key) ? next : from.extend(key, heap);
  }

  private @Nullable KeyLayout extend(LuaString key, Heap heap) {
    if (!shared
        || size >= MOST_EXTENDED_KEYS
        || keys.length > 2 * MOST_EXTENDED_KEYS
        || find(key) >= 0) {
      return null;
    }
    familyBudget = familyBudget == null ? new int[] {LARGEST_FAMILY} : familyBudget;
    if (familyBudget[0] == 0) {
      if (equals(heap.rootLayout)) {
        heap.rootLayout = root();
      }
      return null;
    }
    familyBudget[0]--;
    KeyLayout next = new KeyLayout(size < keys.length ? keys.length : Math.max(4, 2 * size));
    for (int slot = 0; slot < size; slot++) {
      next.append(keyAt(slot));
    }
    next.append(key);
    next.familyBudget = familyBudget;
    extensions = extensions == null ? new KeyLayout[EXTENSIONS_OF_OTHERS] : extensions;
    extensions[key.hashCode() & (extensions.length - 1)] = next.share();
    return heap.track(next, 3L * Heap.OBJECT_BYTES + (long) next.keys.length * Heap.SLOT_BYTES);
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

  /** Whether it will never change, and holds on to little. */
  boolean isFitForConstant() {
    boolean fit =
        shared && size > 0 && size <= MOST_EXTENDED_KEYS && keys.length <= 2 * MOST_EXTENDED_KEYS;
    for (int slot = 0; fit && slot < size; slot++) {
      fit = keys[slot] instanceof LuaString key && key.length() <= LuaString.LONGEST_NAME;
    }
    return fit;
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
    if (key instanceof LuaString text) {
      filter |= filterBit(text);
      indexSlot = text.equals(Metamethod.INDEX.key) ? slot : indexSlot;
    }
    links[keys.length + slot] = links[bucket];
    links[bucket] = slot + 1;
    return slot;
  }

  /** The key's slot, or -1. */
  int find(LuaString key) {
    return (filter & filterBit(key)) == 0 ? -1 : search(key);
  }

  @SuppressWarnings("ReferenceEquality") // Identity is the fast case of equality.
  private int search(LuaString key) {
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

  private static long filterBit(LuaString key) {
    return 1L << (key.hashCode() >>> 10);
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
