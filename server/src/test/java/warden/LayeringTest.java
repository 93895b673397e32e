package warden;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.util.List;

/** Dependencies run one way, across the modules and inside each. */
@AnalyzeClasses(packages = "warden", importOptions = LayeringTest.WithoutTests.class)
class LayeringTest {
  /** Lowest first. A name without the trailing dots is a module's facade. */
  private static final List<String> LAYERS =
      List.of(
          "warden.luau.syntax..",
          "warden.luau.bytecode..",
          "warden.luau.runtime..",
          "warden.luau.interpreter..",
          "warden.luau.jit..",
          "warden.luau.stdlib..",
          "warden.luau",
          "warden.roblox.scheduler..",
          "warden.roblox.binding..",
          "warden.roblox.signals..",
          "warden.roblox.reflection..",
          "warden.roblox.datatypes..",
          "warden.roblox.instances..",
          "warden.roblox.classes..",
          "warden.roblox.services..",
          "warden.roblox.project..",
          "warden.roblox",
          "warden.server.home..",
          "warden.server.jobs..",
          "warden.server.journal..",
          "warden.server.clients..",
          "warden.server.tools..",
          "warden.server.transport..",
          "warden.server.hosts..",
          "warden.server.dashboard..",
          "warden.server.cli..");

  @ArchTest
  static final ArchRule EVERY_CLASS_IS_IN_A_LAYER =
      classes().should().resideInAnyPackage(layersFrom(0));

  @ArchTest
  static final ArchRule ONLY_FIBER_USES_JDK_INTERNALS =
      noClasses()
          .that()
          .haveNameNotMatching("warden\\.luau\\.runtime\\.Fiber(\\$.*)?")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("jdk.internal..");

  @ArchTest
  static final ArchRule ONLY_THE_TRANSPORT_KNOWS_MCP =
      noClasses()
          .that()
          .resideOutsideOfPackage("warden.server.transport..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("io.modelcontextprotocol..", "reactor..");

  @ArchTest
  static void noLayerUsesAHigherOne(JavaClasses classes) {
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      noClasses()
          .that()
          .resideInAPackage(LAYERS.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(layersFrom(i + 1))
          .allowEmptyShould(true)
          .check(classes);
    }
  }

  private static String[] layersFrom(int lowest) {
    return LAYERS.subList(lowest, LAYERS.size()).toArray(String[]::new);
  }

  /** ArchUnit's own filter does not know the lint profile's folder. */
  static final class WithoutTests implements ImportOption {
    @Override
    public boolean includes(Location location) {
      return !location.contains("test-classes/");
    }
  }
}
