package io.mda.eval.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Pair;
import io.mda.api.Split;
import io.mda.eval.Mda;
import io.mda.eval.Toys;
import io.mda.eval.plan.Trial;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProtocolsTest {
    private static final Mda MDA = Toys.builder(Toys.dataset("small", Dataset.of(Toys.associations("110", "011"))))
            .build();
    private static final List<Pair> BLOCKS =
            MDA.dataset("blocks").associations().pairs();

    @TempDir
    Path folder;

    private Trial trial(String dataset, String protocol) {
        Path spec = Toys.write(
                folder.resolve("a.yaml"), "datasets: " + dataset + "\npredictors: degree\nprotocols: " + protocol);
        return MDA.plan(MDA.read(spec)).trials().get(0);
    }

    private Trial given(String table) {
        Toys.write(folder.resolve("folds.csv"), table.replace('/', '\n'));
        return trial("small", "{type: given-folds, file: folds.csv}");
    }

    @Test
    void eachRepeatOfKFoldHoldsOutEveryPairOnceInNearEqualParts() {
        for (int folds = 2; folds <= 13; folds++) {
            List<Split> splits = trial("blocks", "{type: k-fold, repeats: 2, folds: " + folds + "}")
                    .splits();
            int least = BLOCKS.size() / folds;

            assertThat(splits.subList(0, folds))
                    .flatExtracting(Split::heldOut)
                    .containsExactlyInAnyOrderElementsOf(BLOCKS);
            assertThat(splits).allSatisfy(split -> assertThat(split.heldOut()).hasSizeBetween(least, least + 1));
            assertThat(splits.get(folds).heldOut()).isNotEqualTo(splits.get(0).heldOut());
        }
    }

    @Test
    void aLargerSampleOfLeaveOneOutHoldsTheSmaller() {
        List<Pair> few = trial("blocks", "{type: leave-one-out, sample: 5}").splits().stream()
                .map(split -> split.heldOut().get(0))
                .toList();

        assertThat(few).hasSize(5).isNotEqualTo(BLOCKS.subList(0, 5));
        assertThat(trial("blocks", "{type: leave-one-out, sample: 9}").splits())
                .flatExtracting(Split::heldOut)
                .containsAll(few);
        assertThat(trial("blocks", "leave-one-out").splits())
                .flatExtracting(Split::heldOut)
                .isEqualTo(BLOCKS);
    }

    @Test
    void newDiseaseHoldsOutWholeRowsAndRanksWithinThem() {
        assertThat(trial("blocks", "new-disease").splits())
                .hasSize(5)
                .allSatisfy(split -> assertThat(split.heldOut())
                        .isEqualTo(BLOCKS.stream()
                                .filter(pair ->
                                        !split.candidates().skippedDiseases().contains(pair.disease()))
                                .toList()));
    }

    @Test
    void givenFoldsAreReadByNameWhateverTheLayout() {
        List<Split> expected = List.of(
                new Split(1, 0, List.of(new Pair(0, 0), new Pair(1, 2))),
                new Split(1, 1, List.of(new Pair(0, 1), new Pair(1, 1))));

        assertThat(given("disease,mirna,fold/d100,m100,0/d100,m101,1/d101,m101,1/d101,m102,0")
                        .splits())
                .isEqualTo(expected);
        assertThat(given(
                                "\uFEFFMy folds/;Fold;miRNA;Disease/7;1,0;M101; d101 //8;0;m102;d101/9;1;m101;d100/10;0;m100;D100")
                        .splits())
                .isEqualTo(expected);
    }

    @Test
    void anUnknownEncodingIsNamedWithTheSpecsLine() {
        Toys.write(folder.resolve("folds.csv"), "disease,mirna,fold\nd100,m100,1");

        assertThatThrownBy(() -> trial("small", "{type: given-folds, file: folds.csv, encoding: no such}"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("a.yaml:3: ", "Unknown encoding 'no such'");
    }

    @Test
    void aFoldMayBeWrittenWithAWord() {
        assertThat(given("disease,mirna,Fold_ID/d100,m100,fold1/d100,m101,Fold 2")
                        .splits())
                .extracting(Split::fold)
                .containsExactly(1, 2);
    }

    @Test
    void unlistedPairsAndEmptyFoldsAreNoted() {
        assertThat(given("disease,mirna,fold/d100,m100,1/d100,m101,3").notes())
                .containsExactly(
                        "Known pairs in no fold, and so always trained on: 2.",
                        "The file lists no pair for fold 2, so that fold is not evaluated.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            disease,mirna,group/d100,m100,1/d100,m101,2   | folds.csv:1: the header has no column 'fold'
            disease,mirna,fold                            | a header, but no rows
            disease,mirna,fold/d100,m10,1                 | folds.csv:2: the dataset has no miRNA 'm10'. Did you mean 'm100'?
            disease,mirna,fold/d100,m102,1                | folds.csv:2: 'd100' with 'm102' is not a known pair
            disease,mirna,fold/d100,m100,one              | folds.csv:2: the fold must be a whole number, not 'one'
            disease,mirna,fold/d100,m100,1/d100,m100,2    | folds.csv:3: 'd100' with 'm100' is in both fold 1 and fold 2
            disease,mirna,fold,role/d100,m100,1,learn     | folds.csv:2: the role 'learn'
            disease,mirna,set/d100,m100,test/d100,m101,fit | folds.csv:3: column 3 ('set') marks rows as 'fit'
            disease,mirna,fold,set/d100,m100,1,train      | fold 1 holds out no pair
            disease,mirna,train_mask,test_mask/d100,m100,0,1/d100,m101,1,1 | mark this row for both training and the test
            pair/1/2                                      | this file has one column
            disease,mirna,fold,set/d100,m100,1,validation/d100,m101,1,test | column 4 ('set') marks rows as 'validation'
            disease,mirna,fold,role/d100,,1,skip          | folds.csv:2: fold 1 holds out no pair
            """)
    void aFaultInGivenFoldsIsNamedWithItsLine(String table, String message) {
        assertThatThrownBy(() -> given(table))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
