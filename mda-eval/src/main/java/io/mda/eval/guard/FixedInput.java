package io.mda.eval.guard;

import io.mda.api.Dataset;
import io.mda.api.FeatureTable;
import io.mda.api.LeakRisk;
import io.mda.api.Offer;
import io.mda.api.Side;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A fixed matrix of a dataset: a similarity or a table of features.
 *
 * @param isSimilarity false for features
 * @param file the name of the user's file, if it is one
 */
public record FixedInput(Side side, boolean isSimilarity, String name, LeakRisk risk, String file)
        implements Serializable {
    public static FixedInput of(Side side, String name, Offer.Fixed similarity) {
        return new FixedInput(side, true, name, similarity.risk(), similarity.file());
    }

    public static FixedInput of(Side side, String name, FeatureTable features) {
        return new FixedInput(side, false, name, features.risk(), features.file());
    }

    /** Lists all of a dataset's. */
    public static List<FixedInput> all(Dataset dataset) {
        List<FixedInput> all = new ArrayList<>();
        for (Side side : Side.values()) {
            dataset.offers(side).forEach((name, offer) -> {
                if (offer instanceof Offer.Fixed fixed) {
                    all.add(of(side, name, fixed));
                }
            });
            dataset.features(side).forEach((name, table) -> all.add(of(side, name, table)));
        }
        return all;
    }

    /** Returns the key under which a spec lists it, such as {@code disease-similarities}. */
    public String section() {
        return side.id() + (isSimilarity ? "-similarities" : "-features");
    }

    /** Returns its path in a dataset's parameters, such as {@code disease-similarities.semantic}. */
    public String key() {
        return section() + "." + name;
    }

    /** Asks where a dataset's unverified files came from, and says how to answer. Only those with a wanted key count. */
    public static Optional<String> question(Dataset dataset, Predicate<String> wanted) {
        List<FixedInput> open = all(dataset).stream()
                .filter(input -> input.risk() == LeakRisk.UNVERIFIED && wanted.test(input.key()))
                .toList();
        if (open.isEmpty()) {
            return Optional.empty();
        }
        List<String> files = open.stream().map(FixedInput::file).distinct().toList();
        FixedInput first = open.get(0);
        return Optional.of("Was " + String.join(", or ", files)
                + " computed from the associations? Gaussian kernels (GIP), MISIM, fused matrices and"
                + " embeddings usually are, and no test can rule it out. If not, say so beside "
                + (open.size() == 1 ? "its" : "each") + " path, as in '" + first.name() + ": {path: " + first.file()
                + ", from-associations: false}' under " + first.section() + " (without a spec, --set " + first.key()
                + ".from-associations=false). If so, write true.");
    }
}
