package io.mda.eval.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.Associations;
import io.mda.api.Dataset;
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
import io.mda.eval.Mda;
import io.mda.eval.Toys;
import java.nio.ReadOnlyBufferException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TrainingTest {
    private static final Associations KNOWN = Toys.associations("110", "101", "011");
    private static final Dataset DATA = Dataset.of(KNOWN);
    private static final Similarity IDENTITY = Similarity.of(Matrix.identity(3));

    /** Counts how often a similarity that does this is computed, when two folds each ask for it twice. */
    private static int computations(Consumer<Training> reading) {
        AtomicInteger count = new AtomicInteger();
        Training whole = Toys.builder(Toys.similarity("counted", (training, side) -> {
                    count.incrementAndGet();
                    reading.accept(training);
                    return IDENTITY;
                }))
                .build()
                .training(DATA);
        whole.similarity(Side.DISEASE, "overlap");
        for (Training fold : List.of(whole, whole.without(List.of(new Pair(0, 0))))) {
            fold.similarity(Side.DISEASE, "counted");
            fold.similarity(Side.DISEASE, SimilaritySpec.of("sum").with("of", List.of("counted")));
        }
        return count.get();
    }

    @Test
    void aSimilarityThatReadsNoPairIsComputedOnceARun() {
        assertThat(computations(training -> training.entities(Side.DISEASE))).isEqualTo(1);
    }

    @Test
    void everyWayToThePairsMakesASimilarityOnceAFold() {
        assertThat(computations(Training::associations)).isEqualTo(2);
        assertThat(computations(Training::random)).isEqualTo(2);
        assertThat(computations(training -> training.similarity(Side.DISEASE, "overlap")))
                .isEqualTo(2);
        assertThat(computations(training -> training.scores(PredictorSpec.of("degree"))))
                .isEqualTo(2);
        assertThat(computations(training -> training.without(List.of()).associations()))
                .isEqualTo(2);
        assertThat(computations(training -> training.shared(Training::associations)))
                .isEqualTo(2);
    }

    @Test
    void randomnessDependsOnTheSeedAndTheTrainingPairsAlone() {
        List<Pair> gone = List.of(new Pair(0, 0));
        long drawn =
                Toys.builder().build().training(DATA).without(gone).random().nextLong();

        assertThat(Toys.builder()
                        .threads(1)
                        .build()
                        .training(Dataset.of(KNOWN.without(gone)))
                        .random()
                        .nextLong())
                .isEqualTo(drawn);
        assertThat(Toys.builder().build().training(DATA).random().nextLong()).isNotEqualTo(drawn);
        assertThat(Toys.builder()
                        .seed(2)
                        .build()
                        .training(DATA)
                        .without(gone)
                        .random()
                        .nextLong())
                .isNotEqualTo(drawn);
    }

    @Test
    void noPredictorCanAlterWhatAnotherReceives() {
        Training training = Toys.builder().build().training(DATA);
        Matrix shared = training.similarity(Side.DISEASE, "overlap").values();

        shared.toArray()[0] = 99;
        shared.view().copy().set(0, 0, 99);
        training.associations().partners(Side.DISEASE, 0)[0] = 2;
        training.associations().partners(Side.DISEASE)[0][0] = 2;

        assertThatThrownBy(() -> shared.buffer().put(0, 99)).isInstanceOf(ReadOnlyBufferException.class);
        assertThatThrownBy(() -> training.associations().pairs().clear())
                .isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(() -> training.entities(Side.MIRNA).all().clear())
                .isInstanceOf(UnsupportedOperationException.class);
        assertThat(training.similarity(Side.DISEASE, "overlap").get(0, 0)).isEqualTo(2);
        assertThat(training.associations().partners(Side.DISEASE, 0)).containsExactly(0, 1);
    }

    @Test
    void anOfferWinsOverAPluginsIdAndParametersAdjustIt() {
        Dataset data = DATA.offering(
                Side.DISEASE, "overlap", Offer.of(SimilaritySpec.of("overlap").with("power", 3)));
        Training training = Toys.builder().build().training(data);

        assertThat(training.similarity(Side.DISEASE, "overlap").get(0, 0)).isEqualTo(8);
        assertThat(training.similarity(
                                Side.DISEASE, SimilaritySpec.of("overlap").with("power", 2))
                        .get(0, 0))
                .isEqualTo(4);
        assertThat(training.similarity(Side.MIRNA, "overlap").get(0, 0)).isEqualTo(2);
    }

    @Test
    void cosineStandsInForMissingBiologyAndTheFitSaysSo() {
        Mda mda = Toys.builder(Toys.similarity("cosine", (training, side) -> IDENTITY))
                .build();

        Fit fit = mda.fit(
                DATA,
                PredictorSpec.of("vote").with("disease-similarity", "semantic").with("mode", "plain"));

        assertThat(fit.scores()).isEqualTo(KNOWN.toMatrix());
        assertThat(fit.notes())
                .containsExactly("The dataset has no semantic disease similarity; cosine took its place.");
    }

    @Test
    void similaritiesThatNeedEachOtherAreAFaultAndNoHang() {
        Mda mda = Toys.builder(Toys.similarity("loop", (training, side) -> training.similarity(side, "loop")))
                .build();

        assertThatThrownBy(() -> mda.training(DATA).similarity(Side.MIRNA, "loop"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("cycle");
    }

    @Test
    void theTopCandidatesLeaveOutKnownPairs() {
        Fit fit = Toys.builder().build().fit(Dataset.of(Toys.associations("1000", "1010", "1011")), "degree");

        assertThat(fit.top(Side.DISEASE, " D100", 2))
                .containsExactly(new Fit.Scored("d100", "m102", 6), new Fit.Scored("d100", "m103", 4));
    }
}
