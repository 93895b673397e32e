package warden.server.clients;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClientRegistryTest {
  private final List<String> closed = new ArrayList<>();
  private final ClientRegistry registry = new ClientRegistry(leavingOnClose("first"));

  @Test
  void everyClientIsClosedThoughSomeLeaveTheListAsTheyClose() {
    registry.add(leavingOnClose("second"));
    registry.add(leavingOnClose("third"));
    registry.close();
    assertEquals(List.of("first", "second", "third"), closed);
  }

  private Client leavingOnClose(String id) {
    return (Client)
        Proxy.newProxyInstance(
            Client.class.getClassLoader(),
            new Class<?>[] {Client.class},
            (self, method, arguments) ->
                switch (method.getName()) {
                  case "id" -> id;
                  case "equals" -> ((Client) arguments[0]).id().equals(id);
                  case "close" -> closed.add(id) && registry.remove((Client) self);
                  default -> throw new UnsupportedOperationException(method.getName());
                });
  }
}
