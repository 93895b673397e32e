package warden.roblox.classes;

import warden.luau.runtime.LuaVector;
import warden.roblox.datatypes.CFrame;
import warden.roblox.datatypes.Vectors;
import warden.roblox.instances.Instance;

/** The smallest box of a given orientation that holds a model's parts. */
record Bounds(CFrame center, LuaVector size) {
  /** The box is turned as {@code space} is. With no parts it is empty, and lies there too. */
  static Bounds of(Instance model, CFrame space) {
    CFrame inverse = space.inverse();
    double[] low = new double[3];
    double[] high = new double[3];
    boolean first = true;
    for (Instance part : model.descendants()) {
      if (!Pivots.isMovablePart(part)) {
        continue;
      }
      float[] local = inverse.times(Properties.frame(part, "CFrame")).components();
      LuaVector size = Properties.vector(part, "Size");
      for (int axis = 0; axis < 3; axis++) {
        int row = 3 + 3 * axis;
        double reach =
            (Math.abs(local[row] * size.x())
                    + Math.abs(local[row + 1] * size.y())
                    + Math.abs(local[row + 2] * size.z()))
                / 2.0;
        low[axis] = first ? local[axis] - reach : Math.min(low[axis], local[axis] - reach);
        high[axis] = first ? local[axis] + reach : Math.max(high[axis], local[axis] + reach);
      }
      first = false;
    }
    LuaVector middle = Vectors.scale(combine(high, low, 1), 0.5f);
    return new Bounds(space.withPosition(space.times(middle)), combine(high, low, -1));
  }

  private static LuaVector combine(double[] a, double[] b, int sign) {
    return new LuaVector(
        (float) (a[0] + sign * b[0]), (float) (a[1] + sign * b[1]), (float) (a[2] + sign * b[2]));
  }
}
