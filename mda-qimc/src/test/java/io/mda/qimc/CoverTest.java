package io.mda.qimc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CoverTest {
    @Test
    void aCoverHoldsEveryEntryAndIsAsShortAsAnyOther() {
        SplittableRandom random = new SplittableRandom(6);
        for (int trial = 0; trial < 500; trial++) {
            int columns = 1 + random.nextInt(8);
            int longest = random.nextInt(5);
            int[][] entries = new int[random.nextInt(12)][];
            Arrays.setAll(
                    entries, row -> random.ints(random.nextInt(5), 0, columns).toArray());

            Cover cover = Cover.of(entries, columns, longest);

            int chosen =
                    Arrays.stream(cover.columns()).map(column -> 1 << column).sum();
            assertThat(cover.rows()).containsExactly(rowsNeeded(entries, chosen, longest));
            int shortest = IntStream.range(0, 1 << columns)
                    .map(set -> Integer.bitCount(set) + rowsNeeded(entries, set, longest).length)
                    .min()
                    .orElseThrow();
            assertThat(cover.size()).isEqualTo(shortest);
        }
    }

    private static int[] rowsNeeded(int[][] entries, int columnSet, int longest) {
        return IntStream.range(0, entries.length)
                .filter(row -> entries[row].length > longest
                        || Arrays.stream(entries[row]).anyMatch(column -> (columnSet & 1 << column) == 0))
                .toArray();
    }
}
