package io.mda.data.published;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Entity;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The counts and sentences are made up. */
class MisfilingTest {
    private static List<String> rows(Map<String, Integer> counts) {
        return counts.entrySet().stream()
                .flatMap(count -> Collections.nCopies(count.getValue(), "hsa-mir-" + count.getKey()).stream())
                .toList();
    }

    @Test
    void onlyANameThatStartsWith3AndLacksManyRowsHasLostThem() {
        Misfiling misfiling = new Misfiling(
                rows(Map.of("320a", 20, "326", 20, "327", 2, "378d", 20, "21", 20, "20a", 20)),
                rows(Map.of("320a", 1, "326", 20, "20a", 81)));
        assertThat(Stream.of("320a", "326", "327", "378d", "21", "20a")
                        .map(name -> misfiling.marked(Entity.named("hsa-mir-" + name)))
                        .map(mirna -> "" + mirna.attribute(Entity.MISFILED_FROM)
                                + mirna.attribute(Entity.REPORTS_LOST_BY) + mirna.attribute(Entity.HOLDS_REPORTS_OF)))
                .containsExactly(
                        "[2019][HMDD v4.0][]", "[][][]", "[][][]", "[][][]", "[][][]", "[2019][][hsa-mir-320a]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hsa-mir-20a | miR-320a is low in plasma.            | hsa-mir-320a
            hsa-mir-28  | MicroRNA-328-3p and miR-21 are high.  | hsa-mir-328
            hsa-mir-20a | miR-20a-5p and miR-320a are high.     | hsa-mir-20a
            hsa-mir-20a | miR-320b is low.                      | hsa-mir-20a
            hsa-mir-28  | miR-3281 is low.                      | hsa-mir-28
            hsa-mir-28  | A panel of nine miRNAs.               | hsa-mir-28
            """)
    void aRowGoesToTheMirnaThatItsDescriptionNames(String filed, String description, String meant) {
        assertThat(Misfiling.refiled(filed, description)).isEqualTo(meant);
    }
}
