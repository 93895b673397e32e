package warden.roblox.datatypes;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** How a part's material behaves. Each figure is clamped to the range that Roblox allows. */
public final class PhysicalProperties extends Datatype {
  private static final String TYPE = "PhysicalProperties";
  private static final int ABSORPTION = 5;
  private static final float[] LEAST = {0.0001f, 0, 0, 0, 0, 0};
  private static final float[] GREATEST = {100, 2, 1, 100, 100, 1};

  private static final LuaTable METATABLE =
      new Members<>(PhysicalProperties.class, TYPE)
          .number("Density", properties -> properties.figures[0])
          .number("Friction", properties -> properties.figures[1])
          .number("Elasticity", properties -> properties.figures[2])
          .number("FrictionWeight", properties -> properties.figures[3])
          .number("ElasticityWeight", properties -> properties.figures[4])
          .computed("AcousticAbsorption", PhysicalProperties::absorption)
          .metatable();

  private static final Map<String, PhysicalProperties> BY_MATERIAL =
      Figures.rows("materials.csv").stream()
          .collect(Collectors.toMap(row -> row[0], PhysicalProperties::ofRow));

  /**
   * In the constructor's order. A material's lack the absorption, which Roblox does not publish.
   */
  private final float[] figures;

  private final @Nullable String material;

  private PhysicalProperties(float[] figures, @Nullable String material) {
    super(METATABLE);
    this.figures = figures;
    this.material = material;
  }

  /** Density, friction, elasticity, the last two's weights and absorption. Those left out are 1. */
  public static PhysicalProperties of(double... given) {
    float[] figures = new float[LEAST.length];
    for (int i = 0; i < figures.length; i++) {
      figures[i] = i < given.length ? Math.clamp((float) given[i], LEAST[i], GREATEST[i]) : 1;
    }
    return new PhysicalProperties(figures, null);
  }

  /** Null if Roblox publishes no figures for this {@code Enum.Material}. */
  public static @Nullable PhysicalProperties ofMaterial(EnumItem material) {
    return BY_MATERIAL.get(material.name());
  }

  static LuaTable library(Heap heap) {
    return new Library(heap).function("new", PhysicalProperties::create).build();
  }

  public float density() {
    return figures[0];
  }

  @Override
  public String typeName() {
    return TYPE;
  }

  @Override
  public String display() {
    return Numerals.precise(figures);
  }

  @Override
  public String toLuau() {
    return material == null
        ? Numerals.call(TYPE + ".new", figures)
        : Literals.call(TYPE + ".new", "Enum.Material." + material);
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof PhysicalProperties that && Arrays.equals(figures, that.figures);
  }

  private static PhysicalProperties ofRow(String[] row) {
    float[] figures = new float[ABSORPTION];
    for (int i = 0; i < figures.length; i++) {
      figures[i] = Float.parseFloat(row[i + 1]);
    }
    return new PhysicalProperties(figures, row[0]);
  }

  private static PhysicalProperties create(Call call) {
    return switch (call.count()) {
      case 1 -> fromMaterial(call);
      case 3, 5, 6 ->
          of(IntStream.rangeClosed(1, call.count()).mapToDouble(call::number).toArray());
      default -> throw call.error("Invalid number of arguments: " + call.count());
    };
  }

  private static PhysicalProperties fromMaterial(Call call) {
    EnumItem material = EnumItem.argument(call, 1, "Material");
    PhysicalProperties properties = ofMaterial(material);
    if (properties == null) {
      throw Datatypes.notEmulated(call, TYPE + ".new(" + material.display() + ")");
    }
    return properties;
  }

  private double absorption(Call call) {
    if (material != null) {
      throw Datatypes.notEmulated(call, "The AcousticAbsorption of a material");
    }
    return figures[ABSORPTION];
  }
}
