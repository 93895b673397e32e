package warden.luau.jit;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.KeyLayout;

/**
 * Where an instruction has found its field.
 *
 * @param layout that of every table that it has met, if they had one that cannot change
 */
record KnownSlot(int slot, @Nullable KeyLayout layout) {}
