package io.mda.data.published;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.NoParameters;
import io.mda.api.Split;
import io.mda.api.SplitBy;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The counts are those of the benchmark's own file, read with Python. */
class TimelyMdaTest {
    @Test
    void itHasItsAuthorsPairsAndSplitAlsoFromTheCache() {
        RealData.assumeCached();
        for (int load = 0; load < 2; load++) {
            Dataset timely = new TimelyMda().load(new NoParameters(), 1);
            Associations all = timely.associations();
            Split split = timely.publishedSplit().orElseThrow();
            assertThat(List.of(all.diseases(), all.mirnas(), all.pairs().size()))
                    .containsExactly(5032, 1917, 41_090 + 10_224 + 18_288);
            assertThat(split.heldOut()).hasSize(18_288);
            assertThat(split.candidates().sample()).hasSize(18_280);
            assertThat(SplitBy.of(split, all)).isEqualTo(SplitBy.DATES);
            assertThat(timely.seenBy(split).publishedSplit()).isEmpty();
        }
    }
}
