package io.mda.scmf;

import io.mda.testkit.PredictorConformance;
import java.util.Map;
import org.junit.jupiter.api.Nested;

class ConformanceTest {

    @Nested
    class WithNewton extends PredictorConformance {
        WithNewton() {
            super(new Scmfmda());
        }

        @Override
        protected Map<String, Object> parameters() {
            return Map.of("solver", "newton", "l2", 1, "tolerance", 1e-6);
        }
    }
}
