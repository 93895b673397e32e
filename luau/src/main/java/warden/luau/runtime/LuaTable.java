package warden.luau.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A table. All access here is raw; {@link Indexing} adds metamethods.
 *
 * <p>Keys from 1 to the array's length live in the array, and all others in the hash part. The key
 * just past the array is never in the hash part, so the length is always found in the array. A weak
 * table keeps both parts empty and its entries in {@link WeakEntries}, so that fast paths miss it
 * without a test of their own.
 */
public final class LuaTable extends ArrayPart {
  /** The most entries that either part can hold. */
  public static final int MAX_SIZE = ArraySizing.MAX_SIZE;

  /** Parts below this size are charged together with their table, which is quicker. */
  private static final int SMALL_PART = 16;

  KeyLayout layout = KeyLayout.EMPTY;
  @Nullable Object[] values = Results.NONE;
  @Nullable LuaTable metatable;
  @Nullable WeakEntries weak;
  int lastLength;

  /** {@link Metamethod} bits of the fields known to be nil. */
  private byte absentMetamethods;

  boolean frozen;

  /** Whether a {@link ConstantGlobal} relies on its lacking some keys. */
  private boolean watched;

  public LuaTable(Heap heap) {
    super(heap);
    heap.track(this, Heap.OBJECT_BYTES);
  }

  /** A table with room for the keys 1 to {@code arraySize}. */
  public LuaTable(Heap heap, int arraySize) {
    this(heap, arraySize, KeyLayout.EMPTY);
  }

  public LuaTable(Heap heap, int arraySize, KeyLayout layout) {
    super(heap);
    int capacity = layout.capacity();
    boolean isSmall = (arraySize | capacity) < SMALL_PART;
    heap.track(this, Heap.OBJECT_BYTES + (isSmall ? (arraySize + capacity) * Heap.SLOT_BYTES : 0));
    this.array = isSmall && arraySize > 0 ? new Object[arraySize] : newSlots(arraySize);
    this.values = isSmall && capacity > 0 ? new Object[capacity] : newSlots(capacity);
    this.layout = layout;
  }

  public @Nullable Object get(@Nullable Object key) {
    if (key instanceof LuaString name) {
      return get(name);
    }
    if (key instanceof Double number) {
      return get(number.doubleValue());
    }
    return key == null ? null : valueAt(layout.find(key), key);
  }

  public @Nullable Object get(LuaString key) {
    return valueAt(layout.find(key), key);
  }

  public @Nullable Object get(int index) {
    return index > 0 && index <= arraySize() ? elementAt(index - 1) : getHashed(index);
  }

  public @Nullable Object get(double key) {
    int index = (int) key;
    return index == key ? get(index) : getHashed(key);
  }

  /** The values of {@code count} keys from {@code first} on. */
  public @Nullable Object[] getAll(int first, int count) {
    if (first > 0 && count <= array.length - (first - 1)) {
      return Arrays.copyOfRange(array, first - 1, first - 1 + count);
    }
    @Nullable Object[] all = new Object[count];
    for (int i = 0; i < count; i++) {
      all[i] = get(first + i);
    }
    return all;
  }

  /** Like {@link #get(LuaString)}, trying first the slot where one site last found its key. */
  public @Nullable Object get(LuaString key, int[] hints, int site) {
    return valueAt(findHinted(key, hints, site), key);
  }

  /** Overwrites a value that is not nil, if that is all that an assignment takes. */
  public boolean replace(LuaString key, @Nullable Object value, int[] hints, int site) {
    int slot = findHinted(key, hints, site);
    if (slot < 0 || frozen || (values[slot] == null && metatable != null)) {
      return false;
    }
    values[slot] = value;
    absentMetamethods = 0;
    return true;
  }

  public void set(int index, @Nullable Object value) {
    if (index > 0 && index <= arraySize() && !frozen) {
      setElementAt(index - 1, value);
    } else {
      set(Double.valueOf(index), value);
    }
  }

