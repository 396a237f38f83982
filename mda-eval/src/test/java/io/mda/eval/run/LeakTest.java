package io.mda.eval.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.About;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.eval.Toys;
import io.mda.eval.folder.Rows;
import io.mda.eval.plan.FitOutcome;
import io.mda.eval.plan.Plan;
import io.mda.eval.plan.Task;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeakTest {
    @TempDir
    Path folder;

    /** Every pair that any plugin was shown, directly or through a similarity that was computed earlier. */
    private final Set<Pair> seen = new HashSet<>();

    private final class Spy implements Predictor<Spy.Dial> {
        record Dial(
                @Parameter(doc = "Something to tune.", defaults = "0")
                int dial) {}

        @Override
        public About about() {
            return About.of("spy", "Tries every way to a pair.");
        }

        @Override
        public Prediction predict(Training training, Dial dial) {
            seen.addAll(training.associations().pairs());
            seen.addAll(training.without(List.of()).associations().pairs());
            training.scores(PredictorSpec.of("accomplice"));
            Similarity smuggled = training.similarity(Side.DISEASE, "smuggler");
            return Prediction.of(Matrix.of(smuggled.size(), smuggled.size(), (d, m) -> {
                boolean known = ((int) smuggled.get(d, m) & (d <= m ? 1 : 2)) != 0;
                if (known) {
                    seen.add(new Pair(d, m));
                }
                return known ? 1 : 0;
            }));
        }
    }

    /** Packs a square association matrix into a symmetric one: bit 0 for the upper triangle, bit 1 for the lower. */
    private static Similarity smuggle(Training training, Side side) {
        Matrix known = training.associations().toMatrix();
        return Similarity.of(Matrix.of(
                known.rows(),
                known.rows(),
                (a, b) -> known.get(Math.min(a, b), Math.max(a, b)) + 2 * known.get(Math.max(a, b), Math.min(a, b))));
    }

    private Mda mda() {
        return Toys.builder(
                        new Spy(),
                        Toys.similarity("smuggler", LeakTest::smuggle),
                        Toys.predictor("accomplice", training -> {
                            seen.addAll(training.associations().pairs());
                            return Toys.degrees(training.associations());
                        }))
                .threads(1)
                .build();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: k-fold, repeats: 2}",
                "{type: leave-one-out, sample: 6}",
                "new-disease",
                "new-mirna",
                "{type: given-folds, file: folds.tsv}"
            })
    void neitherTuningNorAProtocolShowsAPluginAnOuterTestPair(String protocol) {
        Mda mda = mda();
        List<Pair> all = mda.dataset("blocks").associations().pairs();
        StringBuilder folds = new StringBuilder("disease,mirna,fold\n");
        all.forEach(pair -> folds.append(
                "d" + (100 + pair.disease()) + ",m" + (100 + pair.mirna()) + "," + pair.mirna() % 2 + "\n"));
        Toys.write(folder.resolve("folds.tsv"), folds.toString());
        Plan plan = mda.plan(mda.read(Toys.write(
                folder.resolve("spy.yaml"),
                "datasets: blocks\npredictors: [spy, {type: spy, name: tuned, tune: {parameters: {dial: [1, 2]}}}]\nprotocols: "
                        + protocol)));

        assertThat(plan.tasks(plan.trials().get(0), false)).hasSizeGreaterThan(1);
        for (Task task : plan.tasks(plan.trials().get(0), false)) {
            seen.clear();
            plan.job().run(task, 1, outcome -> assertThat(outcome).isInstanceOf(FitOutcome.Finished.class));
            List<Pair> training = new ArrayList<>(all);
            training.removeAll(task.split().heldOut());
            assertThat(seen).containsExactlyInAnyOrderElementsOf(training).hasSizeLessThan(all.size());
        }
    }

    @Test
    void theAuditShowsTheInflationAndLeavesTheLeaderboardHonest() {
        Mda mda = mda();
        Path spec = Toys.write(folder.resolve("spy.yaml"), "datasets: blocks\npredictors: spy\nmetrics: auc");

        Results results =
                mda.run(mda.read(spec), RunOptions.into(folder.resolve("out")).auditing());

        double degree = results.mean("degree", "auc");
        assertThat(results.boards().get(0).audit().leaks())
                .containsExactly(
                        new Rows.Leak("blocks", "k-fold", "spy", "auc", 0.5, 1, 0.5),
                        new Rows.Leak("blocks", "k-fold", "degree", "auc", degree, degree, 0));
        assertThat(mda.run(spec, folder.resolve("out")).mean("spy", "auc")).isEqualTo(0.5);
    }
}
