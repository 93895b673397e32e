package warden.roblox.classes;

import warden.luau.runtime.LuaVector;
import warden.roblox.datatypes.CFrame;
import warden.roblox.datatypes.Vectors;
import warden.roblox.instances.Emulation;

/** The ways in which properties show a part of a {@code CFrame}. */
enum Placement {
  POSITION,

  /** Degrees, as {@code CFrame.fromOrientation} takes them. */
  ORIENTATION,

  /** Degrees, as {@code CFrame.Angles} takes them. */
  ROTATION,
  X_AXIS,
  Y_AXIS;

  private static final double STEPS_PER_DEGREE = 1000;
  private static final float NEARLY_ZERO = 1e-4f;

  /** The frame itself, unless its axes are noticeably stretched, skewed or mirrored. */
  static CFrame rigid(CFrame frame) {
    CFrame rigid = frame.orthonormalized();
    float[] given = frame.components();
    float[] corrected = rigid.components();
    for (int i = 0; i < given.length; i++) {
      if (Math.abs(given[i] - corrected[i]) > NEARLY_ZERO) {
        return rigid;
      }
    }
    return frame;
  }

  void derive(Emulation emulation, String name, String source) {
    emulation.derive(
        name,
        source,
        (_, frame) -> of((CFrame) frame),
        (self, value) -> with(Properties.frame(self, source), (LuaVector) value));
  }

  LuaVector of(CFrame frame) {
    return switch (this) {
      case POSITION -> frame.position();
      case ORIENTATION -> degrees(frame.toEulerYxz());
      case ROTATION -> degrees(frame.toEulerXyz());
      case X_AXIS -> column(frame, 0);
      case Y_AXIS -> column(frame, 1);
    };
  }

  CFrame with(CFrame frame, LuaVector value) {
    double x = Math.toRadians(value.x());
    double y = Math.toRadians(value.y());
    double z = Math.toRadians(value.z());
    return switch (this) {
      case POSITION -> frame.withPosition(value);
      case ORIENTATION -> CFrame.fromEulerYxz(x, y, z).withPosition(frame.position());
      case ROTATION -> CFrame.fromEulerXyz(x, y, z).withPosition(frame.position());
      case X_AXIS -> withAxes(frame, value, column(frame, 1));
      case Y_AXIS -> withAxes(frame, column(frame, 0), value);
    };
  }

  /** Keeps the direction of {@code x}, and as much of that of {@code y} as is square to it. */
  private static CFrame withAxes(CFrame frame, LuaVector x, LuaVector y) {
    if (!(Vectors.magnitude(x) > 0 && Vectors.magnitude(y) > 0)) {
      return frame;
    }
    LuaVector right = Vectors.unit(x);
    LuaVector across = Vectors.cross(right, Vectors.unit(y));
    LuaVector back =
        Vectors.magnitude(across) > NEARLY_ZERO ? Vectors.unit(across) : column(frame, 2);
    LuaVector up = Vectors.cross(back, right);
    LuaVector at = frame.position();
    return new CFrame(
        at.x(), at.y(), at.z(), right.x(), up.x(), back.x(), right.y(), up.y(), back.y(), right.z(),
        up.z(), back.z());
  }

  private static LuaVector column(CFrame frame, int index) {
    float[] components = frame.components();
    return new LuaVector(components[3 + index], components[6 + index], components[9 + index]);
  }

  private static LuaVector degrees(double[] radians) {
    return new LuaVector(degrees(radians[0]), degrees(radians[1]), degrees(radians[2]));
  }

  /** Rounded, so that an angle reads as it was written; adding zero turns -0 into 0. */
  private static float degrees(double radians) {
    return (float) (Math.rint(Math.toDegrees(radians) * STEPS_PER_DEGREE) / STEPS_PER_DEGREE + 0.0);
  }
}
