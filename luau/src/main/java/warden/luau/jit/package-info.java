/**
 * The second tier: hot functions and loops as JVM classes.
 *
 * <p>While a prototype is warm, the interpreter lets a {@code Profiler} note for each instruction
 * the narrowest {@code Way} that has served it. The compiled code does each instruction only that
 * way, with numbers unboxed. A wrong guess is an exception, thrown before any effect; its handler
 * hands the live registers to the interpreter, which does the instruction in full, and so corrects
 * the profile. What each operation means stays in the runtime.
 */
@NullMarked
package warden.luau.jit;

import org.jspecify.annotations.NullMarked;
