package io.mda.stack.tokens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import io.mda.eval.Mda;
import java.util.List;
import org.junit.jupiter.api.Test;

class TokensTest {
    private static Similarity of(Entities entities, SimilaritySpec spec) {
        Dataset data = Dataset.of(Associations.of(entities, entities, List.of()));
        return Mda.create().training(data).similarity(Side.MIRNA, spec);
    }

    @Test
    void kMerCountsSharedWordsInEitherAlphabet() {
        Entities mirnas = Entities.of(
                "miRNA",
                List.of(
                        Entity.named("a").with(Entity.SEQUENCE, List.of("ACGUA")),
                        Entity.named("b").with(Entity.SEQUENCE, List.of("cgtac", "GGG")),
                        Entity.named("c")));
        Similarity similarity = of(mirnas, SimilaritySpec.of("k-mer").with("k", 3));
        // {ACG, CGU, GUA} and {CGU, GUA, UAC, GGG}
        assertThat(similarity.get(0, 1)).isCloseTo(2 / Math.sqrt(12), within(1e-12));
        assertThat(similarity.covers(2)).isFalse();
    }

    @Test
    void namePartsWeighsRareStemsMost() {
        Entities names =
                Entities.named("disease", List.of("Colon Neoplasms", "Neoplasms, COLONIC", "Lung Neoplasms", "Stroke"));
        Similarity similarity = of(names, SimilaritySpec.of("name-parts"));
        double common = Math.log(4 / 3.0);
        int colon = names.index("Colon Neoplasms");
        assertThat(similarity.get(colon, names.index("Neoplasms, COLONIC"))).isCloseTo(1, within(1e-12));
        assertThat(similarity.get(colon, names.index("Lung Neoplasms")))
                .isCloseTo(
                        common * common / Math.hypot(common, Math.log(2)) / Math.hypot(common, Math.log(4)),
                        within(1e-12));
        assertThat(similarity.get(colon, names.index("Stroke"))).isZero();
    }

    @Test
    void namePartsRelatesANumberButNotALetter() {
        Entities names = Entities.named("miRNA", List.of("hsa-mir-200a", "hsa-mir-200b", "hsa-mir-34a"));
        Similarity similarity = of(names, SimilaritySpec.of("name-parts"));
        assertThat(similarity.get(0, 1)).isCloseTo(1, within(1e-12));
        assertThat(similarity.get(0, 2)).isZero();
    }
}
