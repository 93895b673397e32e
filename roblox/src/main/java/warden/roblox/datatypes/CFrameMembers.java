package warden.roblox.datatypes;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Results;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** The constructors, properties, methods and operators that scripts see on {@link CFrame}. */
final class CFrameMembers {
  private CFrameMembers() {}

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("new", CFrameMembers::create)
        .function("lookAt", call -> lookAt(call, up(call)))
        .function("lookAlong", CFrameMembers::lookAlong)
        .function("fromRotationBetweenVectors", CFrameMembers::fromRotationBetweenVectors)
        .function("fromEulerAngles", call -> fromEuler(call, order(call, 4)))
        .function("fromEulerAnglesXYZ", call -> fromEuler(call, EulerOrder.XYZ))
        .function("fromEulerAnglesYXZ", call -> fromEuler(call, EulerOrder.YXZ))
        .function("Angles", call -> fromEuler(call, EulerOrder.XYZ))
        .function("fromOrientation", call -> fromEuler(call, EulerOrder.YXZ))
        .function("fromAxisAngle", CFrameMembers::fromAxisAngle)
        .function("fromMatrix", CFrameMembers::fromMatrix)
        .constant("identity", CFrame.IDENTITY)
        .build();
  }

  static LuaTable metatable() {
    return new Members<>(CFrame.class, "CFrame")
        .property("Position p", CFrame::position)
        .property("Rotation", frame -> frame.withPosition(Vectors.ZERO))
        .number("X x", frame -> frame.position().x())
        .number("Y y", frame -> frame.position().y())
        .number("Z z", frame -> frame.position().z())
        .property("XVector RightVector rightVector", frame -> frame.rotation().xColumn())
        .property("YVector UpVector upVector", frame -> frame.rotation().yColumn())
        .property("ZVector", frame -> frame.rotation().zColumn())
        .property("LookVector lookVector", frame -> Vectors.negate(frame.rotation().zColumn()))
        .method("Inverse inverse", (frame, call) -> frame.inverse())
        .method("Lerp lerp", (frame, call) -> frame.lerp(CFrame.argument(call, 2), call.number(3)))
        .method("Orthonormalize", (frame, call) -> frame.orthonormalized())
        .method("ToWorldSpace toWorldSpace", (frame, call) -> eachFrame(call, frame))
        .method("ToObjectSpace toObjectSpace", (frame, call) -> eachFrame(call, frame.inverse()))
        .method(
            "PointToWorldSpace pointToWorldSpace", (frame, call) -> eachVector(call, frame::times))
        .method("PointToObjectSpace pointToObjectSpace", CFrameMembers::pointsToObjectSpace)
        .method(
            "VectorToWorldSpace vectorToWorldSpace",
            (frame, call) -> eachVector(call, frame.rotation()::times))
        .method(
            "VectorToObjectSpace vectorToObjectSpace",
            (frame, call) -> eachVector(call, frame.rotation().transposed()::times))
        .method("GetComponents components", (frame, call) -> components(frame))
        .method("ToEulerAngles", (frame, call) -> toEuler(frame, order(call, 2)))
        .method(
            "ToEulerAnglesXYZ toEulerAnglesXYZ", (frame, call) -> toEuler(frame, EulerOrder.XYZ))
        .method(
            "ToEulerAnglesYXZ toEulerAnglesYXZ", (frame, call) -> toEuler(frame, EulerOrder.YXZ))
        .method("ToOrientation toOrientation", (frame, call) -> toEuler(frame, EulerOrder.YXZ))
        .method("ToAxisAngle toAxisAngle", (frame, call) -> toAxisAngle(frame))
        .method("FuzzyEq", CFrameMembers::areClose)
        .method(
            "AngleBetween",
            (frame, call) -> frame.rotation().angleTo(CFrame.argument(call, 2).rotation()))
        .operator(Metamethod.MUL, CFrameMembers::multiply)
        .operator(Metamethod.ADD, call -> moved(call, 1))
        .operator(Metamethod.SUB, call -> moved(call, -1))
        .metatable();
  }

  private static CFrame create(Call call) {
    return switch (call.count()) {
      case 0 -> CFrame.IDENTITY;
      case 1 -> new CFrame(Vector3.argument(call, 1), Matrix3.IDENTITY);
      case 2 -> lookAt(call, Vectors.Y_AXIS);
      case 3 -> new CFrame(position(call), Matrix3.IDENTITY);
      case 7 ->
          new CFrame(
              position(call),
              new Quaternion(call.number(4), call.number(5), call.number(6), call.number(7))
                  .toMatrix());
      case 12 -> new CFrame(position(call), matrix(call));
      default -> throw call.error("Invalid number of arguments: " + call.count());
    };
  }

  private static LuaVector position(Call call) {
    return new LuaVector(
        Scalars.argument(call, 1), Scalars.argument(call, 2), Scalars.argument(call, 3));
  }

  private static Matrix3 matrix(Call call) {
    float[] entries = new float[9];
    for (int i = 0; i < entries.length; i++) {
      entries[i] = Scalars.argument(call, 4 + i);
    }
    return Matrix3.of(entries);
  }

  private static LuaVector up(Call call) {
    return call.get(3) == null ? Vectors.Y_AXIS : Vector3.argument(call, 3);
  }

  private static CFrame lookAt(Call call, LuaVector up) {
    LuaVector at = Vector3.argument(call, 1);
    return new CFrame(
        at, Matrix3.lookingAlong(Vectors.subtract(Vector3.argument(call, 2), at), up));
  }

  private static CFrame lookAlong(Call call) {
    return new CFrame(
        Vector3.argument(call, 1), Matrix3.lookingAlong(Vector3.argument(call, 2), up(call)));
  }

  private static CFrame fromRotationBetweenVectors(Call call) {
    Quaternion turn = Quaternion.between(Vector3.argument(call, 1), Vector3.argument(call, 2));
    return new CFrame(Vectors.ZERO, turn.toMatrix());
  }

  private static EulerOrder order(Call call, int n) {
    return call.get(n) == null
        ? EulerOrder.XYZ
        : EulerOrder.valueOf(EnumItem.argument(call, n, "RotationOrder").name());
  }

  private static CFrame fromEuler(Call call, EulerOrder order) {
    return new CFrame(Vectors.ZERO, order.toMatrix(call.number(1), call.number(2), call.number(3)));
  }

  private static CFrame fromAxisAngle(Call call) {
    Quaternion turn = Quaternion.about(Vector3.argument(call, 1), Scalars.argument(call, 2));
    return new CFrame(Vectors.ZERO, turn.toMatrix());
  }

  private static CFrame fromMatrix(Call call) {
    LuaVector position = Vector3.argument(call, 1);
    LuaVector x = Vector3.argument(call, 2);
    LuaVector y = Vector3.argument(call, 3);
    LuaVector z =
        call.get(4) == null ? Vectors.unit(Vectors.cross(x, y)) : Vector3.argument(call, 4);
    return new CFrame(position, Matrix3.ofColumns(x, y, z));
  }

  private static Object pointsToObjectSpace(CFrame frame, Call call) {
    Matrix3 undone = frame.rotation().transposed();
    // Subtracting first keeps the precision of points that are near a distant frame.
    return eachVector(call, point -> undone.times(Vectors.subtract(point, frame.position())));
  }

  private static Object eachFrame(Call call, CFrame base) {
    return call.count() == 1 ? base : each(call, n -> base.times(CFrame.argument(call, n)));
  }

  private static Object eachVector(Call call, UnaryOperator<LuaVector> transform) {
    return call.count() == 1
        ? transform.apply(Vectors.ZERO)
        : each(call, n -> transform.apply(Vector3.argument(call, n)));
  }

  /** One result for each of a method's arguments. */
  private static Object each(Call call, IntFunction<Object> result) {
    return call.count() == 2
        ? result.apply(2)
        : IntStream.rangeClosed(2, call.count()).mapToObj(result).toArray();
  }

  private static Object[] components(CFrame frame) {
    float[] components = frame.components();
    Object[] results = new Object[components.length];
    Arrays.setAll(results, i -> (double) components[i]);
    return results;
  }

  private static Object toEuler(CFrame frame, EulerOrder order) {
    double[] angles = order.toAngles(frame.rotation());
    return Results.of(angles[0], angles[1], angles[2]);
  }

  private static Object toAxisAngle(CFrame frame) {
    Quaternion turn = Quaternion.of(frame.rotation());
    return Results.of(turn.axis(), (double) (float) turn.angle());
  }

  private static boolean areClose(CFrame frame, Call call) {
    CFrame other = CFrame.argument(call, 2);
    float epsilon = Scalars.smallEpsilon(call);
    return frame.sameAs(other)
        || (Vectors.areClose(frame.position(), other.position(), epsilon)
            && frame.rotation().distanceTo(other.rotation()) <= epsilon);
  }

  private static Object multiply(Call call) {
    CFrame frame = CFrame.argument(call, 1);
    return call.get(2) instanceof CFrame other
        ? frame.times(other)
        : frame.times(Vector3.argument(call, 2));
  }

  private static CFrame moved(Call call, float sign) {
    CFrame frame = CFrame.argument(call, 1);
    LuaVector offset = Vectors.scale(Vector3.argument(call, 2), sign);
    return frame.withPosition(Vectors.add(frame.position(), offset));
  }
}
