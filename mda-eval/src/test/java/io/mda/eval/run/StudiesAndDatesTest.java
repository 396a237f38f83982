package io.mda.eval.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Associations;
import io.mda.api.Claim;
import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Plugin;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Withheld;
import io.mda.eval.Mda;
import io.mda.eval.Toys;
import io.mda.eval.summary.Board;
import io.mda.eval.summary.Finding;
import io.mda.eval.summary.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StudiesAndDatesTest {
    @TempDir
    Path folder;

    /** Each study reports a pair of twin miRNAs for one disease, so a held-out pair is given away by its sibling. */
    private static Dataset siblings(double firstYear) {
        SplittableRandom random = new SplittableRandom(1);
        List<Report> reports = new ArrayList<>();
        for (int study = 0; study < 300; study++) {
            int disease = random.nextInt(40);
            int family = random.nextInt(30);
            for (int member = 0; member < 2; member++) {
                reports.add(new Report(
                        new Pair(disease, 2 * family + member),
                        "s" + study,
                        Period.at(firstYear + study / 30.0),
                        Claim.NONE));
            }
        }
        return Dataset.of(Associations.of(
                        Toys.entities("disease", 40),
                        Toys.entities("miRNA", 60),
                        reports.stream().map(Report::pair).toList()))
                .reportedBy(reports);
    }

    private Results run(Dataset data, String spec, Plugin<?>... more) {
        Mda.Builder builder = Toys.builder(more)
                .plugin(Toys.dataset("siblings", data))
                .plugin(Toys.predictor("sibling", training -> {
                    Associations known = training.associations();
                    return Matrix.of(
                            known.diseases(),
                            known.mirnas(),
                            (d, m) -> known.contains(d, Math.min(known.mirnas() - 1, m ^ 1)) ? 1 : 0);
                }));
        return builder.build()
                .run(Toys.write(folder.resolve("study.yaml"), "metrics: auc\n" + spec), folder.resolve("out"));
    }

    private Results run(String spec) {
        return run(siblings(2005), spec);
    }

    @Test
    void byStudyRunsBesideKFoldWhereThereAreStudiesAndTakesAwayTheSiblings() {
        Results results = run("datasets: [blocks, siblings]\npredictors: sibling");

        assertThat(results.boards())
                .extracting(Board::dataset, Board::protocol)
                .containsExactly(tuple("blocks", "k-fold"), tuple("siblings", "k-fold"), tuple("siblings", "by-study"));
        assertThat(results.boards().get(1).score("sibling", "auc").orElseThrow().mean())
                .isCloseTo(0.9, within(0.03));
        assertThat(results.boards().get(2).score("sibling", "auc").orElseThrow().mean())
                .isEqualTo(0.5);
        assertThat(run("datasets: siblings\npredictors: sibling\nprotocols: k-fold")
                        .boards())
                .hasSize(1);
    }

    @Test
    void theVerdictTellsAGainThatIsLostFromOneThatIsUnproven() {
        Verdict.Gain clear = gain(0.02, 0.01, 0.03, Finding.BETTER);
        Verdict verdict = new Verdict();
        verdict.add("a", "auc", clear, Optional.of(gain(0.01, -0.01, 0.03, Finding.UNCLEAR)));
        verdict.add("b", "auc", clear, Optional.of(clear));
        verdict.add("c", "auc", clear, Optional.of(gain(-0.02, -0.03, -0.01, Finding.WORSE)));

        assertThat(verdict.sentences())
                .containsExactly(
                        "Beats degree: a, b, c (auc).",
                        "With whole studies held out, these gains are unproven (difference, and its 95% interval before adjustment): a (auc +0.0100 [-0.0100 to +0.0300]).",
                        "Does not survive holding out whole studies: c (auc -0.0200 [-0.0300 to -0.0100]).");
    }

    private static Verdict.Gain gain(double difference, double low, double high, Finding finding) {
        return new Verdict.Gain(difference, OptionalDouble.of(low), OptionalDouble.of(high), finding);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{type: by-study, repeats: 2}", "{type: by-date, before: 2007.5, until: 2012}"})
    void aRunOnItsExportedSplitsFindsEveryFitStored(String protocol) throws IOException {
        String rest = "datasets: siblings\npredictors: vote\nprotocols: ";
        Results first = run(rest + protocol);
        Files.copy(
                folder.resolve("out/splits/siblings_" + first.boards().get(0).protocol() + ".tsv"),
                folder.resolve("splits.tsv"));
        Results again = run(rest + "{type: given-folds, file: splits.tsv}");

        assertThat(again.boards().get(0).trial().splits())
                .isEqualTo(first.boards().get(0).trial().splits());
        assertThat(again.computed()).isZero();
    }

    @Test
    void reportsAndTheCutOffEnterAFitsHash() {
        String spec = "datasets: siblings\npredictors: degree\nprotocols: ";
        run(spec + "[k-fold, {type: by-date, before: 2010.01}]");

        assertThat(run(siblings(2005.001), spec + "k-fold").computed()).isEqualTo(5);
        // No report lies between the two cut-offs.
        assertThat(run(spec + "{type: by-date, before: 2010.02}").computed()).isEqualTo(1);
    }

    @Test
    void underACutOffAFixedMatrixKeepsItsEntitiesValues() {
        List<Report> reports = List.of(
                new Report(new Pair(1, 0), "a", Period.at(2000), Claim.NONE),
                new Report(new Pair(2, 1), "a", Period.at(2000), Claim.NONE),
                new Report(new Pair(0, 0), "b", Period.at(2010), Claim.NONE),
                new Report(new Pair(1, 1), "b", Period.at(2010), Claim.NONE));
        Dataset data = Dataset.of(Toys.associations("10", "11", "01"))
                .reportedBy(reports)
                .offering(Side.DISEASE, "sums", Offer.of(Similarity.of(Matrix.of(3, 3, (i, j) -> i + j))));
        List<Matrix> seen = new ArrayList<>();
        Plugin<?> spy = Toys.predictor("spy", training -> {
            seen.add(training.similarity(Side.DISEASE, "sums").values());
            return Matrix.ofRows(new double[] {0, 2}, new double[] {1, 0});
        });

        assertThat(run(data, "datasets: siblings\npredictors: spy\nprotocols: {type: by-date, before: 2005}", spy)
                        .mean("spy", "auc"))
                .isEqualTo(1);
        assertThat(seen).containsExactly(Matrix.ofRows(new double[] {2, 3}, new double[] {3, 4}));
    }

    @Test
    void tuningUnderByStudyDoesNotLearnFromSiblings() {
        List<Integer> halves = Collections.synchronizedList(new ArrayList<>());
        Plugin<?> counter = Toys.similarity("halves", (training, side) -> {
            Associations known = training.associations();
            halves.add((int) known.pairs().stream()
                    .filter(pair -> !known.contains(pair.disease(), pair.mirna() ^ 1))
                    .count());
            return Similarity.of(Matrix.identity(known.diseases()));
        });
        String spec =
                "datasets: siblings\npredictors: {type: vote, disease-similarity: halves, tune: {parameters: {sign: [1, -1]}}}\nprotocols: ";

        run(siblings(2005), spec + "by-study", counter);
        assertThat(halves).hasSize(5 * 4).containsOnly(0);
        run(siblings(2005), spec + "k-fold", counter);
        assertThat(halves.get(halves.size() - 1)).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{type: by-date, before: 2012}", "{type: later-release, source: later}"})
    void tuningUnderAProtocolOfTimeGoesBackInTime(String protocol) {
        List<Double> latest = Collections.synchronizedList(new ArrayList<>());
        Plugin<?> clock = Toys.similarity("clock", (training, side) -> {
            latest.add(training.reports().stream()
                    .mapToDouble(report -> report.period().year())
                    .max()
                    .orElseThrow());
            return Similarity.of(Matrix.identity(training.entities(side).size()));
        });
        Dataset later = siblings(2005);
        Associations early = later.associations().without(List.of(), new Withheld(List.of(), 2012));
        Dataset earlier = Dataset.of(
                        Associations.of(early.entities(Side.DISEASE), early.entities(Side.MIRNA), early.pairs()))
                .reportedBy(early.reports());

        run(
                protocol.contains("by-date") ? later : earlier,
                "datasets: siblings\npredictors: {type: vote, disease-similarity: clock, tune: {parameters: {sign: [1, -1]}}}\nprotocols: "
                        + protocol,
                clock,
                Toys.dataset("later", later));

        // Each of the three inner splits leaves a quarter of some seven years behind, and then comes the fit itself.
        List<Double> fits = latest.subList(latest.size() - 4, latest.size());
        assertThat(fits.get(3)).isBetween(2011.9, 2012.0);
        assertThat(fits.get(0)).isLessThan(2011);
        assertThat(fits.subList(0, 3)).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            blocks   | by-study                      | 'study-column'
            blocks   | {type: by-date, before: 2016} | 'date-column'
            siblings | {type: by-date, before: 1999} | The reports run from 2005 to 2014.97
            siblings | {type: by-study, folds: 400}  | Use fewer folds
            """)
    void dataThatCannotBeSplitSaysWhatItNeeds(String dataset, String protocol, String advice) {
        assertThatThrownBy(() -> run("datasets: " + dataset + "\npredictors: degree\nprotocols: " + protocol))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("study.yaml:4", advice);
    }

    @Test
    void aCutOffInsideASpanIsRefused() {
        Dataset data = siblings(2005);
        List<Report> reports = new ArrayList<>(data.associations().reports());
        reports.add(new Report(reports.get(0).pair(), "", new Period(2009, 2013), Claim.NONE));

        assertThatThrownBy(
                        () -> run(
                                data.reportedBy(reports),
                                "datasets: siblings\npredictors: degree\nprotocols: {type: by-date, before: 2009, until: 2011}"))
                .hasMessageContaining("dated only to the span from 2009 to 2013, so 2011 cannot be the cut-off");
    }
}
