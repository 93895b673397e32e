package warden.luau.runtime;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class KeyLayoutTest {
  /** Compiled code keeps its constants for longer than the job whose table it met. */
  @Test
  void onlyASmallLayoutIsFitForAConstant() {
    LuaString name = LuaString.name("name");
    assertTrue(KeyLayout.of(List.of(name), 4).isFitForConstant());
    assertFalse(KeyLayout.of(List.of(name), 1 << 16).isFitForConstant());
    assertFalse(
        KeyLayout.of(List.of(name, LuaString.latin1("k".repeat(1 << 16))), 4).isFitForConstant());
  }
}
