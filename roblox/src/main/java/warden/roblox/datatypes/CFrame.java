package warden.roblox.datatypes;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Values;
import warden.roblox.binding.Datatype;

/** A position and an orientation. {@link CFrameMembers} shows it to scripts. */
public final class CFrame extends Datatype {
  private static final LuaTable METATABLE = CFrameMembers.metatable();

  public static final CFrame IDENTITY = new CFrame(0, 0, 0);

  private final LuaVector position;
  private final Matrix3 rotation;

  public CFrame(float x, float y, float z) {
    this(new LuaVector(x, y, z), Matrix3.IDENTITY);
  }

  public CFrame(
      float x,
      float y,
      float z,
      float r00,
      float r01,
      float r02,
      float r10,
      float r11,
      float r12,
      float r20,
      float r21,
      float r22) {
    this(new LuaVector(x, y, z), new Matrix3(r00, r01, r02, r10, r11, r12, r20, r21, r22));
  }

  CFrame(LuaVector position, Matrix3 rotation) {
    super(METATABLE);
    this.position = position;
    this.rotation = rotation;
  }

  public static CFrame argument(Call call, int n) {
    return call.typed(n, CFrame.class, "CFrame");
  }

  public static CFrame fromEulerXyz(double rx, double ry, double rz) {
    return new CFrame(Vectors.ZERO, EulerOrder.XYZ.toMatrix(rx, ry, rz));
  }

  public static CFrame fromEulerYxz(double rx, double ry, double rz) {
    return new CFrame(Vectors.ZERO, EulerOrder.YXZ.toMatrix(rx, ry, rz));
  }

  public LuaVector position() {
    return position;
  }

  public CFrame withPosition(LuaVector newPosition) {
    return new CFrame(newPosition, rotation);
  }

  /** The position, and then the rotation row by row. */
  public float[] components() {
    float[] components = Arrays.copyOf(new float[] {position.x(), position.y(), position.z()}, 12);
    System.arraycopy(rotation.toArray(), 0, components, 3, 9);
    return components;
  }

  /** The x, y and z angles in radians. */
  public double[] toEulerXyz() {
    return EulerOrder.XYZ.toAngles(rotation);
  }

  /** The x, y and z angles in radians. */
  public double[] toEulerYxz() {
    return EulerOrder.YXZ.toAngles(rotation);
  }

  public CFrame times(CFrame other) {
    return new CFrame(times(other.position), rotation.times(other.rotation));
  }

  public LuaVector times(LuaVector point) {
    return Vectors.add(rotation.times(point), position);
  }

  public CFrame inverse() {
    Matrix3 undone = rotation.transposed();
    return new CFrame(undone.times(Vectors.negate(position)), undone);
  }

  public CFrame orthonormalized() {
    return new CFrame(position, rotation.orthonormalized());
  }

  /** Moves in a straight line, and turns at a steady rate along the shorter arc. */
  public CFrame lerp(CFrame goal, double alpha) {
    if (alpha == 0 || alpha == 1) {
      return alpha == 0 ? this : goal;
    }
    Quaternion whole = Quaternion.of(rotation.transposed().times(goal.rotation));
    Matrix3 part = Quaternion.about(whole.axis(), whole.angle() * alpha).toMatrix();
    // Through a quaternion, so that rounding errors do not pile up in a frame that is eased for
    // long.
    Matrix3 turned = whole.angle() == 0 ? rotation : Quaternion.of(rotation.times(part)).toMatrix();
    return new CFrame(Vectors.lerp(position, goal.position, alpha), turned);
  }

  Matrix3 rotation() {
    return rotation;
  }

  @Override
  public String typeName() {
    return "CFrame";
  }

  @Override
  public String display() {
    return Numerals.precise(components());
  }

  @Override
  public String toLuau() {
    int needed = rotation.sameAs(Matrix3.IDENTITY) ? 3 : 12;
    return Numerals.call("CFrame.new", Arrays.copyOf(components(), needed));
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof CFrame that
        && Values.rawEquals(position, that.position)
        && rotation.sameAs(that.rotation);
  }

  @Override
  protected int bytes() {
    return 2 * Heap.OBJECT_BYTES;
  }
}
