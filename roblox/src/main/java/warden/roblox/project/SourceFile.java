package warden.roblox.project;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The file behind a script or a module.
 *
 * @param path a real path
 * @param data null for Luau
 */
record SourceFile(Path path, @Nullable DataFormat data) {}
