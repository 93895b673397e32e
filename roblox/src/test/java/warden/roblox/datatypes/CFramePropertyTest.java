package warden.roblox.datatypes;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import warden.luau.runtime.LuaVector;

/** Laws of rigid motions, on seeded random frames. */
class CFramePropertyTest {
  private static final int CASES = 2000;
  private static final float TOLERANCE = 2e-5f;

  private final SplittableRandom random = new SplittableRandom(1);

  @Test
  void anInverseUndoesItsFrameFromEitherSide() {
    for (int i = 0; i < CASES; i++) {
      CFrame frame = frame();
      assertClose(CFrame.IDENTITY, frame.times(frame.inverse()));
      assertClose(CFrame.IDENTITY, frame.inverse().times(frame));
    }
  }

  @Test
  void eulerAnglesAreThreeTurnsInTheNamedOrder() {
    LuaVector[] axes = {Vectors.X_AXIS, Vectors.Y_AXIS, Vectors.Z_AXIS};
    for (EulerOrder order : EulerOrder.values()) {
      for (int i = 0; i < CASES; i++) {
        double[] angles = {angle(), angle(), angle()};
        Matrix3 product = Matrix3.IDENTITY;
        for (char axis : order.name().toCharArray()) {
          product =
              product.times(Quaternion.about(axes[axis - 'X'], angles[axis - 'X']).toMatrix());
        }
        assertClose(product, order.toMatrix(angles[0], angles[1], angles[2]));
      }
    }
  }

  @Test
  void eulerAnglesComeBackWhenTheMiddleOneIsUnderAQuarterTurn() {
    for (EulerOrder order : EulerOrder.values()) {
      for (int i = 0; i < CASES; i++) {
        double[] angles = {angle(), angle(), angle()};
        angles[order.name().charAt(1) - 'X'] = random.nextDouble(-1.4, 1.4);
        Matrix3 rotation = order.toMatrix(angles[0], angles[1], angles[2]);
        assertArrayEquals(angles, order.toAngles(rotation), TOLERANCE, order.name());
      }
    }
  }

  @Test
  void eulerAnglesRebuildTheRotationAtAndNearGimbalLock() {
    for (EulerOrder order : EulerOrder.values()) {
      for (int i = 0; i < CASES; i++) {
        double[] angles = {angle(), angle(), angle()};
        double lock = Math.copySign(Math.PI / 2, angle());
        angles[order.name().charAt(1) - 'X'] = lock + angle() * Math.pow(10, -random.nextInt(10));
        Matrix3 noise = frame().rotation();
        Matrix3 rotation =
            order.toMatrix(angles[0], angles[1], angles[2]).times(noise).times(noise.transposed());
        double[] found = order.toAngles(rotation);
        assertClose(rotation, order.toMatrix(found[0], found[1], found[2]));
      }
    }
  }

  @Test
  void anAxisAndAngleRebuildTheRotation() {
    for (int i = 0; i < CASES; i++) {
      Matrix3 rotation = Quaternion.about(vector(), i % 2 == 0 ? angle() : Math.PI).toMatrix();
      Quaternion turn = Quaternion.of(rotation);
      assertClose(rotation, Quaternion.about(turn.axis(), turn.angle()).toMatrix());
    }
  }

  @Test
  void lookingFacesTheTargetAndStaysUpright() {
    for (int i = 0; i < CASES; i++) {
      LuaVector direction = vector();
      Matrix3 rotation = Matrix3.lookingAlong(direction, Vectors.Y_AXIS);
      assertIsRotation(rotation);
      assertEquals(-1, Vectors.dot(rotation.zColumn(), Vectors.unit(direction)), TOLERANCE);
      assertEquals(0, rotation.xColumn().y(), TOLERANCE);
      assertTrue(rotation.yColumn().y() > 0);
      assertIsRotation(Matrix3.lookingAlong(direction, direction));
    }
  }

  @Test
  void lerpMovesAndTurnsAtASteadyRate() {
    for (int i = 0; i < CASES; i++) {
      CFrame from = frame();
      CFrame to = frame();
      double alpha = random.nextDouble();
      CFrame between = from.lerp(to, alpha);
      double angle = from.rotation().angleTo(to.rotation());
      assertIsRotation(between.rotation());
      assertEquals(alpha * angle, from.rotation().angleTo(between.rotation()), TOLERANCE);
      assertEquals((1 - alpha) * angle, between.rotation().angleTo(to.rotation()), TOLERANCE);
      assertEquals(alpha * distance(from, to), distance(from, between), TOLERANCE);
      assertEquals((1 - alpha) * distance(from, to), distance(between, to), TOLERANCE);
      assertClose(from, from.lerp(from, alpha));
    }
  }

  @Test
  void aFrameThatIsEasedForLongStaysARotation() {
    CFrame frame = frame();
    for (int i = 0; i < 100 * CASES; i++) {
      frame = frame.lerp(frame(), 0.1);
    }
    assertIsRotation(frame.rotation());
  }

  @Test
  void orthonormalizingMendsADriftedRotation() {
    for (int i = 0; i < CASES; i++) {
      Matrix3 original = frame().rotation();
      float[] entries = original.toArray();
      for (int entry = 0; entry < entries.length; entry++) {
        entries[entry] += random.nextFloat(-0.01f, 0.01f);
      }
      Matrix3 mended = Matrix3.of(entries).orthonormalized();
      assertIsRotation(mended);
      assertEquals(0, original.angleTo(mended), 0.05);
    }
  }

  private double angle() {
    return random.nextDouble(-3.14, 3.14);
  }

  private LuaVector vector() {
    return new LuaVector(random.nextFloat(-5, 5), random.nextFloat(-5, 5), random.nextFloat(-5, 5));
  }

  private CFrame frame() {
    return CFrame.fromEulerXyz(angle(), angle(), angle()).withPosition(vector());
  }

  private static double distance(CFrame a, CFrame b) {
    return Vectors.magnitude(Vectors.subtract(a.position(), b.position()));
  }

  private static void assertIsRotation(Matrix3 m) {
    assertClose(Matrix3.IDENTITY, m.times(m.transposed()));
    assertEquals(1, Vectors.dot(Vectors.cross(m.xColumn(), m.yColumn()), m.zColumn()), TOLERANCE);
  }

  private static void assertClose(Matrix3 expected, Matrix3 actual) {
    assertArrayEquals(expected.toArray(), actual.toArray(), TOLERANCE);
  }

  private static void assertClose(CFrame expected, CFrame actual) {
    assertArrayEquals(expected.components(), actual.components(), TOLERANCE);
  }
}
