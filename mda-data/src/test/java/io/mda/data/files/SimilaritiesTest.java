package io.mda.data.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimilaritiesTest extends Scratch {
    private static final String PAIRS = "mir-1,Acne / mir-2,Boils / mir-2,Colic Pain";

    private Dataset with(String pairs, Object similarity, String... options) {
        return MDA.dataset(
                spec(file("a.txt", pairs), options).with("disease-similarities", Map.of("semantic", similarity)));
    }

    private static Similarity semantic(Dataset dataset) {
        return MDA.training(dataset).similarity(Side.DISEASE, "semantic");
    }

    private static void assertExpected(Dataset dataset) {
        assertThat(semantic(dataset).values().toArray())
                .containsExactly(new double[] {1, .5, .25, .5, 1, 0, .25, 0, 1}, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",Acne,Boils,Colic Pain / Acne,1,.5,.25 / Boils,.5,1,0 / Colic Pain,.25,0,1",
                ";boils;ACNE;Colic Pain / Colic Pain;0;0,25;1 / Acne;0,5;1;0,25 / Boils;1;0,5;0",
                "Acne Boils Colic.Pain / Acne 1 .5 .25 / Boils .5 1 0 / \"Colic Pain\" .25 0 1",
                "Colic.Pain,Acne,Boils / 1,.25,0 / .25,1,.5 / 0,.5,1",
                ",Acne,Boils,Colic Pain / 0,1,.5,.25 / 1,.5,1,0 / 2,.25,0,1",
                ",0,1,2 / Boils,1,.5,0 / Acne,.5,1,.25 / Colic Pain,0,.25,1",
                "Title / Acne,0,.52,.25 / Boils,.48,0,0 / Colic Pain,.25,0,0",
                "Acne,Boils,.5 / Colic Pain,Acne,.25",
                "Details,,Values / similarity,a,b / .5,Acne,Boils / .25,Colic Pain,Acne",
                ",disease1,disease2,score / 0,Acne,Boils,.5 / 1,Boils,Acne,.5 / 2,Acne,Colic Pain,.25 / 3,Acne,Acne,1"
            })
    void aSimilarityIsAlignedByName(String lines) {
        assertExpected(with(PAIRS, file("s.txt", lines)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 .5 .25 / .5 1 0 / .25 0 1",
                "0,1,2 / 1,.5,.25 / .5,1,0 / .25,0,1",
                ",0,1,2 / 2,.25,0,1 / 0,1,.5,.25 / 1,.5,1,0",
                "V1 V2 V3 / 1 1 .5 .25 / 2 .5 1 0 / 3 .25 0 1",
                "1,2,.5 / 1,3,.25"
            })
    void aSimilarityWithNoNamesFollowsTheDatasetsOrder(String lines) {
        Path similarity = file("s.txt", lines);
        assertExpected(with("1,1 / 2,2 / 2,3", similarity, "first=mirna"));
        assertExpected(with(",Acne,Boils,Colic / mir-1,1,0,0 / mir-2,0,1,1", similarity));
        assertExpected(with(PAIRS, Map.of("path", similarity, "names", file("n.txt", "Acne / Boils / Colic Pain"))));
        assertThatThrownBy(() -> with(PAIRS, similarity)).hasMessageContaining("s.txt: its rows have no names");
    }

    @Test
    void whatAFileLacksIsUnknownAndWhatItAddsCanBeRanked() {
        Dataset dataset = with(PAIRS, file("s.txt", ",Acne,Zits,Boils / Acne,1,.9,.5 / Zits,.9,1,.1 / Boils,.5,.1,1"));
        Similarity similarity = semantic(dataset);
        assertThat(similarity.known(0, 1)).isTrue();
        assertThat(similarity.covers(2)).isFalse();
        assertThat(similarity.get(2, 2)).isEqualTo(1);
        assertThat(dataset.notes()).anyMatch(note -> note.contains("covers 2 of 3 diseases"));
        assertThat(dataset.vocabulary(Side.DISEASE)
                        .orElseThrow()
                        .find("zits")
                        .orElseThrow()
                        .similarities())
                .containsExactly(.9, .1, 0);
    }

    @Test
    void anEntityWithSeveralRowsTakesItsBestMatch() {
        Path file = file("s.txt", "mir-1-1,0,.8,.2 / mir-1-2,.8,0,.3 / mir-2,.2,.3,0");
        Dataset dataset = MDA.dataset(spec(file("a.txt", PAIRS))
                .with("merge-copies", true)
                .with("mirna-similarities", Map.of("functional", Map.of("path", file, "from-associations", true))));
        Offer.Fixed offer = (Offer.Fixed) dataset.offers(Side.MIRNA).get("functional");
        assertThat(offer.fromAssociations()).isTrue();
        assertThat(offer.matrix().get().values().toArray()).containsExactly(1, .3, .3, 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "1,.5,.2 / .5,1,NaN / .2,0,1> s.txt:2: column 3 holds 'NaN'",
                "NaN,.5,.2 / .5,1,0 / .2,0,1> s.txt:1: column 1 holds 'NaN'",
                "1,.5,.2 / .5,1,-.1 / .2,-.1,1> s.txt:2: column 3 holds '-.1'",
                "1,.5,.2 / .5,1 / .2,0,1> s.txt:2: the row has 2 cells",
                "1,.5,.2 / .5,1,0> must be square",
                "1,.5 / .5,1 / .2,.1> s.txt:3: a similarity must be square",
                "1,.5 / .5,1> has 2 unnamed rows",
                "1,.5,.2 / 0,1,.4 / 0,0,1> far from symmetric",
                "0,2.5,1.5 / 2.5,0,3.5 / 1.5,3.5,0> distances",
                ",Gout,Flu / Gout,1,.5 / Flu,.5,1> none of its names",
                ",Acne,Flu / Acne,1,.5 / Boils,.5,1> no column is named 'Boils'",
                "Acne,Boils,.5 / Acne,Boils,.6> s.txt:2: this pair already has another value"
            })
    void aFaultySimilarityIsRefusedOnLoading(String lines, String message) {
        assertThatThrownBy(() -> with(",Acne,Boils,Colic / mir-1,1,0,0 / mir-2,0,1,1", file("s.txt", lines)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aPluginMayStandInForAFile() {
        assertThat(with(PAIRS, Map.of("type", "gip")).offers(Side.DISEASE).get("semantic"))
                .isEqualTo(Offer.of(SimilaritySpec.of("gip")));
    }
}
