package io.mda.eval.predict;

import io.mda.api.Dataset;
import io.mda.biology.DiseaseSources;
import io.mda.biology.Listings;
import io.mda.eval.predict.names.Subject;
import io.mda.names.MirnaNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Tells which other databases list a pair, for one question. */
final class OtherDatabases {
    private final Optional<Supplier<Listings>> listings;
    private final boolean withSubtypes;
    private final Map<String, Function<String, List<String>>> byDisease = new HashMap<>();
    private final Map<String, String> precursors = new HashMap<>();

    OtherDatabases(Dataset dataset, boolean withSubtypes) {
        this.listings = DiseaseSources.of(dataset).flatMap(DiseaseSources::listings);
        this.withSubtypes = withSubtypes;
    }

    List<String> listing(Subject disease, Subject mirna) {
        return listings.map(all -> byDisease
                        .computeIfAbsent(
                                disease.name(),
                                any -> all.get().of(disease.entity().names(), withSubtypes))
                        .apply(precursors.computeIfAbsent(mirna.name(), MirnaNames::precursorKey)))
                .orElse(List.of());
    }
    /** Tells whether a query leaves a pair out for being listed. */
    boolean rulesOut(Query query, Subject disease, Subject mirna) {
        return query.filter() == Query.Filter.NOVEL && !listing(disease, mirna).isEmpty();
    }
}
