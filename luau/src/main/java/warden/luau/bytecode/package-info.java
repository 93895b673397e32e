/** Register bytecode, and the compiler that makes it. Bytecode is immutable and needs no VM. */
@NullMarked
package warden.luau.bytecode;

import org.jspecify.annotations.NullMarked;
