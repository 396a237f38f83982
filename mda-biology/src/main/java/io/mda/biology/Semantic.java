package io.mda.biology;

import io.mda.api.About;
import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.Training;
import io.mda.biology.ontology.AncestorWeights;
import io.mda.biology.ontology.Lineages;
import io.mda.biology.ontology.Ontology;
import io.mda.biology.ontology.OntologyFile;
import java.nio.file.Path;
import java.util.List;

/** How much of their ancestry in an ontology two diseases share. */
public final class Semantic implements SimilarityMeasure<Semantic.Parameters> {
    static final double DECAY = 0.5;

    /** The settings of {@code semantic}. */
    public record Parameters(
            @Parameter(doc = "A MeSH tree file (as text or JSON), MeSH descriptor XML or an OBO file.")
            Path ontology,

            @Parameter(
                    doc = "Weigh an ancestor by its distance (model-1), by its rarity (model-2), or average the two.",
                    defaults = "mean")
            AncestorWeights model,

            @Parameter(
                    doc = "What each step up multiplies a weight by, in model 1.",
                    defaults = "" + DECAY,
                    above = 0,
                    max = 1)
            double decay,

            @Parameter(doc = "The MeSH branches that are used, as starts of tree numbers.", defaults = "[C, F03]")
            List<String> categories) {}

    @Override
    public About about() {
        return About.of("semantic", "The ancestry that two diseases share in MeSH or an OBO ontology.")
                .citing("Wang et al., Inferring the human microRNA functional similarity and functional network based"
                        + " on microRNA-associated diseases, Bioinformatics 26:1644-1650, 2010. Model 2: Xuan et al., Prediction of microRNAs associated with human diseases based on weighted k most similar neighbors, PLoS ONE 8:e70204, 2013. MeSH: "
                        + Mesh.CITATION);
    }

    @Override
    public Similarity compute(Training training, Side side, Parameters parameters) {
        Ontology ontology = OntologyFile.read(parameters.ontology(), parameters.categories())
                .knowing(training.entities(side));
        Lineages lineages = new Lineages(ontology, training.entities(side).all(), parameters.decay());
        return new Pairwise(training, side, "semantic", parameters.ontology().toString(), lineages::covers)
                .compute(i -> j -> lineages.similarity(i, j, parameters.model()));
    }
}
