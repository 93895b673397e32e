package warden.luau.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class LinesTest {
  @Test
  void aLineIsOneMoreThanTheLineFeedsBeforeIt() {
    Random random = new Random(1);
    for (int length = 0; length < 200; length++) {
      byte[] source = new byte[length];
      int[] expected = new int[length + 1];
      expected[0] = 1;
      for (int i = 0; i < length; i++) {
        source[i] = (byte) "a\n\r".charAt(random.nextInt(3));
        expected[i + 1] = expected[i] + (source[i] == '\n' ? 1 : 0);
      }
      Lines lines = new Lines(source);
      random.ints(100, 0, length + 1).forEach(at -> assertEquals(expected[at], lines.at(at)));
    }
  }
}
