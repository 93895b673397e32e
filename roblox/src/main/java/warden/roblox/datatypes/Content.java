package warden.roblox.datatypes;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.HostObject;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A reference to an asset: a URI, an object, or nothing. */
public final class Content extends Datatype {
  private static final LuaTable METATABLE =
      new Members<>(Content.class, "Content")
          .property("SourceType", content -> EnumItem.of("ContentSourceType", content.sourceType()))
          .property("Uri", Content::uri)
          .property("Object", content -> content.object)
          .property("Opaque", content -> null)
          .metatable();

  public static final Content NONE = new Content(null, null);

  private final @Nullable LuaString uri;
  private final @Nullable HostObject object;

  private Content(@Nullable LuaString uri, @Nullable HostObject object) {
    super(METATABLE);
    this.uri = uri;
    this.object = object;
  }

  public static Content ofUri(String uri) {
    return ofUri(LuaString.utf8(uri));
  }

  /** {@link #NONE} if {@code uri} is empty. */
  public static Content ofUri(LuaString uri) {
    return uri.length() == 0 ? NONE : new Content(uri, null);
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("fromUri", call -> ofUri(call.string(1)))
        .function("fromAssetId", call -> assetId(call) == 0 ? NONE : ofUri(assetUri(call)))
        .function("fromObject", Content::fromObject)
        .constant("none", NONE)
        .build();
  }

  /** The URI of the asset whose number is the first argument. */
  static LuaString assetUri(Call call) {
    return call.heap().string("rbxassetid://" + assetId(call));
  }

  public @Nullable LuaString uri() {
    return uri;
  }

  @Override
  public String typeName() {
    return "Content";
  }

  @Override
  public String display() {
    return "Content{SourceType="
        + sourceType()
        + (uri == null ? "" : ", Uri=" + uri.toLatin1())
        + "}";
  }

  @Override
  public String toLuau() {
    if (uri != null) {
      return Literals.call("Content.fromUri", Literals.quoted(uri));
    }
    return object == null ? "Content.none" : Literals.call("Content.fromObject", object.toLuau());
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof Content that
        && Objects.equals(uri, that.uri)
        && Objects.equals(object, that.object);
  }

  private String sourceType() {
    return uri != null ? "Uri" : object != null ? "Object" : "None";
  }

  private static long assetId(Call call) {
    double id = call.number(1);
    if (!Double.isFinite(id)) {
      throw call.argumentError(1, "finite number expected");
    }
    return (long) id;
  }

  private static Content fromObject(Call call) {
    if (call.get(1) instanceof HostObject object
        && Set.of("Instance", "Object").contains(object.typeName())) {
      return new Content(null, object);
    }
    throw call.typeError(1, "Object");
  }
}
