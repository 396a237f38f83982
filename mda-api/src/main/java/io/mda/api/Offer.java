package io.mda.api;

import java.io.Serializable;
import java.util.function.Supplier;

/** A similarity that a dataset offers by name. */
public sealed interface Offer extends Serializable {
    /**
     * A matrix that comes with the data.
     *
     * @param matrix called when the matrix is first needed
     * @param risk whether it may have been computed from associations, which marks the results that use it
     * @param file the name of the user's file that it was read from, for messages; otherwise empty
     */
    record Fixed(Supplier<Similarity> matrix, LeakRisk risk, String file) implements Offer {
        /** Offers a matrix of which it is known whether it was computed from associations. */
        public Fixed(Supplier<Similarity> matrix, boolean fromAssociations) {
            this(matrix, LeakRisk.of(fromAssociations), "");
        }

        /** Tells whether it is known to have been computed from associations. */
        public boolean fromAssociations() {
            return risk == LeakRisk.FROM_ASSOCIATIONS;
        }

        /** Loads the matrix now, so that the offer can be serialized. */
        public Fixed loaded() {
            return new Fixed(new Loaded(matrix.get()), risk, file);
        }

        private record Loaded(Similarity similarity) implements Supplier<Similarity>, Serializable {
            @Override
            public Similarity get() {
                return similarity;
            }
        }
    }

    /**
     * A similarity that a plugin computes.
     *
     * @param spec its type is a plugin's id, never the name of an offer
     */
    record Computed(SimilaritySpec spec) implements Offer {}

    /** Offers a matrix that owes nothing to associations. */
    static Offer of(Similarity similarity) {
        return new Fixed(() -> similarity, false);
    }

    /** Offers a similarity that a plugin computes. */
    static Offer of(SimilaritySpec spec) {
        return new Computed(spec);
    }
}
