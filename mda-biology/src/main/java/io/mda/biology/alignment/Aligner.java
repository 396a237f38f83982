package io.mda.biology.alignment;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Scores one sequence of a list against those before it. Sequences are non-empty, in the letters A to Z. */
public interface Aligner {
    /** Returns the global alignment scores of the sequence {@code query} with the first {@code count} sequences. */
    double[] scores(int query, int count);

    /** Returns the fastest aligner that is exact for the scoring. */
    static Aligner of(List<String> sequences, Scoring scoring) {
        Optional<Aligner> packed = PackedAligner.of(sequences, scoring);
        return packed.orElse((query, count) -> IntStream.range(0, count)
                .mapToDouble(other -> scoring.align(sequences.get(query), sequences.get(other)))
                .toArray());
    }
}
