package io.mda.eval.folder;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What a fit drew on.
 *
 * @param plugins the ids of those that ran
 * @param similarities those that were used
 * @param notes what was noted
 * @param inflated whether a fixed matrix computed from associations was used
 * @param fixed the keys of the fixed matrices that were used
 * @param unverified those of them that nobody has vouched for
 * @param rebuilt the similarities that were computed from the training pairs
 */
public record DrewOn(
        List<String> plugins,
        List<String> similarities,
        List<String> notes,
        boolean inflated,
        List<String> fixed,
        List<String> unverified,
        List<String> rebuilt)
        implements Serializable {
    /** Nothing at all. */
    public static final DrewOn NOTHING =
            new DrewOn(List.of(), List.of(), List.of(), false, List.of(), List.of(), List.of());

    /** A fit that an earlier release stored lacks the last three lists. */
    public DrewOn {
        fixed = Objects.requireNonNullElse(fixed, List.of());
        unverified = Objects.requireNonNullElse(unverified, List.of());
        rebuilt = Objects.requireNonNullElse(rebuilt, List.of());
    }

    /** Returns what either of two fits drew on. */
    public DrewOn and(DrewOn other) {
        return equals(other)
                ? this
                : new DrewOn(
                        union(plugins, other.plugins),
                        union(similarities, other.similarities),
                        union(notes, other.notes),
                        inflated || other.inflated,
                        union(fixed, other.fixed),
                        union(unverified, other.unverified),
                        union(rebuilt, other.rebuilt));
    }

    private static List<String> union(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream())
                .distinct()
                .sorted()
                .toList();
    }
}
