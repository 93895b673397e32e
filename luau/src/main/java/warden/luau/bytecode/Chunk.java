package warden.luau.bytecode;

/**
 * A compiled source text.
 *
 * @param usesSetfenv whether it names {@code setfenv}, which would tell shared closures apart
 */
public record Chunk(Bytecode main, boolean usesSetfenv) {}
