package io.mda.biology;

import io.mda.api.Dataset;
import io.mda.api.Side;
import io.mda.biology.ontology.DiseaseNames;
import io.mda.names.Subtypes;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What the public sources say of diseases, for a dataset that is asked by their names. Each part is loaded when a question first needs it.
 *
 * @param listings the pairs of other databases, to mark candidates by
 * @param coverage what the dataset itself holds, to complete "not in", as in "HMDD up to 2023"
 */
public record DiseaseSources(
        Supplier<DiseaseNames> names,
        Supplier<Subtypes> subtypes,
        Optional<Supplier<Listings>> listings,
        String coverage) {
    /** Takes the ways to load the parts. */
    public DiseaseSources {
        names = new Lazy<>(names);
        subtypes = new Lazy<>(subtypes);
        listings = listings.map(Lazy::new);
    }

    /** Returns a dataset's sources. A user's own files have none. */
    public static Optional<DiseaseSources> of(Dataset dataset) {
        return dataset.vocabulary(Side.DISEASE)
                .flatMap(
                        vocabulary -> vocabulary instanceof Resolver resolver ? resolver.diseases() : Optional.empty());
    }
    /** Returns a dataset with no other database's pairs beside it. */
    public static Dataset withoutListings(Dataset dataset) {
        return dataset.vocabulary(Side.DISEASE).orElse(null) instanceof Resolver resolver
                ? dataset.knowing(
                        Side.DISEASE,
                        new Resolver(
                                resolver.reader(),
                                resolver.newcomers(),
                                resolver.diseases()
                                        .map(it -> new DiseaseSources(
                                                it.names, it.subtypes, Optional.empty(), it.coverage)),
                                Optional.empty()))
                : dataset;
    }
}
