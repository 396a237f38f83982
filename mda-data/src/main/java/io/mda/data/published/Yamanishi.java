package io.mda.data.published;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.NoParameters;
import io.mda.api.Side;
import io.mda.data.catalogue.Catalogue;
import io.mda.data.files.AssociationFile;
import io.mda.data.files.FileDataset;
import io.mda.data.files.SimilarityFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;

/** The drug-target sets of Yamanishi et al. Drugs take the diseases' side, and targets the miRNAs'. */
public abstract sealed class Yamanishi implements DatasetSource<NoParameters> {
    private final String set;
    private final String summary;

    private Yamanishi(String set, String summary) {
        this.set = set;
        this.summary = summary;
    }

    /** The nuclear receptors. */
    public static final class NuclearReceptors extends Yamanishi {
        public NuclearReceptors() {
            super("nr", "Drugs and nuclear receptors: 54 drugs, 26 targets, 90 pairs.");
        }
    }

    /** The G-protein-coupled receptors. */
    public static final class Gpcrs extends Yamanishi {
        public Gpcrs() {
            super("gpcr", "Drugs and G-protein-coupled receptors: 223 drugs, 95 targets, 635 pairs.");
        }
    }

    @Override
    public About about() {
        return About.of("yamanishi-" + set, summary).citing("Yamanishi et al., Bioinformatics 24:i232 (2008).");
    }

    @Override
    public Dataset load(NoParameters parameters, long seed) {
        Catalogue catalogue = Catalogue.standard();
        Function<String, Path> file = name -> catalogue.file("yamanishi/" + set + "_" + name + ".txt");
        AssociationFile pairs = AssociationFile.of(file.apply("admat_dgc"), Side.MIRNA);
        // The names are those that predictors ask for by default, so that both sides' similarities are used.
        Map<Side, Map<String, SimilarityFile>> similarities = Map.of(
                Side.DISEASE,
                Map.of("semantic", SimilarityFile.vouchedFor(file.apply("simmat_dc"))),
                Side.MIRNA,
                Map.of("functional", SimilarityFile.vouchedFor(file.apply("simmat_dg"))));
        return new FileDataset()
                .load(FileDataset.Parameters.asWritten(pairs, Map.of(), similarities, "drug", "target"), seed)
                .noting(
                        "The drugs' chemical similarity is offered as 'semantic', the targets' sequence similarity as 'functional'.");
    }
}
