package io.mda.data.published;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.Entity;
import io.mda.api.NoParameters;
import io.mda.api.Side;
import io.mda.tables.Separator;
import io.mda.tables.Table;
import java.util.stream.Stream;

/** Reads a list of miRNAs and diseases in the names of HMDD v2.0, and adds the diseases' names in v3. */
public abstract sealed class EvidenceList implements DatasetSource<NoParameters> {

    /** The part of miR2Disease that case studies on HMDD v2.0 are checked against. */
    public static final class Mir2Disease extends EvidenceList {
        @Override
        public About about() {
            return About.of("mir2disease", "Evidence: miRNAs deregulated in 13 cancers, from miR2Disease.")
                    .citing("Jiang et al., miR2Disease: a manually curated database for microRNA deregulation in human"
                            + " disease, Nucleic Acids Research 37:D98-D104, 2009");
        }
    }

    /** The part of dbDEMC that case studies on HMDD v2.0 are checked against. */
    public static final class Dbdemc extends EvidenceList {
        @Override
        public About about() {
            return About.of("dbdemc", "Evidence: miRNAs differentially expressed in 13 cancers, from an early dbDEMC.")
                    .citing(
                            "Yang et al., dbDEMC: a database of differentially expressed miRNAs in human cancers, BMC Genomics 11(Suppl 4):S5, 2010");
        }
    }

    @Override
    public Dataset load(NoParameters parameters, long seed) {
        CatalogueFiles sources = new CatalogueFiles();
        NamedPairs pairs = new NamedPairs();
        Table.open(sources.file("evidence/" + about().id() + ".txt"))
                .separator(Separator.TAB)
                .forEach(row -> pairs.add(row.cell(1), row.cell(0)));
        ReleaseMapping mapping = new ReleaseMapping(sources);
        return sources.recordedIn(pairs.dataset()
                .annotating(
                        Side.DISEASE,
                        disease -> disease.with(
                                Entity.ALIAS,
                                mapping.laterName(disease.name()).stream()
                                        .flatMap(later ->
                                                Stream.concat(Stream.of(later), mapping.earlierNames(later).stream()))
                                        .toList())));
    }
}
