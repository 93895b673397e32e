package warden.roblox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import warden.roblox.reflection.ApiClass;
import warden.roblox.reflection.ApiMember;
import warden.roblox.reflection.ApiTable;
import warden.roblox.reflection.Security;

class ApiTableTest {
  @Test
  void aPropertyThatOnlyTheDocsDeclareHasTheirSecurity() {
    ApiClass button = ApiTable.findClass("PluginToolbarButton");
    assertEquals(Security.EVERYBODY, button.findMember("Enabled").write());
    ApiMember text = ApiTable.findClass("PluginAction").findMember("Text");
    assertEquals(Security.EVERYBODY, text.read());
    assertEquals(Security.NOBODY, text.write());
  }

  /** Every member of every class gives a value or a Luau error, and never a fault of the engine. */
  @Test
  void everyMemberOfEveryClassCanBeTried() throws IOException {
    Set<String> names = new TreeSet<>();
    try (Stream<String> lines =
        Files.lines(Path.of("src/main/resources/warden/roblox/reflection/api.tsv"))) {
      lines
          .filter(line -> line.startsWith("\t"))
          .forEach(line -> names.add(line.split("\t", -1)[2]));
    }
    StringBuilder code = new StringBuilder("local classes = {");
    for (String className : ApiTable.classNames()) {
      ApiClass type = ApiTable.findClass(className);
      if (type.making() != ApiClass.Making.ABSTRACT && type.isA("Instance")) {
        String members =
            names.stream()
                .filter(name -> type.findMember(name) != null)
                .collect(Collectors.joining(" "));
        code.append("[\"%s\"] = [==[%s]==],\n".formatted(className, members));
      }
    }
    code.append(
        """
        }
        local values = 0
        for class, members in classes do
          local made, instance = pcall(Instance.new, class)
          instance = if made then instance else game:GetService(class)
          for member in members:gmatch("%S+") do
            local ok, value = pcall(function() return instance[member] end)
            values += if ok then 1 else 0
            if ok and type(value) ~= "function" then
              ok, value = pcall(function() instance[member] = value end)
            end
            if not ok and value:find("internal error") then print(class, member) end
          end
        end
        print(values)
        """);
    Rig rig = new Rig();
    rig.spawn("test", code.toString());

    assertEquals(1, rig.log.size(), rig.log.toString());
    assertTrue(Integer.parseInt(rig.log.getFirst()) > 30_000, rig.log.toString());
  }
}
