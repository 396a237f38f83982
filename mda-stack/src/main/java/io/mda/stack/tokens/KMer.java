package io.mda.stack.tokens;

import io.mda.api.About;
import io.mda.api.Entity;
import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.Training;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** The cosine between the sets of words of length k in two entities' sequences. T equals U. */
public final class KMer implements SimilarityMeasure<KMer.Parameters> {
    /** The parameters of {@code k-mer}. */
    public record Parameters(
            @Parameter(doc = "The length of a word.", defaults = "6", min = 1, max = 32)
            int k) {}

    @Override
    public About about() {
        return About.of("k-mer", "The share of short words that two sequences have in common.");
    }

    @Override
    public Similarity compute(Training training, Side side, Parameters parameters) {
        return TokenSets.cosine(
                training.entities(side).all().stream()
                        .map(entity -> words(entity, parameters.k()))
                        .toList(),
                holders -> 1);
    }

    private static Set<String> words(Entity entity, int k) {
        Set<String> words = new HashSet<>();
        for (String written : entity.attribute(Entity.SEQUENCE)) {
            String sequence = written.toUpperCase(Locale.ROOT).replace('T', 'U');
            for (int start = 0; start + k <= sequence.length(); start++) {
                words.add(sequence.substring(start, start + k));
            }
        }
        return words;
    }
}
