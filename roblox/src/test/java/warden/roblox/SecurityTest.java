package warden.roblox;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A thread's identity gates the members that Roblox restricts. */
class SecurityTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          5 | local _ = module.Source            | allowed
          2 | local _ = module.Source            | main failed: test:1: The current thread cannot read 'Source' (lacking capability Plugin)
          2 | module.Source = ''                 | main failed: test:1: The current thread cannot write 'Source' (lacking capability Plugin)
          2 | module:GetDebugId()                | main failed: test:1: The current thread cannot call 'GetDebugId' (lacking capability Plugin)
          2 | coroutine.wrap(game.GetDebugId)(game) | main failed: test:1: The current thread cannot call 'GetDebugId' (lacking capability Plugin)
          2 | module.Name = 'x'                  | allowed
          """)
  void gates(int identity, String code, String logged) {
    Rig rig = new Rig();
    rig.identity = identity;
    rig.spawn("test", "local module = Instance.new('ModuleScript') " + code + " print('allowed')");
    assertEquals(List.of(logged), rig.log);
  }
}
