package io.mda.api;

import java.util.Collection;
import java.util.Optional;

/**
 * Entities that a dataset can place beside its own although it has no row for them, such as the other headings of MeSH.
 * Only predictions by name use it; no evaluation does.
 */
public interface Vocabulary {
    /**
     * An entity from outside the dataset.
     *
     * @param entity its name and attributes
     * @param similarities to each of the dataset's entities on that side, in their order; 0 where unknown
     */
    record Newcomer(Entity entity, double[] similarities) {}

    /** Returns the names that it knows, for suggestions. */
    Collection<String> names();

    /** Looks an entity up by any spelling of its name. */
    Optional<Newcomer> find(String name);
}
