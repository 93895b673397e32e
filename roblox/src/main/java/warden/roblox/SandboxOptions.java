package warden.roblox;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import warden.roblox.services.Side;

/**
 * What a sandbox holds.
 *
 * @param plain Luau, {@code task} and {@code require} alone, with no instances or datatypes
 * @param project a folder or a Rojo project file to mount
 * @param immediateSignals null to follow the project, and otherwise defer them
 */
public record SandboxOptions(
    boolean plain, @Nullable Path project, Side side, @Nullable Boolean immediateSignals) {
  public static final SandboxOptions DEFAULT = new SandboxOptions(false, null, Side.SERVER, null);
}
