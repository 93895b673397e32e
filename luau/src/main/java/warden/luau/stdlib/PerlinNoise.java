package warden.luau.stdlib;

import java.util.HexFormat;

/** Ken Perlin's improved noise, in single precision as Luau computes it. */
final class PerlinNoise {
  /** Perlin's published permutation of the bytes. */
  private static final byte[] PERMUTATION =
      HexFormat.of()
          .parseHex(
              "97a0895b5a0f830dc95f6035c2e907e18c24671e458e086325f0150a17be0694"
                  + "f778ea4b001ac53e5efcdbcb75230b2039b12158ed953857ae147d88aba844af"
                  + "4aa547868b301ba64d929ee7536fe57a3cd385e6dc695c29372ef528f4668f36"
                  + "41193fa101d85049d14c84bbd05912a9c8c4878274bc9f56a4646dc6adba0340"
                  + "34d9e2fa7c7b05ca2693767eff5255d4cfce3be32f103a11b6bd1c2adfb7aad5"
                  + "77f898022c9aa346dd99659ba72bac09811627fd13626c6e4f71e0e8b2b97068"
                  + "daf661e4fb22f2c1eed2900cbfb3a2f1513391ebf90eef6b31c0d61fb5c76a9d"
                  + "b854ccb07379322d7f0496fe8aeccd5dde72431d1848f38d80c34e42d73d9cb4");

  // The directions to the 12 edges of a cube, with 4 repeated to make a power of two.
  private static final float[] SLOPE_X = {1, -1, 1, -1, 1, -1, 1, -1, 0, 0, 0, 0, 1, 0, -1, 0};
  private static final float[] SLOPE_Y = {1, 1, -1, -1, 0, 0, 0, 0, 1, -1, 1, -1, 1, -1, 1, -1};
  private static final float[] SLOPE_Z = {0, 0, 0, 0, 1, 1, -1, -1, 1, 1, -1, -1, 0, 1, 0, -1};

  private PerlinNoise() {}

  static float at(float x, float y, float z) {
    int cellX = cell(x);
    int cellY = cell(y);
    int cellZ = cell(z);
    float dx = x - (float) Math.floor(x);
    float dy = y - (float) Math.floor(y);
    float dz = z - (float) Math.floor(z);
    return blend(
        face(cellX, cellY, cellZ, dx, dy, dz), face(cellX, cellY, cellZ + 1, dx, dy, dz - 1), dz);
  }

  /** Only the low byte matters, and it is 0 in every float too large for a long. */
  private static int cell(float coordinate) {
    return Casts.toBits(Math.floor(coordinate));
  }

  private static float face(int x, int y, int z, float dx, float dy, float dz) {
    return blend(edge(x, y, z, dx, dy, dz), edge(x, y + 1, z, dx, dy - 1, dz), dy);
  }

  private static float edge(int x, int y, int z, float dx, float dy, float dz) {
    return blend(corner(x, y, z, dx, dy, dz), corner(x + 1, y, z, dx - 1, dy, dz), dx);
  }

  /** What a lattice point adds to the noise at an offset from it. */
  private static float corner(int x, int y, int z, float dx, float dy, float dz) {
    int slope = shuffle(shuffle(shuffle(x) + y) + z) & 15;
    return SLOPE_X[slope] * dx + SLOPE_Y[slope] * dy + SLOPE_Z[slope] * dz;
  }

  private static int shuffle(int value) {
    return PERMUTATION[value & 0xFF];
  }

  /** Goes from one value to the other along the curve 6t^5 - 15t^4 + 10t^3. */
  private static float blend(float from, float to, float t) {
    return from + t * t * t * (t * (t * 6 - 15) + 10) * (to - from);
  }
}