  /** Like {@link #set}, for a key that the program spells out: such tables share their layouts. */
  public void setNamed(LuaString key, @Nullable Object value) {
    KeyLayout extended =
        value == null || frozen || watched || weak != null ? null : layout.extendedBy(key, heap);
    // When the hash part grows, the array is sized anew too, and that can change the length.
    if (extended == null || (extended.capacity() != values.length && arraySize() > 0)) {
      set(key, value);
      return;
    }
    if (extended.capacity() != values.length) {
      @Nullable Object[] larger = newSlots(extended.capacity());
      System.arraycopy(values, 0, larger, 0, values.length);
      values = larger;
    }
    values[extended.size() - 1] = value;
    layout = extended;
    absentMetamethods = 0;
  }

  /** For a constructor: sets {@code count} elements from {@code first} on. */
  public void setAll(int first, @Nullable Object[] source, int start, int count) {
    prepareList(first + count - 1);
    System.arraycopy(source, start, array, first - 1, count);
  }

  /** For a constructor: sets elements from {@code first} on to some {@link Results}. */
  public void setResults(int first, @Nullable Object results) {
    @Nullable Object[] all = Results.toArray(results);
    setAll(first, all, 0, all.length);
  }

  /** For a constructor: makes room for the elements up to {@code last}. */
  public void prepareList(int last) {
    if (last > array.length) {
      ensureArraySize(last);
      if (numbers.length > 0) {
        keepBoxed();
      }
    }
  }

  /** Sets a field whose name has one char for each byte. */
  public void setField(String name, @Nullable Object value) {
    set(LuaString.name(name), value);
  }

  public void set(@Nullable Object key, @Nullable Object value) {
    checkWritable();
    if (key == null) {
      throw LuaError.runtime("table index is nil");
    }
    int index = ArraySizing.indexOf(key);
    if (index > 0 && index <= arraySize()) {
      setElementAt(index - 1, value);
      return;
    }
    absentMetamethods = 0;
    int slot = layout.find(key);
    if (slot >= 0) {
      values[slot] = value;
    } else if (key instanceof Double number && number.isNaN()) {
      throw LuaError.runtime("table index is NaN");
    } else if (key instanceof LuaVector vector && vector.hasNaN()) {
      throw LuaError.runtime("table index contains NaN");
    } else if (weak != null) {
      weak.set(key, value);
    } else if (value != null || index == arraySize() + 1) {
      // Even nil extends the array, so that a list that is filled in order can have holes.
      tellWatch(key);
      TableResizer.insert(this, key, index, value);
    }
  }

  /** A border: an index whose value is not nil and whose successor's is, or 0. */
  public int length() {
    int size = arraySize();
    if (size == 0) {
      return weak == null ? 0 : weak.length();
    }
    if (!isNilAt(size - 1) && (layout.size() == 0 || !isBorder(lastLength))) {
      return size;
    }
    if (!isBorder(lastLength)) {
      lastLength = findBorder();
    }
    return lastLength;
  }

  /** Makes the array part hold at least the keys 1 to {@code size}. */
  public void ensureArraySize(int size) {
    if (size > arraySize() && weak == null) {
      TableResizer.extendArray(this, size);
    }
  }

  /** Copies {@code count} values, if both ranges lie in array parts. Indices count from 1. */
  public boolean tryCopyTo(int from, LuaTable target, int to, int count) {
    if (from < 1 || to < 1 || count < 0 || target.frozen) {
      return false;
    }
    if (count > arraySize() - (from - 1) || count > target.arraySize() - (to - 1)) {
      return false;
    }
    copyElements(from - 1, target, to - 1, count);
    return true;
  }

  /** Removes every entry. The array part keeps its size. */
  public void clear() {
    checkWritable();
    clearArray();
    lastLength = 0;
    layout = KeyLayout.EMPTY;
    values = Results.NONE;
    if (weak != null) {
      weak.clear();
    }
  }

  /** A shallow copy with the same metatable, not frozen. */
  public LuaTable copy() {
    LuaTable copy = new LuaTable(heap, 0, layout.share());
    copy.copyArrayOf(this);
    System.arraycopy(values, 0, copy.values, 0, values.length);
    copy.lastLength = lastLength;
    copy.metatable = metatable;
    copy.weak = weak == null ? null : weak.copy();
    return copy;
  }

  public boolean isFrozen() {
    return frozen;
  }

