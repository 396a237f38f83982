package io.mda.command;

import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a fold's folder holds beside the training pairs.
 *
 * @param similarities for each side that has them
 * @param diseaseFeatures names of the dataset's feature tables
 * @param mirnaFeatures likewise
 * @param reports whether it has the reports of the training pairs
 */
public record FoldContents(
        List<SimilaritySpec> similarities,
        List<SimilaritySpec> diseaseSimilarities,
        List<SimilaritySpec> mirnaSimilarities,
        List<String> diseaseFeatures,
        List<String> mirnaFeatures,
        MatrixFormat matrices,
        boolean reports) {
    public FoldContents {
        requireOwnFiles(similarities, diseaseSimilarities, diseaseFeatures);
        requireOwnFiles(similarities, mirnaSimilarities, mirnaFeatures);
    }

    static void requireOwnFiles(List<SimilaritySpec> shared, List<SimilaritySpec> own, List<String> features) {
        Set<String> stems = new HashSet<>();
        Stream.concat(
                        Stream.concat(shared.stream(), own.stream()).map(SimilaritySpec::name),
                        features.stream().map(FoldFiles.FEATURES::concat))
                .forEach(name -> {
                    if (!stems.add(FoldFiles.stem(Side.DISEASE, name))) {
                        throw new IllegalArgumentException(
                                "two similarities or feature tables would share the file for '" + name
                                        + "'. Name each once, or give one another name in the spec");
                    }
                });
    }

    List<SimilaritySpec> similarities(Side side, Training training) {
        List<SimilaritySpec> specs = new ArrayList<>(similarities);
        specs.removeIf(spec -> training.lacks(side, spec) && !training.lacks(side.other(), spec));
        specs.addAll(side == Side.DISEASE ? diseaseSimilarities : mirnaSimilarities);
        return specs;
    }

    List<String> features(Side side) {
        return side == Side.DISEASE ? diseaseFeatures : mirnaFeatures;
    }
}
