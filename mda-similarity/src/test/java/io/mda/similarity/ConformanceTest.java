package io.mda.similarity;

import io.mda.testkit.SimilarityConformance;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Nested;

class ConformanceTest {
    @Nested
    class OfGip extends SimilarityConformance {
        OfGip() {
            super(new Gip());
        }
    }

    @Nested
    class OfQKernel extends SimilarityConformance {
        OfQKernel() {
            super(new QKernel());
        }
    }

    @Nested
    class OfCosine extends SimilarityConformance {
        OfCosine() {
            super(new Cosine());
        }
    }

    @Nested
    class OfMisim extends SimilarityConformance {
        OfMisim() {
            super(new Misim());
        }
    }

    @Nested
    class OfBlend extends SimilarityConformance {
        OfBlend() {
            super(new Blend());
        }

        @Override
        protected Map<String, Object> parameters() {
            return Map.of("of", List.of("functional", "gip"), "weights", List.of(0.2, 0.8));
        }
    }

    @Nested
    class OfFill extends SimilarityConformance {
        OfFill() {
            super(new Fill());
        }

        @Override
        protected Map<String, Object> parameters() {
            return Map.of("of", List.of("functional", "gip"));
        }
    }

    @Nested
    class OfSnf extends SimilarityConformance {
        OfSnf() {
            super(new Snf());
        }

        @Override
        protected Map<String, Object> parameters() {
            return Map.of("of", List.of("functional", "cosine", "gip"));
        }
    }
}
