package io.mda.biology.alignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackedAlignerTest {
    @ParameterizedTest
    @CsvSource({"1, -1, -1", "1, 0, 0", "2, -1, -2", "1, -3, -1", "5, -4, -5", "1.5, 0.5, -0.25"})
    void thePackedAlignerAgreesWithTheTextbookRecurrence(double match, double mismatch, double gap) {
        Random random = new Random(7);
        List<String> sequences = Stream.generate(() -> random.ints(1 + random.nextInt(130), 0, 1 + random.nextInt(5))
                        .mapToObj(letter -> "ACGUZ".substring(letter, letter + 1))
                        .collect(Collectors.joining()))
                .limit(40)
                .toList();
        Scoring scoring = new Scoring(match, mismatch, gap);
        Aligner packed = PackedAligner.of(sequences, scoring).orElseThrow();
        for (int query = 0; query < sequences.size(); query++) {
            double[] scores = packed.scores(query, query + 1);
            for (int other = 0; other <= query; other++) {
                assertThat(scores[other])
                        .isCloseTo(scoring.align(sequences.get(query), sequences.get(other)), within(1e-9));
            }
        }
    }
}
