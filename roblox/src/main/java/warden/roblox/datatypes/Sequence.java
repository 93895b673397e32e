package warden.roblox.datatypes;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Members;
import warden.roblox.binding.Tables;

/** What {@link NumberSequence} and {@link ColorSequence} share: keypoints from time 0 to time 1. */
abstract class Sequence<K extends Keypoint> extends Datatype {
  private static final int MOST_KEYPOINTS = 20;
  private static final float END_TOLERANCE = 1e-4f;

  private final List<K> keypoints;

  Sequence(LuaTable metatable, String type, List<K> keypoints) {
    super(metatable);
    checkCount(type, keypoints.size());
    for (int i = 1; i < keypoints.size(); i++) {
      if (!(keypoints.get(i - 1).time() <= keypoints.get(i).time())) {
        throw new InvalidValue(type + ": all keypoints must be ordered by time");
      }
    }
    if (Math.abs(keypoints.getFirst().time()) > END_TOLERANCE) {
      throw new InvalidValue(type + " must start at time=0.0");
    }
    if (Math.abs(keypoints.getLast().time() - 1) > END_TOLERANCE) {
      throw new InvalidValue(type + " must end at time=1.0");
    }
    this.keypoints = List.copyOf(keypoints);
  }

  static <T extends Sequence<?>> LuaTable metatable(Class<T> type, String name) {
    return new Members<>(type, name)
        .computed("Keypoints", (sequence, call) -> Tables.listOf(call.heap(), sequence.keypoints()))
        .metatable();
  }

  /** The keypoints in the table that is a constructor's argument. */
  static <K> List<K> keypointsIn(Call call, Class<K> keypointType, String type) {
    String wanted = type + ".new(): table of " + type + "Keypoints expected.";
    if (!(call.get(1) instanceof LuaTable table)) {
      throw new InvalidValue(wanted);
    }
    checkCount(type, table.length());
    List<K> keypoints = new ArrayList<>();
    for (int i = 1; i <= table.length(); i++) {
      Object keypoint = table.get(i);
      if (keypoint == null || !keypointType.isInstance(keypoint)) {
        throw new InvalidValue(wanted);
      }
      keypoints.add(keypointType.cast(keypoint));
    }
    return keypoints;
  }

  public final List<K> keypoints() {
    return keypoints;
  }

  @Override
  public final String display() {
    return keypoints.stream().map(Keypoint::display).collect(Collectors.joining());
  }

  @Override
  public final String toLuau() {
    return keypoints.stream()
        .map(Keypoint::toLuau)
        .collect(Collectors.joining(", ", typeName() + ".new({", "})"));
  }

  @Override
  public final boolean sameAs(@Nullable Object other) {
    return other instanceof Sequence<?> that
        && keypoints.size() == that.keypoints.size()
        && IntStream.range(0, keypoints.size())
            .allMatch(i -> keypoints.get(i).sameAs(that.keypoints.get(i)));
  }

  @Override
  protected final int bytes() {
    return Heap.OBJECT_BYTES * (1 + keypoints.size());
  }

  private static void checkCount(String type, int count) {
    if (count < 2) {
      throw new InvalidValue(type + ": requires at least 2 keypoints");
    }
    if (count > MOST_KEYPOINTS) {
      throw new InvalidValue(type + ".new(): table is too long.");
    }
  }
}
