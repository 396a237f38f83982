package io.mda.eval.engine;

import io.mda.api.Dataset;
import io.mda.api.FeatureTable;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import io.mda.cache.Digest;
import java.io.Serializable;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a similarity's name means on one dataset: its offer if there is one, else a plugin's id.
 *
 * @param diseases the offers for diseases
 * @param mirnas the offers for miRNAs
 * @param features each side's, by name
 */
public record Offers(
        Map<String, Offer> diseases, Map<String, Offer> mirnas, Map<Side, Map<String, FeatureTable>> features)
        implements Serializable {
    /** The names that ask for biology, which a dataset may lack. */
    public static final Set<String> BIOLOGICAL = Set.of("semantic", "functional", "sequence", "family");

    /** Takes a dataset's offers, and nothing of its associations. */
    public static Offers of(Dataset dataset) {
        return new Offers(
                dataset.offers(Side.DISEASE),
                dataset.offers(Side.MIRNA),
                Map.of(Side.DISEASE, dataset.features(Side.DISEASE), Side.MIRNA, dataset.features(Side.MIRNA)));
    }

    /** Loads every fixed matrix, so that its faults show now and it can be sent to another machine. */
    Offers loaded() {
        return new Offers(loaded(diseases), loaded(mirnas), features);
    }

    /** Returns a dataset with these offers in place of its own. */
    Dataset addedTo(Dataset dataset) {
        Dataset offering = dataset;
        for (Side side : Side.values()) {
            for (Map.Entry<String, Offer> named : on(side).entrySet()) {
                offering = offering.offering(side, named.getKey(), named.getValue());
            }
            for (Map.Entry<String, FeatureTable> named : features(side).entrySet()) {
                offering = offering.featuring(side, named.getKey(), named.getValue());
            }
        }
        return offering;
    }

    private static Map<String, Offer> loaded(Map<String, Offer> offers) {
        Map<String, Offer> loaded = new TreeMap<>(offers);
        loaded.replaceAll((name, offer) -> offer instanceof Offer.Fixed fixed ? fixed.loaded() : offer);
        return loaded;
    }

    public Map<String, Offer> on(Side side) {
        return side == Side.DISEASE ? diseases : mirnas;
    }

    public Map<String, FeatureTable> features(Side side) {
        return features.getOrDefault(side, Map.of());
    }

    /** Tells whether a spec is the bare name of biology that is not offered. */
    public boolean lacks(Side side, SimilaritySpec spec) {
        return spec.parameters().isEmpty() && BIOLOGICAL.contains(spec.type()) && !on(side).containsKey(spec.type());
    }

    /** Resolves a spec. Parameters beside an offer's name adjust the offer, where that plugin computes it. */
    public Offer resolve(Side side, SimilaritySpec spec) {
        Offer offer = on(side).get(spec.type());
        if (offer != null && spec.parameters().isEmpty()) {
            return offer;
        }
        if (offer instanceof Offer.Computed computed && computed.spec().type().equals(spec.type())) {
            Map<String, Object> merged = new LinkedHashMap<>(computed.spec().parameters());
            merged.putAll(spec.parameters());
            return Offer.of(new SimilaritySpec(spec.type(), merged));
        }
        return Offer.of(spec);
    }

    /** Returns a checksum of the names of all offers, and of the values of the fixed ones and of the features. */
    public String checksum() {
        Digest digest = new Digest();
        for (Side side : Side.values()) {
            digest.add(on(side).size()).add(features(side).size());
            on(side).forEach((name, offer) -> {
                digest.add(name);
                if (offer instanceof Offer.Fixed fixed) {
                    add(digest.add(fixed.risk().name()), fixed.matrix().get());
                }
            });
            features(side).forEach((name, table) -> {
                table.columns()
                        .forEach(digest.add(name)
                                .add(table.risk().name())
                                .add(table.columns().size())::add);
                Arrays.stream(table.values().toArray())
                        .mapToLong(Double::doubleToLongBits)
                        .forEach(digest::add);
            });
        }
        return digest.hex();
    }

    private static void add(Digest digest, Similarity similarity) {
        for (int j = 0; j < similarity.size(); j++) {
            for (int i = j; i < similarity.size(); i++) {
                // No value is negative, so the sign is free to say whether it is known.
                digest.add(Double.doubleToLongBits(
                        similarity.known(i, j) ? similarity.get(i, j) : -1 - similarity.get(i, j)));
            }
        }
    }
}
