/** Luau in Java. Start at {@link warden.luau.Luau}. */
@NullMarked
package warden.luau;

import org.jspecify.annotations.NullMarked;
