package io.mda.similarity;

import io.mda.testkit.SimilarityConformance;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Nested;

/** Settings other than the defaults, which BuiltInPluginsTest puts through the same checks. */
class ConformanceTest {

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
