package warden.luau.jit;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;

/**
 * A static method that does a built-in's work for some types of arguments; see {@link
 * Builtin#offerShortcuts}.
 */
record Shortcut(Builtin builtin, Signature signature) {
  /**
   * What a call looks like.
   *
   * @param fixed how many of the arguments come before the open values; -1 if there are none
   * @param wantsOne whether it takes only the first result
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Site(@Nullable Object[] arguments, int fixed, boolean wantsOne) {}

  static @Nullable Shortcut find(Builtin builtin, Site site) {
    Shortcut found = null;
    for (Signature signature : Signature.offeredFor(builtin)) {
      Shortcut candidate = new Shortcut(builtin, signature);
      if (candidate.serves(builtin, site) && (found == null || signature.givesOnlyFirst)) {
        found = candidate;
      }
    }
    return found;
  }

  boolean serves(@Nullable Object callee, Site site) {
    int given = signature.takesRest ? site.fixed : site.arguments.length;
    int declared = signature.arguments.length - (signature.takesRest ? 1 : 0);
    if (!builtin.equals(callee)
        || (signature.folds ? given < declared : given != declared)
        || (signature.givesOnlyFirst && !site.wantsOne)) {
      return false;
    }
    for (int i = 0; i < given; i++) {
      Class<?> type = signature.typeOf(i).isPrimitive() ? Double.class : signature.typeOf(i);
      if (type != Object.class && !type.isInstance(site.arguments[i])) {
        return false;
      }
    }
    return true;
  }
}
