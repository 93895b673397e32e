package warden.luau.bytecode;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One compiled function.
 *
 * @param code {@link Op#WIDTH} ints for each instruction
 * @param lines the source line of each instruction
 * @param captures where a new closure finds each upvalue: a register of the enclosing function, or
 *     the complement of one of that function's upvalues
 * @param selfCapture the upvalue that is the function itself, or -1
 * @param shareable whether what it captures is the same each time the chunk runs once
 */
@SuppressWarnings("ArrayRecordComponent") // Read in the hottest loop, and never compared.
public record Bytecode(
    @Nullable String name,
    int line,
    int parameters,
    boolean variadic,
    int registers,
    int[] code,
    int[] lines,
    List<Constant> constants,
    List<Bytecode> children,
    int[] captures,
    int selfCapture,
    boolean shareable) {}
