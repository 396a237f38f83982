package io.mda.data.published;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.NoParameters;
import io.mda.api.Side;
import io.mda.data.catalogue.Catalogue;
import io.mda.data.files.AssociationFile;
import io.mda.data.files.FileDataset;
import io.mda.data.files.labels.NameFile;
import io.mda.tables.TableFormat;
import java.util.Map;

/** The microbe-disease set of Ma et al. Microbes take the miRNAs' side. */
public final class Hmdad implements DatasetSource<NoParameters> {
    @Override
    public About about() {
        return About.of("hmdad", "Microbes and diseases: 39 diseases, 292 microbes, 450 pairs.")
                .citing("Ma et al., Briefings in Bioinformatics 18:85 (2017).");
    }

    @Override
    public Dataset load(NoParameters parameters, long seed) {
        Catalogue catalogue = Catalogue.standard();
        Map<Side, NameFile> names = Map.of(
                Side.DISEASE,
                NameFile.of(catalogue.file("hmdad/diseases.xlsx"), TableFormat.FOUND),
                Side.MIRNA,
                NameFile.of(catalogue.file("hmdad/microbes.xlsx"), TableFormat.FOUND));
        AssociationFile pairs = AssociationFile.of(catalogue.file("hmdad/adj.txt"), Side.DISEASE);
        return new FileDataset()
                .load(FileDataset.Parameters.asWritten(pairs, names, Map.of(), "disease", "microbe"), seed);
    }
}
