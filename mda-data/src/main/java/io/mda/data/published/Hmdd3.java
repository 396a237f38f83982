package io.mda.data.published;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.Entity;
import io.mda.api.NoParameters;
import io.mda.api.Side;
import io.mda.biology.Mesh;
import io.mda.biology.MirBase;
import io.mda.biology.ontology.MeshTree;
import io.mda.data.files.ParsedDataset;
import java.nio.file.Path;
import java.util.List;

/** HMDD v3.2 from the database's own table, with its biology computed from MeSH and miRBase. */
public final class Hmdd3 implements DatasetSource<NoParameters> {

    static final String CITATION = "Huang et al., HMDD v3.0: a database for experimentally supported human"
            + " microRNA-disease associations, Nucleic Acids Research 47:D1013-D1017, 2019";

    @Override
    public About about() {
        return About.of("hmdd-3.2", "HMDD v3.2 with gene copies merged: 894 diseases, 1,059 miRNAs, 17,187 pairs.")
                .citing(CITATION + ". MeSH: " + Mesh.CITATION + ". miRBase: " + MirBase.CITATION);
    }

    @Override
    public Dataset load(NoParameters parameters, long seed) {
        return Authorities.addedToHmdd(
                ParsedDataset.once("hmdd-3.2", parameters, () -> read()), Hmdd.MESH, "HMDD v3.2");
    }

    private static Dataset read() {
        CatalogueFiles sources = new CatalogueFiles();
        NamedPairs pairs = new NamedPairs();
        HmddTables.V3 release = HmddTables.v3(sources);
        List<HmddRow> rows = release.rows().stream().map(HmddRow::withoutCopy).toList();
        rows.forEach(row -> pairs.add(row.disease(), row.mirna()));
        Dataset named = pairs.dataset();
        Path tree = sources.file(Hmdd.MESH);
        Mesh mesh = new Mesh(MeshTree.read(tree));
        MirBase mirBase = Authorities.mirBase(sources);
        ReleaseMapping mapping = new ReleaseMapping(sources);
        Dataset dataset = named.reportedBy(
                        HmddRow.reports(rows, named.entities(Side.DISEASE), named.entities(Side.MIRNA)))
                .annotating(Side.DISEASE, disease -> {
                    String given = mesh.heading(release.headings().getOrDefault(disease.name(), ""))
                            .orElse("");
                    return mesh.placed(disease, names(disease.name(), given))
                            .with(Entity.ALIAS, mapping.earlierNames(disease.name()));
                })
                .annotating(Side.MIRNA, mirBase::annotated)
                .noting("The copies of a miRNA gene count as one miRNA: hsa-let-7a-1 counts as hsa-let-7a.");
        return sources.recordedIn(Authorities.withSimilarities(dataset, tree));
    }

    /** A name that is itself a heading wins: the table has those of heart failure and heart diseases swapped. */
    private static List<String> names(String name, String heading) {
        String plain = name.replace(" [unspecific]", "");
        return heading.isEmpty() || plain.equals(name) ? List.of(name, heading) : List.of(plain, plain + "s", heading);
    }
}
