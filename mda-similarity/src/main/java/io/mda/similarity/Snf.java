package io.mda.similarity;

import io.mda.api.About;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Similarity network fusion of the views that a dataset can give; {@link Fusion} has the equations. */
public final class Snf implements SimilarityMeasure<Snf.Parameters> {
    /** The parameters of {@code snf}. */
    public record Parameters(
            @Parameter(doc = "The views to fuse; a biological one that the dataset lacks is left out.")
            List<SimilaritySpec> of,

            @Parameter(
                    doc = "How many of an entity's most similar entities, itself included, carry the diffusion.",
                    defaults = "5",
                    min = 1)
            int neighbours,

            @Parameter(doc = "Rounds of diffusion between the views.", defaults = "5", min = 0, max = 1000)
            int iterations,

            @Parameter(doc = "Whether each view is scaled and symmetrised again after every round.", defaults = "false")
            boolean renormalise) {
        public Parameters {
            if (of.isEmpty()) {
                throw new IllegalArgumentException("'of' must name at least one similarity");
            }
        }
    }

    @Override
    public About about() {
        return About.of("snf", "Similarity network fusion: each view diffuses the others over its nearest neighbours.")
                .citing(
                        "Wang et al., Similarity network fusion for aggregating data types on a genomic scale. Nature Methods 11: 333-337, 2014")
                .withFidelity("As SCMFMDA prints it; entities tied for the last neighbour's place share it.");
    }

    @Override
    public Similarity compute(Training training, Side side, Parameters parameters) {
        List<Matrix> views = available(training, side, parameters.of()).stream()
                .map(spec -> training.similarity(side, spec).values())
                .toList();
        return Similarity.of(Fusion.fuse(training.algebra(), views, parameters));
    }

    private static List<SimilaritySpec> available(Training training, Side side, List<SimilaritySpec> wanted) {
        List<SimilaritySpec> lacking =
                wanted.stream().filter(spec -> training.lacks(side, spec)).toList();
        List<SimilaritySpec> views = new ArrayList<>(wanted);
        views.removeAll(lacking);
        if (!lacking.isEmpty()) {
            if (views.isEmpty() || (views.size() == 1 && views.get(0).type().equals(Gip.ID))) {
                views.add(0, SimilaritySpec.of(Cosine.ID));
            }
            training.note("The dataset has no " + names(lacking, " or ") + " "
                    + training.entities(side).label() + " similarity, so the fusion (snf) used " + names(views, " and ")
                    + ".");
        }
        return views;
    }

    private static String names(List<SimilaritySpec> specs, String separator) {
        return specs.stream().map(SimilaritySpec::name).collect(Collectors.joining(separator));
    }
}
