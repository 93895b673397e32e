package warden.roblox.datatypes;

/**
 * An order of three turns about the axes: {@code XYZ} is the product X * Y * Z. Angles are always
 * listed as x, y, z. The constants are named as in {@code Enum.RotationOrder}.
 */
enum EulerOrder {
  XYZ(0, 1, 2),
  XZY(0, 2, 1),
  YZX(1, 2, 0),
  YXZ(1, 0, 2),
  ZXY(2, 0, 1),
  ZYX(2, 1, 0);

  /** Below this cosine of the middle turn, the other two share an axis and the first does both. */
  private static final double GIMBAL_LOCK = 1e-6;

  private final int i;
  private final int j;
  private final int k;

  /** Every order is XYZ with the axes renamed. Where that mirrors space, the turns reverse. */
  private final int handedness;

  EulerOrder(int i, int j, int k) {
    this.i = i;
    this.j = j;
    this.k = k;
    this.handedness = j == (i + 1) % 3 ? 1 : -1;
  }

  Matrix3 toMatrix(double rx, double ry, double rz) {
    float[] angles = {(float) rx, (float) ry, (float) rz};
    float sa = handedness * (float) Math.sin(angles[i]);
    float sb = handedness * (float) Math.sin(angles[j]);
    float sc = handedness * (float) Math.sin(angles[k]);
    float ca = (float) Math.cos(angles[i]);
    float cb = (float) Math.cos(angles[j]);
    float cc = (float) Math.cos(angles[k]);
    float[] m = new float[9];
    m[at(i, i)] = cb * cc;
    m[at(i, j)] = -cb * sc;
    m[at(i, k)] = sb;
    m[at(j, i)] = cc * sa * sb + ca * sc;
    m[at(j, j)] = ca * cc - sa * sb * sc;
    m[at(j, k)] = -cb * sa;
    m[at(k, i)] = sa * sc - ca * cc * sb;
    m[at(k, j)] = cc * sa + ca * sb * sc;
    m[at(k, k)] = ca * cb;
    return Matrix3.of(m);
  }

  double[] toAngles(Matrix3 rotation) {
    float[] m = rotation.toArray();
    double cb = Math.hypot(m[at(i, i)], m[at(i, j)]);
    double b = Math.atan2(m[at(i, k)], cb);
    double c = cb < GIMBAL_LOCK ? 0 : Math.atan2(-m[at(i, j)], m[at(i, i)]);
    // The first turn is what remains once the last is undone, so errors near the lock cancel out.
    double sc = Math.sin(c);
    double cc = Math.cos(c);
    double a = Math.atan2(m[at(k, i)] * sc + m[at(k, j)] * cc, m[at(j, i)] * sc + m[at(j, j)] * cc);
    double[] angles = new double[3];
    angles[i] = rounded(a);
    angles[j] = rounded(b);
    angles[k] = rounded(c);
    return angles;
  }

  /** In single precision; adding zero turns -0 into 0. */
  private double rounded(double angle) {
    return (float) (handedness * angle) + 0f;
  }

  private static int at(int row, int column) {
    return 3 * row + column;
  }
}
