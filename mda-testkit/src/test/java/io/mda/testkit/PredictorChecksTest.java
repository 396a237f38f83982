package io.mda.testkit;

import static io.mda.testkit.Faulty.assertCaught;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Entity;
import io.mda.api.Matrix;
import io.mda.api.NoParameters;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Side;
import io.mda.api.Training;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Inherits the checks for a sound predictor, and shows that each fails for one that is broken in its way. */
class PredictorChecksTest extends PredictorConformance {
    PredictorChecksTest() {
        super(new Sound());
    }

    record Degrees() implements Training.Derivation<double[]> {
        @Override
        public double[] derive(Training training) {
            double[] degrees = new double[training.associations().diseases()];
            training.associations().pairs().forEach(pair -> degrees[pair.disease()]++);
            return degrees;
        }
    }

    public static final class Sound implements Predictor<Sound.Settings> {
        record Settings(
                @Parameter(doc = "Scales the noise.", defaults = "0.1")
                double noise) {}

        @Override
        public About about() {
            return About.of("sound", "Scores by degree, with noise.");
        }

        @Override
        public Prediction predict(Training training, Settings settings) {
            double[] degrees = training.shared(new Degrees());
            double noise = settings.noise() * training.random().nextDouble();
            return Prediction.of(cells(training, (i, j) -> degrees[i] + noise * j));
        }
    }

    private record Scoring(Function<Training, Matrix> scores) implements Predictor<NoParameters>, Faulty<NoParameters> {
        @Override
        public Prediction predict(Training training, NoParameters none) {
            return Prediction.of(scores.apply(training));
        }

        @Override
        public long memory(int diseases, int mirnas, NoParameters none) {
            return Double.BYTES * diseases * mirnas;
        }
    }

    private abstract static class Taking<P extends Record> implements Predictor<P>, Faulty<P> {
        @Override
        public Prediction predict(Training training, P parameters) {
            return Prediction.of(training.associations().toMatrix());
        }
    }

    private static Matrix cells(Training training, Matrix.Cells cells) {
        return Matrix.of(
                training.associations().diseases(), training.associations().mirnas(), cells);
    }

    private static PredictorConformance checks(Predictor<?> predictor) {
        return new PredictorConformance(predictor) {};
    }

    private static PredictorConformance scoring(Function<Training, Matrix> scores) {
        return checks(new Scoring(scores));
    }

    @Test
    void aMissingServiceLineIsCaught() {
        assertCaught(
                checks(new Taking<NoParameters>() {})::isListedInItsServiceFile,
                "META-INF/services/io.mda.api.Predictor");
    }

    @Test
    void aMissingDescriptionIsCaught() {
        record Blank(@Parameter(doc = " ", defaults = "1") int depth) {}
        record Bare(int depth) {}
        assertCaught(checks(new Taking<Blank>() {})::isDescribed, "the doc of 'depth'");
        assertThatThrownBy(checks(new Taking<Bare>() {})::isDescribed).hasMessageContaining("has no @Parameter");
        Predictor<?> silent = new Taking<NoParameters>() {
            @Override
            public About about() {
                return About.of("silent", "");
            }
        };
        assertCaught(checks(silent)::isDescribed, "the summary");
    }

    /** Has no equals. */
    public static final class Word {
        public static Word parse(String text) {
            return new Word();
        }

        @Override
        public String toString() {
            return "word";
        }
    }

    @Test
    void parametersThatDoNotRoundTripAreCaught() {
        record Halved(
                @Parameter(doc = "A size.", defaults = "8") int size) {
            Halved {
                size /= 2;
            }
        }
        record Unequal(
                @Parameter(doc = "A word.", defaults = "word")
                Word word) {}
        record OutOfRange(
                @Parameter(doc = "A size.", defaults = "0", min = 1)
                int size) {}
        assertCaught(checks(new Taking<Halved>() {})::parametersRoundTrip, "read back");
        assertCaught(checks(new Taking<Unequal>() {})::parametersRoundTrip, "compare by value");
        assertThatThrownBy(checks(new Taking<OutOfRange>() {})::parametersRoundTrip)
                .hasMessageContaining("size");
    }

