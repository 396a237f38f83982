package io.mda.testkit;

import static io.mda.testkit.Faulty.assertCaught;

import io.mda.api.About;
import io.mda.api.Matrix;
import io.mda.api.NoParameters;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.Training;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class SimilarityChecksTest extends SimilarityConformance {
    SimilarityChecksTest() {
        super(new Sound());
    }

    public static final class Sound implements SimilarityMeasure<NoParameters> {
        @Override
        public About about() {
            return About.of("sound-similarity", "Counts shared diseases.");
        }

        @Override
        public boolean supports(Side side) {
            return side == Side.MIRNA;
        }

        @Override
        public Similarity compute(Training training, Side side, NoParameters none) {
            Matrix known = training.associations().toMatrix();
            return Similarity.of(training.algebra().transposeTimes(known, known));
        }
    }

    private record Giving(IntFunction<Similarity> ofSize, boolean supported)
            implements SimilarityMeasure<NoParameters>, Faulty<NoParameters> {
        @Override
        public boolean supports(Side side) {
            return supported;
        }

        @Override
        public Similarity compute(Training training, Side side, NoParameters none) {
            return ofSize.apply(training.entities(side).size());
        }
    }

    private static SimilarityConformance giving(IntFunction<Similarity> ofSize) {
        return new SimilarityConformance(new Giving(ofSize, true)) {};
    }

    @Test
    void theOtherSidesSizeIsCaught() {
        assertCaught(giving(size -> Similarity.of(Matrix.identity(24)))::givesFiniteValuesOfTheRightShape, "31 x 31");
    }

    @Test
    void aValueInAnUnknownEntryIsCaught() {
        assertCaught(
                giving(size -> Similarity.of(Matrix.of(size, size, (i, j) -> 1), (i, j) -> i == j))
                        ::givesFiniteValuesOfTheRightShape,
                "the unknown entry");
    }

    @Test
    void beingKnownOneWayOnlyIsCaught() {
        assertCaught(
                giving(size -> Similarity.of(Matrix.identity(size), (i, j) -> i <= j))
                        ::givesFiniteValuesOfTheRightShape,
                "as its mirror is");
    }

    @Test
    void coverageThatChangesIsCaught() {
        SimilarityConformance checks = giving(size -> {
            boolean[] covered = new boolean[size];
            for (int i = 0; i < size; i++) {
                covered[i] = Math.random() < 0.5;
            }
            return Similarity.of(Matrix.identity(size), (i, j) -> covered[i] && covered[j]);
        });
        assertCaught(checks::isDeterministic, "another result");
    }

    @Test
    void supportingNoSideIsCaught() {
        Giving nowhere = new Giving(size -> Similarity.of(Matrix.identity(size)), false);
        assertCaught(new SimilarityConformance(nowhere) {}::givesFiniteValuesOfTheRightShape, "sides");
    }
}
