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

  /** The class's own emulation, then those of its superclasses. */
  private final List<Emulation> chain;

  private final Map<LuaString, Member> members = new HashMap<>();

  ClassView(World world, ApiClass type, List<Emulation> chain) {
    this.world = world;
    this.type = type;
    this.name = LuaString.name(type.name());
    this.chain = chain;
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
    return Objects.requireNonNull(find(LuaString.name(memberName)), memberName);
  }

  private @Nullable Member resolve(String memberName) {
    boolean emulatedMethod = false;
    for (Emulation emulation : chain) {
      String original = emulation.aliases.get(memberName);
      if (original != null) {
        return get(original);
      }
      emulatedMethod |= emulation.methods.containsKey(memberName);
    }
    ApiMember declared = type.findMember(memberName);
    if (declared == null && emulatedMethod) {
      // The table lacks the oldest names.
      declared =
          new ApiMember(
              type,
              ApiMember.Kind.METHOD,
              memberName,
              Security.EVERYBODY,
              Security.NOBODY,
              "",
              null);
    }
    return declared == null ? null : new Member(this, declared, chain);
  }
}
