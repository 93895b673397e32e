package warden.roblox.datatypes;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaVector;

/** Makes datatypes from the flat lists of numbers in Roblox's data formats. */
final class FlatNumbers {
  private final String type;
  private final double[] numbers;

  FlatNumbers(String type, double[] numbers) {
    this.type = type;
    this.numbers = numbers;
  }

  @Nullable Object toValue() {
    return switch (type) {
      case "Vector3" -> exactly(3, () -> vector(0));
      case "Vector2" -> exactly(2, () -> new Vector2(at(0), at(1)));
      case "CFrame" ->
          exactly(
              12,
              () ->
                  new CFrame(
                      vector(0),
                      new Matrix3(
                          at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), at(11))));
      case "Color3" -> exactly(3, () -> color(0));
      case "BrickColor" -> exactly(1, () -> BrickColor.ofNumber((int) numbers[0]));
      case "UDim" -> exactly(2, () -> new UDim(at(0), numbers[1]));
      case "UDim2" -> exactly(4, () -> new UDim2(at(0), numbers[1], at(2), numbers[3]));
      case "Rect" -> exactly(4, () -> new Rect(at(0), at(1), at(2), at(3)));
      case "Ray" -> exactly(6, () -> new Ray(vector(0), vector(3)));
      case "Region3" -> exactly(6, () -> new Region3(vector(0), vector(3)));
      case "NumberRange" -> exactly(2, () -> new NumberRange(at(0), at(1)));
      case "NumberSequence" ->
          new NumberSequence(
              inGroups(3, i -> new NumberSequenceKeypoint(at(i), at(i + 1), at(i + 2))));
      case "ColorSequence" ->
          new ColorSequence(inGroups(4, i -> new ColorSequenceKeypoint(at(i), color(i + 1))));
      case "Vector2int16" -> exactly(2, () -> new Vector2int16(numbers[0], numbers[1]));
      case "Vector3int16" -> exactly(3, () -> shortVector(0));
      case "Region3int16" -> exactly(6, () -> new Region3int16(shortVector(0), shortVector(3)));
      case "Axes" -> exactly(1, () -> new Axes((int) numbers[0]));
      case "Faces" -> exactly(1, () -> new Faces((int) numbers[0]));
      case "PhysicalProperties" -> {
        require(numbers.length == 5 || numbers.length == 6, "5 or 6 numbers");
        yield PhysicalProperties.of(numbers);
      }
      default -> null;
    };
  }

  private Object exactly(int count, Supplier<Object> maker) {
    require(numbers.length == count, count == 1 ? "1 number" : count + " numbers");
    return maker.get();
  }

  /** {@code maker} is given the index at which each group starts. */
  private <T> List<T> inGroups(int size, IntFunction<T> maker) {
    require(numbers.length % size == 0, size + " numbers for each keypoint");
    return IntStream.range(0, numbers.length / size).mapToObj(i -> maker.apply(i * size)).toList();
  }

  private void require(boolean condition, String wanted) {
    if (!condition) {
      throw new InvalidValue(type + " takes " + wanted + ", but got " + numbers.length);
    }
  }

  private float at(int i) {
    return (float) numbers[i];
  }

  private LuaVector vector(int i) {
    return new LuaVector(at(i), at(i + 1), at(i + 2));
  }

  private Color3 color(int i) {
    return new Color3(at(i), at(i + 1), at(i + 2));
  }

  private Vector3int16 shortVector(int i) {
    return new Vector3int16(numbers[i], numbers[i + 1], numbers[i + 2]);
  }
}
