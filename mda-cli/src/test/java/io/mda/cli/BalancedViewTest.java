package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Associations;
import io.mda.api.Candidates;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.eval.Mda;
import io.mda.eval.folder.Rows;
import io.mda.eval.plan.Plan;
import io.mda.eval.summary.Board;
import io.mda.spec.Spec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BalancedViewTest {
    private static final Mda MDA = Mda.builder().threads(1).build();
    private static final String PAIRS = "circRNA,disease\nc1,cough\nc1,itch\nc2,cough\nc2,rash\nc3,itch\nc3,rash\n";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Plan plan(String spec) throws IOException {
        write("pairs.csv", PAIRS);
        return MDA.plan(MDA.read(write("spec.yaml", spec)));
    }

    private List<Split> given(String files) throws IOException {
        return plan("{datasets: {type: files, associations: pairs.csv}, predictors: degree, protocols: {type: given-folds, file: "
                        + files + "}}")
                .trials()
                .get(0)
                .splits();
    }

    @ParameterizedTest
    @ValueSource(strings = {"k-fold", "new-disease", "new-mirna", "new-both", "leave-one-out, sample: 9"})
    void eachSplitDrawsItsOwnCandidatesAndTheSameOnesAgain(String protocol) throws IOException {
        String spec =
                "{datasets: {type: synthetic, diseases: 90, mirnas: 110, density: 0.08}, predictors: degree, protocols: {type: "
                        + protocol + ", negatives: 2}}";
        Plan plan = plan(spec);
        Associations known = plan.datasets().get(0).associations();
        for (Split split : plan.trials().get(0).splits()) {
            assertThat(split.candidates().sample())
                    .hasSize(2 * split.heldOut().size())
                    .noneMatch(pair -> known.contains(pair.disease(), pair.mirna())
                            || split.candidates().skippedDiseases().contains(pair.disease())
                            || split.candidates().skippedMirnas().contains(pair.mirna()));
        }
        assertThat(plan(spec).trials().get(0).splits())
                .isEqualTo(plan.trials().get(0).splits());
    }

    @Test
    void theUnsampledFiguresAreThoseOfThePlainProtocolAndExportedSplitsReadBack() throws IOException {
        Path spec = write("spec.yaml", """
                datasets: {type: synthetic, diseases: 90, mirnas: 110, density: 0.08}
                predictors: [rlsmda]
                protocols: [k-fold, {type: k-fold, name: balanced, negatives: 1}, {type: k-fold, name: all, negatives: 99999}, {type: new-both, negatives: 1}]
                metrics: [auc, average-precision, accuracy, {type: f1, threshold: 0.1}]
                """);
        List<Board> boards = MDA.run(spec, folder.resolve("run")).boards();
        BiFunction<Board, String, Double> mean =
                (board, metric) -> board.score("rlsmda", metric).orElseThrow().mean();
        for (String metric : List.of("auc", "average-precision")) {
            assertThat(mean.apply(boards.get(1), metric + "-all"))
                    .isEqualTo(mean.apply(boards.get(0), metric))
                    .isEqualTo(mean.apply(boards.get(2), metric));
        }
        assertThat(mean.apply(boards.get(1), "average-precision"))
                .isGreaterThan(mean.apply(boards.get(0), "average-precision"));
        assertThat(boards.get(0).score("rlsmda", "auc-all")).isEmpty();
        assertThat(boards.get(1).notes()).anyMatch(note -> note.contains("are therefore equal"));

        Spec again = MDA.read(
                spec,
                "protocols={type: given-folds, file: " + folder.resolve("run/splits/synthetic_new-both.tsv") + "}");
        assertThat(MDA.plan(again).trials().get(0).splits())
                .isEqualTo(boards.get(3).trial().splits());
    }

    @Test
    void newBothLeavesATestedDiseaseAndMirnaNoTrainingPair() throws IOException {
        Plan plan = plan(
                "{datasets: {type: synthetic, diseases: 90, mirnas: 110, density: 0.08}, predictors: degree, protocols: new-both}");
        assertThat(plan.trials().get(0).splits()).hasSize(5).allSatisfy(split -> {
            Associations training = plan.datasets().get(0).seenBy(split).associations();
            assertThat(split.heldOut())
                    .allMatch(pair ->
                            training.degree(Side.DISEASE, pair.disease()) + training.degree(Side.MIRNA, pair.mirna())
                                    == 0);
        });
        assertThat(MDA.run(folder.resolve("spec.yaml"), folder.resolve("run"))
                        .boards()
                        .get(0)
                        .score("degree", "auc")
                        .orElseThrow()
                        .mean())
                .isEqualTo(0.5);
    }

    @Test
    void aPapersFilesAreOneFoldEachWithItsZerosAsCandidates() throws IOException {
        write("a.csv", "circRNA,disease,label\nc1,rash,0\nc1,cough,1\nc2,itch,0\nc3,rash,1\n");
        write("b.csv", "cough,c3,0\nitch,c1,1\nrash,c2,1\n");
        assertThat(given("[a.csv, b.csv]"))
                .containsExactly(
                        new Split(
                                1,
                                1,
                                List.of(new Pair(0, 0), new Pair(2, 2)),
                                Candidates.ALL.sampling(List.of(new Pair(2, 0), new Pair(1, 1)))),
                        new Split(
                                1,
                                2,
                                List.of(new Pair(1, 0), new Pair(2, 1)),
                                Candidates.ALL.sampling(List.of(new Pair(0, 2)))));
        write("c.csv", "circRNA,disease,label\nc1,cough,1\nc1,itch,0\n");
        assertThatThrownBy(() -> given("c.csv")).hasMessageContainingAll("c.csv:3", "labelled 0, but is a known pair");
        write("d.csv", "circRNA,disease,part\nc1,cough,1\nc1,itch,1\nc2,rash,2\n");
        assertThatThrownBy(() -> given("d.csv")).hasMessageContainingAll("d.csv:1", "no column 'fold'");
    }

    @Test
    void againstGivesDifferencesFromThatPredictorAndMustNameOne() throws IOException {
        Path spec = write(
                "spec.yaml",
                "{datasets: {type: synthetic, diseases: 90, mirnas: 110, density: 0.08}, predictors: [rlsmda, wbsmda], protocols: k-fold, metrics: auc, against: rlsmda}");
        Board board = MDA.run(spec, folder.resolve("run")).boards().get(0);
        double difference = board.score("wbsmda", "auc").orElseThrow().mean()
                - board.score("rlsmda", "auc").orElseThrow().mean();
        assertThat(Cli.run("run", spec, "--out", folder.resolve("run")).out())
                .contains("minus rlsmda", String.format(Locale.ROOT, "%+.4f", difference));
        assertThat(Cli.run("check", spec, "--set", "against=rlsmd").err()).contains("Did you mean 'rlsmda'?");
        assertThat(Cli.run("check", spec, "--set", "metrics=aupr").err()).contains("Did you mean 'average-precision'?");
    }

    @Test
    void degreeLooksExcellentAmongSampledNegativesOfHmdd() throws IOException {
        Cli.assumeTheData();
        Board board = MDA.run(
                        write(
                                "spec.yaml",
                                "{datasets: hmdd-2.0, predictors: degree, protocols: {type: k-fold, negatives: 1}, metrics: [auc, average-precision, accuracy]}"),
                        folder.resolve("run"))
                .boards()
                .get(0);
        assertThat(board.scores().stream().mapToDouble(Rows.Summary::mean).toArray())
                .containsExactly(new double[] {0.92, 0.92, 0.84, 0.92, 0.19}, within(0.01));
    }
}