  public LuaTable freeze() {
    frozen = true;
    return this;
  }

  public void checkWritable() {
    if (frozen) {
      throw LuaError.runtime("attempt to modify a readonly table");
    }
  }

  public @Nullable LuaTable metatable() {
    return metatable;
  }

  /** Sets the metatable. Its {@code __mode} is read now, and not again. */
  public void setMetatable(@Nullable LuaTable newMetatable) {
    checkWritable();
    tellWatch(null);
    Object mode = Metamethod.MODE.in(newMetatable);
    if (mode instanceof LuaString || weak != null) {
      changeWeakness(mode);
    }
    metatable = newMetatable;
  }

  public boolean isWeak() {
    return weak != null;
  }

  void watch() {
    watched = true;
  }

  /** Its {@code __index} field, unless it is weak. */
  @Nullable Object indexHandler() {
    int slot = layout.indexSlot;
    return slot < 0 ? null : values[slot];
  }

  @Nullable Object metamethod(Metamethod event) {
    if (event == Metamethod.INDEX && weak == null) {
      return indexHandler();
    }
    if ((absentMetamethods & event.bit) != 0) {
      return null;
    }
    Object found = get(event.key);
    if (found == null) {
      absentMetamethods |= event.bit;
    }
    return found;
  }

  boolean hasSlotFor(Object key) {
    return layout.find(key) >= 0;
  }

  /** The position at which a traversal goes on after {@code key}, or -1 if the key is unknown. */
  int positionAfter(Object key) {
    if (weak != null) {
      return weak.positionAfter(key);
    }
    int index = ArraySizing.indexOf(key);
    if (index > 0 && index <= arraySize()) {
      return index;
    }
    int slot = layout.find(key);
    return slot < 0 ? -1 : arraySize() + slot + 1;
  }

  /** Whether storing it in {@link #numbers} is all that an assignment takes. */
  boolean takesNumber(int position, double value) {
    return !frozen
        && !Double.isNaN(value)
        && (metatable == null || !Double.isNaN(numbers[position]));
  }

  boolean isFreelyWritable(@Nullable Object old) {
    return !frozen && (metatable == null || old != null);
  }

  /** It is about to gain {@code key}, or with null another metatable. */
  private void tellWatch(@Nullable Object key) {
    if (watched && !heap.globalWatch.survives(key)) {
      heap.globalWatch = new ConstantGlobal.Watch();
    }
  }

  private @Nullable Object getHashed(double key) {
    int slot = layout.find(key);
    return slot < 0 && weak == null ? null : valueAt(slot, key);
  }

  private @Nullable Object valueAt(int slot, Object key) {
    if (slot >= 0) {
      return values[slot];
    }
    return weak == null ? null : weak.get(key);
  }

  private int findHinted(LuaString key, int[] hints, int site) {
    int slot = hints[site];
    if (layout.holdsAt(slot, key)) {
      return slot;
    }
    slot = layout.find(key);
    if (slot >= 0) {
      hints[site] = slot;
    }
    return slot;
  }

  private boolean isBorder(int index) {
    return index > 0 && index < arraySize() && !isNilAt(index - 1) && isNilAt(index);
  }

  /** Needs the array's last element to be nil. */
  private int findBorder() {
    if (lastLength > 0 && !isNilAt(lastLength - 1) && isBorder(lastLength + 1)) {
      return lastLength + 1;
    }
    if (isBorder(lastLength - 1)) {
      return lastLength - 1;
    }
    int low = 0;
    for (int span = arraySize(); span > 1; span -= span / 2) {
      if (!isNilAt(low + span / 2)) {
        low += span / 2;
      }
    }
    return isNilAt(low) ? low : low + 1;
  }

  /** Entries keep their positions, since a loop may be going through the table. */
  private void changeWeakness(@Nullable Object mode) {
    LuaTable entries = weak == null ? this : weak.toStrong();
    WeakEntries newWeak = WeakEntries.forMode(entries, mode);
    LuaTable strong = newWeak == null ? entries : new LuaTable(heap);
    array = strong.array;
    numbers = strong.numbers;
    layout = strong.layout;
    values = strong.values;
    lastLength = 0;
    weak = newWeak;
  }
}
