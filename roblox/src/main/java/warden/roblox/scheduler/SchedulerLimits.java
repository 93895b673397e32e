package warden.roblox.scheduler;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What one scheduler allows.
 *
 * @param budget how long a group may run in one frame before it is set aside
 * @param maxBusy how long it may run without yielding before it is stopped; null for ever
 */
public record SchedulerLimits(Duration budget, @Nullable Duration maxBusy, int maxThreads) {}
