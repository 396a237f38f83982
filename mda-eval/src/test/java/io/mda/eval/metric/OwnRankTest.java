package io.mda.eval.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.NoParameters;
import io.mda.api.Pair;
import io.mda.api.RankedPair;
import io.mda.api.Standing;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnRankTest {
    private static RankedPair ranked(int above, int tied, int below) {
        Standing standing = new Standing(above, tied, below);
        return new RankedPair(new Pair(0, above), 0, 1, 1, standing, standing, standing, standing, standing);
    }

    @Test
    void tiesGiveTheMeanOverTheirRanks() {
        // First; second, third or fourth; tenth; and one with no candidate.
        List<RankedPair> heldOut = List.of(ranked(0, 0, 9), ranked(1, 2, 6), ranked(9, 0, 0), ranked(0, 0, 0));

        assertThat(Terms.mean(new OwnRank.Reciprocal().terms(heldOut, new NoParameters()))
                        .orElseThrow())
                .isCloseTo((1 + (1 / 2.0 + 1 / 3.0 + 1 / 4.0) / 3 + 0.1) / 3, within(1e-12));
        assertThat(Terms.mean(new OwnRank.HitRate().terms(heldOut, new TopK.Cutoff(3)))
                        .orElseThrow())
                .isCloseTo((1 + 2 / 3.0) / 3, within(1e-12));
    }
}
