package io.mda.integration;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.Metric;
import io.mda.api.Predictor;
import io.mda.api.Protocol;
import io.mda.api.SimilarityMeasure;
import io.mda.api.Split;
import io.mda.data.catalogue.Catalogue;
import io.mda.spec.plugin.Kind;
import io.mda.testkit.DatasetConformance;
import io.mda.testkit.MadeUp;
import io.mda.testkit.MetricConformance;
import io.mda.testkit.PredictorConformance;
import io.mda.testkit.ProtocolConformance;
import io.mda.testkit.SimilarityConformance;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Puts whatever is installed through the testkit, so that a new built-in plugin cannot be forgotten. */
class BuiltInPluginsTest {
    @TempDir
    static Path folder;

    @Nested
    @ParameterizedClass
    @MethodSource("ids")
    class Predictors extends PredictorConformance {
        private final String id;

        Predictors(String id) {
            super((Predictor<?>) BuiltIns.plugin(id));
            this.id = id;
        }

        static List<String> ids() {
            return BuiltIns.ids(Kind.PREDICTOR);
        }

        @Override
        protected Map<String, Object> parameters() {
            return BuiltIns.parameters(id, folder);
        }
    }

    @Nested
    @ParameterizedClass
    @MethodSource("measures")
    class Similarities extends SimilarityConformance {
        private final Map<String, Object> given;

        Similarities(String id) {
            super((SimilarityMeasure<?>) BuiltIns.plugin(id));
            given = BuiltIns.parameters(id, folder);
        }

        static List<String> measures() {
            return BuiltIns.ids(Kind.SIMILARITY);
        }

        @Override
        protected Map<String, Object> parameters() {
            return given;
        }
    }

    @Nested
    @ParameterizedClass
    @MethodSource("protocols")
    class Protocols extends ProtocolConformance {
        private final Map<String, Object> given;

        Protocols(String id) {
            super((Protocol<?>) BuiltIns.plugin(id));
            given = BuiltIns.parameters(id, folder);
        }

        @Override
        protected Map<String, Object> parameters() {
            return given;
        }

        @Override
        protected Dataset dataset() {
            Dataset dataset = MadeUp.withReports(1);
            return dataset.splitAs(
                    new Split(1, 1, dataset.associations().pairs().subList(0, 5)));
        }

        static List<String> protocols() {
            return BuiltIns.ids(Kind.PROTOCOL);
        }
    }

    @Nested
    @ParameterizedClass
    @MethodSource("metrics")
    class Metrics extends MetricConformance {
        Metrics(String id) {
            super((Metric<?>) BuiltIns.plugin(id));
        }

        static List<String> metrics() {
            return BuiltIns.ids(Kind.METRIC);
        }
    }

    @Nested
    @ParameterizedClass
    @MethodSource("sources")
    class Datasets extends DatasetConformance {
        private final String id;

        Datasets(String id) {
            super((DatasetSource<?>) BuiltIns.plugin(id));
            this.id = id;
        }

        @BeforeEach
        void neverDownload() {
            Catalogue catalogue = Catalogue.standard();
            assumeTrue(
                    Set.of("synthetic", "files").contains(id)
                            || catalogue.places().stream().allMatch(Files::exists),
                    "the public data is not in MDA_DATA_DIR");
        }

        static List<String> sources() {
            return BuiltIns.ids(Kind.DATASET);
        }

        @Override
        protected Map<String, Object> parameters() {
            return BuiltIns.parameters(id, folder);
        }
    }
}
