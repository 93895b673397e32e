/** Luau's standard library. It reaches no file, socket or process. */
@NullMarked
package warden.luau.stdlib;

import org.jspecify.annotations.NullMarked;
