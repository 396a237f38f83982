package io.mda.qimc;

import static io.mda.testkit.Tiny.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.eval.Fit;
import io.mda.testkit.MadeUp;
import io.mda.testkit.PredictorConformance;
import io.mda.testkit.Tiny;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QimcmdaTest extends PredictorConformance {
    private static final PredictorSpec QIMCMDA = PredictorSpec.of("qimcmda");

    QimcmdaTest() {
        super(new Qimcmda());
    }

    @Test
    void weightCAndQBuildTheBlendThatIsFitted() {
        Training tiny = mda().training(Tiny.dataset());
        SimilaritySpec kernel = SimilaritySpec.of("q-kernel").with("c", 0.7).with("q", 0.3);
        SimilaritySpec blend = SimilaritySpec.of("blend").with("weights", List.of(0.2, 0.8));
        PredictorSpec byHand = QIMCMDA.with("weight", 1)
                .with("disease-similarity", blend.with("of", List.of("semantic", kernel)))
                .with("mirna-similarity", blend.with("of", List.of("functional", kernel)));
        assertClose(tiny.scores(QIMCMDA.with("weight", 0.2).with("c", 0.7).with("q", 0.3)), tiny.scores(byHand), 1e-4);
    }

    @Test
    void theScaleOfASimilarityChangesNoScore() {
        Matrix expected = mda().fit(Tiny.dataset(), QIMCMDA.with("weight", 1)).scores();
        for (double scale : new double[] {1e-60, 1e60}) {
            Offer scaled =
                    Offer.of(Similarity.of(Tiny.matrix("disease-similarity").map(x -> x * scale)));
            Dataset dataset = Tiny.dataset().offering(Side.DISEASE, "semantic", scaled);
            assertClose(mda().fit(dataset, QIMCMDA.with("weight", 1)).scores(), expected, 1e-4);
        }
    }

    @Test
    void pcaCountsTheComponentsThatHoldNineteenTwentieths() {
        // Centred, n miRNAs with one disease each have n - 1 components of equal variance.
        List<Pair> diagonal =
                IntStream.range(0, 41).mapToObj(i -> new Pair(i, i)).toList();
        for (int diseases : new int[] {41, 50}) {
            Fit fit = mda().fit(MadeUp.of(diseases, 41, diagonal), QIMCMDA.with("rank", "pca"));
            assertThat(fit.prediction().diagnostics()).containsEntry("rank", 38.0);
        }
    }

    @Test
    void aBadRankNamesWhatIsAllowed() {
        assertThatThrownBy(() -> mda().fit(Tiny.dataset(), QIMCMDA.with("rank", "auto")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("up to 100%, or pca");
    }

    @Test
    void withNoPairEveryScoreIsZero() {
        Fit fit = mda().fit(MadeUp.of(3, 2, List.of()), QIMCMDA.with("rank", "pca"));
        assertThat(fit.scores().toArray()).hasSize(6).containsOnly(0);
    }

    @Test
    void threadsChangeNoScoreOfAFitLargeEnoughToBeSplit() {
        Dataset large =
                mda().dataset(DatasetSpec.of("synthetic").with("diseases", 500).with("mirnas", 700));
        PredictorSpec spec = QIMCMDA.with("iterations", 40);
        assertThat(engine().threads(3).build().fit(large, spec).scores())
                .isEqualTo(mda().fit(large, spec).scores());
    }
}
