package io.mda.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.InputException;
import io.mda.spec.Contestant;
import io.mda.spec.Spec;
import io.mda.spec.SpecItem;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpecReaderTest {
    private static final Mda MDA = Toys.builder().build();
    private static final String LEAST = "datasets: [blocks]\npredictors: [vote]\n";

    @TempDir
    Path folder;

    private Spec read(String text, String... overrides) {
        return MDA.read(Toys.write(folder.resolve("study.yaml"), text), overrides);
    }

    private static Map<String, Object> first(Spec spec) {
        return spec.predictors().get(0).contestant().spec().parameters();
    }

    @Test
    void onlyDatasetsAndPredictorsAreRequired() {
        Spec spec = read(LEAST);

        assertThat(spec.name()).isEqualTo("study");
        assertThat(spec.seed()).isEqualTo(1);
        assertThat(spec.protocols().get(0).plugin().plain()).isEqualTo(Map.of("folds", 5, "repeats", 1));
        assertThat(spec.metrics())
                .extracting(SpecItem::name)
                .containsExactly("auc", "warm-auc", "average-precision", "disease-auc", "degree-matched-auc");
        assertThat(spec.predictors())
                .extracting(entrant -> entrant.contestant().name())
                .containsExactly("vote", "degree");
    }

    /** The third line of each spec holds the fault; a slash stands for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            protocol: [k-fold]                             | has no key 'protocol'. Did you mean 'protocols'?
            datasets: [blocks]                             | the key 'datasets' is repeated
            protocols: [{type: k-fold, fold: 3}]           | k-fold has no parameter 'fold'. Did you mean 'folds'?
            protocols: [{type: k-fold, folds: 2, folds: 3}] | the key 'folds' is repeated
            protocols: [kfold]                             | there is no protocol 'kfold'. Did you mean 'k-fold'?
            protocols: [auc]                               | 'auc' is a metric, not a protocol
            protocols: [{type: k-fold, folds: 5.7}]        | 'folds' must be a whole number, at least 2, not '5.7'
            protocols: [{type: k-fold, folds: 1}]          | at least 2, not '1'
            protocols: [{type: k-fold, folds: 1e99999999}] | must be a whole number
            protocols: [{type: k-fold, folds: }]           | but has no value
            protocols: [{folds: 3}]                        | needs a 'type'
            protocols: [k-fold, k-fold]                    | two protocols are called 'k-fold'
            protocols: []                                  | a list of one or more
            protocols: [given-folds]                       | given-folds needs 'file'
            protocols: [{type: given-folds, file: no.tsv}] | 'file' names no file
            protocols: [{type: k-fold, folds: 200}]        | 200 folds need at least 200 pairs
            seed: one                                      | 'seed' must be a whole number
            name: ../up                                    | cannot name a folder
            metrics: ]                                     | not valid YAML
            metrics: &a [*a]                               | no alias may hold itself
            similarities: {a: {type: sum, of: [b]}, b: a}  | cycle: a -> b -> a
            similarities: {a: {type: sum, of: [overlop]}}  | Did you mean 'overlap'?
            similarities: {overlap: cluster}               | already a similarity's id
            similarities: {cluster: overlap}               | already offers a similarity called 'cluster'
            """)
    void aFaultIsNamedWithItsFileAndLine(String line, String message) {
        assertThatThrownBy(() -> MDA.plan(read(LEAST + line)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("study.yaml:3: ")
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            rank: 5.7                                        | 'rank' cannot be '5.7': must be a whole number
            sign: .nan                                       | 'sign' must be a number
            sign: 0                                          | vote: sign must not be zero.
            mode: plan                                       | Did you mean 'plain'?
            disease-similarity: clustre                      | Did you mean 'cluster'?
            disease-similarity: semantic                     | offers no 'semantic' similarity for its disease side. It offers: cluster
            disease-similarity: sum                          | sum needs 'of'
            disease-similarity: {type: overlap, power: 0}    | above 0, not '0'
            name: degree                                     | belongs to the baseline
            sweep: {sgn: [1]}                                | Did you mean 'sign'?
            sweep: {sign: [1, 2]}                            | not '2'
            sweep: {sign: [1, 1]}                            | different values
            sweep: {disease-similarity.of.3.power: [1]}      | positions run from 0 to 0
            tune: {folds: 3}                                 | needs 'parameters'
            tune: {parameter: {sign: [1]}}                   | Did you mean 'parameters'?
            tune: {trials: 3, parameters: {sign: [1]}}       | 'trials' is for 'method: random'
            tune: {metric: acu, parameters: {sign: [1]}}     | Did you mean 'auc'?
            tune: {method: random, trials: 1, parameters: {rank: [1, 2, 3, 4, 5, 6, 0]}} | cannot be '0'
            """)
    void aPredictorsFaultIsNamedBeforeAnyWork(String keys, String message) {
        assertThatThrownBy(() -> MDA.plan(read("datasets: [blocks]\npredictors:\n  - {type: vote, " + keys + "}")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("study.yaml:3: ")
                .hasMessageContaining(message);
    }

    @Test
    void aMissingOrEmptySpecSaysSo() {
        assertThatThrownBy(() -> MDA.read(folder.resolve("absent.yaml")))
                .hasMessageContaining("absent.yaml: no such file");
        assertThatThrownBy(() -> read("# nothing\n")).hasMessageContaining("study.yaml:1: the spec is empty");
        assertThatThrownBy(() -> read("datasets: [blocks]"))
                .hasMessageContaining("study.yaml:1: the spec needs 'predictors'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndWindowsLineEndsChangeNothing(String encoding) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.yaml"),
                ("\uFEFFname: Ménière\n" + LEAST).replace("\n", "\r\n"),
                Charset.forName(encoding));

        assertThat(MDA.read(file).name()).isEqualTo("Ménière");
    }

    @Test
    void noBreakSpacesFromAWebPageAreSpaces() {
        String typed = "datasets: blocks\npredictors:\n  - type: vote\n    sign: -1\n";

        assertThat(first(read(typed.replace(' ', '\u00a0'))))
                .isEqualTo(first(read(typed)))
                .containsEntry("sign", -1.0);
    }

    @Test
    void aHugeFileIsRefusedAsASpec() {
        assertThatThrownBy(() -> read(LEAST + "#\n".repeat(1 << 19))).hasMessageContaining("past the limit of 1 MiB");
    }

    @Test
    void textThatIsNotUnicodeIsRefusedAndNotGarbled() throws IOException {
        Path file =
                Files.writeString(folder.resolve("a.yaml"), "name: Ménière\n" + LEAST, Charset.forName("windows-1252"));

        assertThatThrownBy(() -> MDA.read(file)).hasMessageContaining("a.yaml").hasMessageContaining("not UTF-8");
    }

    @Test
    void overridesReachBareIdsDefaultListsAndNestedDefaults() {
        Spec spec = read(
                LEAST,
                "protocols.0.repeats=3",
                "predictors.0.disease-similarity.of.0.power=2",
                "seed=7",
                "metrics=[auc]");

        assertThat(spec.protocols().get(0).plugin().plain()).containsEntry("repeats", 3);
        assertThat(first(spec))
                .containsEntry(
                        "disease-similarity",
                        Map.of("type", "sum", "of", List.of(Map.of("type", "overlap", "power", 2.0))));
        assertThat(spec.seed()).isEqualTo(7);
        assertThat(spec.metrics()).hasSize(1);
    }

    @Test
    void anOverrideIsCheckedAsTheSpecIs() {
        assertThatThrownBy(() -> read(LEAST, "protocols.0.repeat=3"))
                .hasMessage("--set protocols.0.repeat=3: k-fold has no parameter 'repeat'. Did you mean 'repeats'?");
        assertThatThrownBy(() -> read(LEAST, "seed")).hasMessageContaining("write KEY=VALUE");
    }

    @Test
    void aSweepNamesEachPointAndReachesIntoANamedSimilarity() {
        Spec spec = read("""
                datasets: blocks
                similarities: {mine: {type: overlap, power: 3}}
                predictors:
                  - {type: vote, name: study, disease-similarity: mine, sweep: {sign: [1, -1], disease-similarity.power: [2]}}
                """);

        assertThat(spec.predictors())
                .extracting(entrant -> entrant.contestant().name())
                .containsExactly(
                        "study[sign=1,disease-similarity.power=2]",
                        "study[sign=-1,disease-similarity.power=2]",
                        "degree");
        assertThat(first(spec))
                .containsEntry("disease-similarity", Map.of("type", "overlap", "name", "mine", "power", 2.0));
    }

    @Test
    void aRandomSearchDrawsDifferentPointsFromTheSeed() {
        String text =
                "datasets: blocks\npredictors: {type: vote, tune: {method: random, trials: 5, parameters: {rank: [1, 2, 3, 4], sign: [1, -1, 0.5]}}}";
        List<Contestant.TuningPoint> points =
                read(text).predictors().get(0).contestant().tuning().points();

        assertThat(points).hasSize(5).doesNotHaveDuplicates();
        assertThat(read(text).predictors().get(0).contestant().tuning().points())
                .isEqualTo(points);
        assertThat(read(text, "seed=2")
                        .predictors()
                        .get(0)
                        .contestant()
                        .tuning()
                        .points())
                .isNotEqualTo(points);
    }

    @Test
    void anchorsAndMergeKeysWork() {
        Spec spec = read(
                "datasets: blocks\npredictors:\n  - &base {type: vote, sign: -1, rank: 3}\n  - {<<: *base, name: other, rank: 4}");

        assertThat(spec.predictors().get(1).contestant().spec().parameters())
                .containsEntry("sign", -1.0)
                .containsEntry("rank", "4");
    }

    @Test
    void pathsAreRelativeToTheSpec() {
        Path beside = Toys.write(folder.resolve("beside.txt"), "");

        assertThat(first(read("datasets: blocks\npredictors: {type: vote, file: beside.txt}")))
                .containsEntry("file", beside.toString());
    }
}