    @Test
    void randomnessOfItsOwnIsCaught() {
        assertCaught(scoring(training -> cells(training, (i, j) -> Math.random()))::isDeterministic, "another result");
    }

    @Test
    void aWrongShapeOrANonFiniteScoreIsCaught() {
        assertCaught(
                scoring(training -> training.associations().toMatrix().transpose())::givesFiniteValuesOfTheRightShape,
                "31 x 24");
        assertCaught(
                scoring(training -> cells(training, (i, j) -> 1.0 / (i - 3)))::givesFiniteValuesOfTheRightShape,
                "(3, 0)");
    }

    @Test
    void dividingByADegreeIsCaughtOnEitherSide() {
        for (Side side : Side.values()) {
            PredictorConformance checks = scoring(training ->
                    cells(training, (i, j) -> 1.0 / training.associations().degree(side, side == Side.MIRNA ? j : i)));
            checks.givesFiniteValuesOfTheRightShape();
            assertCaught(checks::copesWithEmptyRowsAndColumns, "finite");
        }
    }

    @Test
    void relyingOnBiologyOrOnSizeIsCaught() {
        PredictorConformance biology = scoring(training -> cells(
                training,
                (i, j) -> Math.log(training.entities(Side.MIRNA)
                        .get(0)
                        .attribute(Entity.SEQUENCE)
                        .size())));
        biology.givesFiniteValuesOfTheRightShape();
        assertCaught(biology::copesWithAssociationsAlone, "finite");

        PredictorConformance size = scoring(training ->
                cells(training, (i, j) -> training.associations().toMatrix().get(4, j)));
        size.copesWithAssociationsAlone();
        assertThatThrownBy(size::copesWithTwoByTwo).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void writingToSharedWorkIsCaught() {
        PredictorConformance checks = scoring(training -> {
            double[] degrees = training.shared(new Degrees());
            degrees[0] = 0;
            return cells(training, (i, j) -> degrees[i]);
        });
        checks.isDeterministic();
        assertCaught(checks::leavesItsInputsUntouched, "shared(Degrees[])");
    }

    @Test
    void reusingTheArrayOfAResultIsCaught() {
        double[] reused = new double[24 * 31];
        PredictorConformance checks = scoring(training -> {
            System.arraycopy(training.associations().toMatrix().toArray(), 0, reused, 0, reused.length);
            return Matrix.wrap(24, 31, reused);
        });
        checks.isDeterministic();
        assertCaught(checks::leavesItsResultsUntouched, "changed an earlier result");
    }

    @Test
    void keepingTheTrainingInAFieldIsCaught() {
        AtomicReference<Associations> field = new AtomicReference<>();
        AtomicInteger calls = new AtomicInteger();
        PredictorConformance checks = scoring(training -> {
            field.set(training.associations());
            // After the two calls made alone, hold the first four together so that the race is certain.
            boolean together = calls.incrementAndGet() > 2;
            while (together && calls.get() < 6) {
                LockSupport.parkNanos(100_000);
            }
            return field.get().toMatrix();
        });
        assertCaught(checks::isSafeAcrossThreads, "disturbed each other");
    }

    @Test
    void dependingOnTheThreadsOfOneFitIsCaught() {
        PredictorConformance checks = scoring(training -> {
            Set<Thread> workers = ConcurrentHashMap.newKeySet();
            training.algebra().forEach(100, step -> {
                workers.add(Thread.currentThread());
                LockSupport.parkNanos(workers.size() == 1 ? 3_000_000 : 0);
            });
            return cells(training, (i, j) -> workers.size());
        });
        assertCaught(checks::ignoresTheNumberOfThreads, "number of threads");
    }

    @Test
    void anEstimateThatOverflowsIsCaught() {
        assertCaught(scoring(training -> training.associations().toMatrix())::estimatesItsMemory, "20000 x 20000");
    }
}
