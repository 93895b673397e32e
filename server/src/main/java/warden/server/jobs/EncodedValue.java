package warden.server.jobs;

import org.jspecify.annotations.Nullable;

/**
 * A Luau value as a reply gives it.
 *
 * @param value null for nil; otherwise a Boolean, a Long, a finite Double or a String
 * @param type its {@code typeof}
 * @param escaped whether it is a string that is not UTF-8, given as a Luau literal
 * @param cut whether it was past the limit on kept results, so that its end is gone for good
 */
public record EncodedValue(@Nullable Object value, String type, boolean escaped, boolean cut) {}
