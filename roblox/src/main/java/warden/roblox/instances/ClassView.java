package warden.roblox.instances;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.roblox.reflection.ApiClass;
import warden.roblox.reflection.ApiMember;
import warden.roblox.reflection.Security;

/** One class as one world sees it: the API table's members, joined with their emulations. */
final class ClassView {
  final World world;
  final ApiClass type;
  final LuaString name;
  final LuaString defaultName;

  /** The class's own emulation, then those of its superclasses. */
  private final List<Emulation> chain;

  private final Map<LuaString, Member> members = new HashMap<>();
  private final Map<String, Member> knownMembers = new HashMap<>();

  ClassView(World world, ApiClass type, List<Emulation> chain) {
    this.world = world;
    this.type = type;
    this.name = LuaString.name(type.name());
    this.chain = chain;
    this.defaultName = defaultName(chain, name);
  }

  boolean includes(Emulation emulation) {
    return chain.contains(emulation);
  }

  void initialize(Instance instance) {
    for (Emulation emulation : chain.reversed()) {
      emulation.initializers.forEach(initializer -> initializer.accept(instance));
    }
  }

  @Nullable Member find(LuaString key) {
    Member member = members.get(key);
    if (member == null) {
      member = resolve(key.toLatin1());
      if (member != null) {
        members.put(key, member);
      }
    }
    return member;
  }

  /** A member that is known to exist. */
  Member get(String memberName) {
    Member member = knownMembers.get(memberName);
    if (member == null) {
      member = Objects.requireNonNull(find(LuaString.name(memberName)), memberName);
      knownMembers.put(memberName, member);
    }
    return member;
  }

  private static LuaString defaultName(List<Emulation> chain, LuaString className) {
    for (Emulation emulation : chain) {
      if (emulation.defaults.get("Name") instanceof LuaString given) {
        return given;
      }
    }
    return className;
  }

  private @Nullable Member resolve(String memberName) {
    ApiMember.Kind emulated = null;
    for (Emulation emulation : chain) {
      String original = emulation.aliases.get(memberName);
      if (original != null) {
        return get(original);
      }
      if (emulation.methods.containsKey(memberName)) {
        emulated = ApiMember.Kind.METHOD;
      } else if (emulation.getters.containsKey(memberName)) {
        emulated = ApiMember.Kind.PROPERTY;
      }
    }
    ApiMember declared = type.findMember(memberName);
    if (declared != null && emulated == null && declared.kind() != ApiMember.Kind.PROPERTY) {
      // The oldest names, such as takeDamage, differ from today's only in their first letter.
      String modern = Character.toUpperCase(memberName.charAt(0)) + memberName.substring(1);
      if (!modern.equals(memberName) && type.findMember(modern) != null) {
        return get(modern);
      }
    }
    if (declared == null && emulated != null) {
      // The table lacks some old names, and properties of types that files cannot hold.
      declared =
          new ApiMember(type, emulated, memberName, Security.EVERYBODY, Security.NOBODY, "", null);
    }
    return declared == null ? null : new Member(this, declared, chain);
  }
}
