package io.mda.testkit;

import static io.mda.testkit.Faulty.assertCaught;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.Matrix;
import io.mda.api.NoParameters;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class DatasetChecksTest extends DatasetConformance {
    private static final Offer FOR_MIRNAS = Offer.of(SimilaritySpec.of("sound-similarity"));

    DatasetChecksTest() {
        super(new Sound());
    }

    public static final class Sound implements DatasetSource<NoParameters> {
        @Override
        public About about() {
            return About.of("sound-dataset", "Is made up from the seed.");
        }

        @Override
        public Dataset load(NoParameters none, long seed) {
            return MadeUp.withBiology(seed).offering(Side.MIRNA, "shared", FOR_MIRNAS);
        }
    }

    private record Giving(Supplier<Dataset> dataset) implements DatasetSource<NoParameters>, Faulty<NoParameters> {
        @Override
        public Dataset load(NoParameters none, long seed) {
            return dataset.get();
        }
    }

    private static DatasetConformance giving(Supplier<Dataset> dataset) {
        return new DatasetConformance(new Giving(dataset)) {};
    }

    private static void assertUnusable(Dataset dataset, String message) {
        assertCaught(giving(() -> dataset)::givesAUsableDataset, message);
    }

    @Test
    void anUnusableDatasetIsCaught() {
        Dataset small = MadeUp.twoByTwo();
        assertUnusable(MadeUp.of(2, 2, List.of()), "the pairs");
        assertUnusable(small.readFrom(Path.of("absent.tsv")), "absent.tsv");
        assertUnusable(small.offering(Side.MIRNA, "big", Offer.of(Similarity.of(Matrix.identity(3)))), "'big'");
        assertUnusable(small.offering(Side.DISEASE, "shared", FOR_MIRNAS), "supports the disease side");
        assertThatThrownBy(
                        giving(() -> small.offering(Side.MIRNA, "x", Offer.of(SimilaritySpec.of("absent"))))
                                ::givesAUsableDataset)
                .hasMessageContaining("no similarity 'absent'");
    }

    @Test
    void ignoringTheSeedIsCaught() {
        assertCaught(giving(() -> MadeUp.withBiology(System.nanoTime()))::isDeterministic, "another result");
    }
}
