package io.mda.names;

import java.util.List;

/**
 * The entities that a name matches.
 *
 * @param entities their numbers, the likeliest first; none if the name matches nothing
 */
public record NameMatch(List<Integer> entities, Closeness closeness) {
    static final NameMatch NONE = new NameMatch(List.of(), Closeness.LOOSE);

    /** Tells whether the name matches any entity. */
    public boolean found() {
        return !entities.isEmpty();
    }
}
