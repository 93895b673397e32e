/** The first tier: runs register bytecode directly. */
@NullMarked
package warden.luau.interpreter;

import org.jspecify.annotations.NullMarked;
