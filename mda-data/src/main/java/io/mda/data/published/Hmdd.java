package io.mda.data.published;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.Entity;
import io.mda.api.Names;
import io.mda.api.Pair;
import io.mda.api.Parameter;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.biology.Mesh;
import io.mda.biology.MirBase;
import io.mda.biology.ontology.DiseaseNames;
import io.mda.biology.ontology.MeshTree;
import io.mda.data.files.ParsedDataset;
import io.mda.data.files.labels.Notes;
import io.mda.names.BundledText;
import io.mda.tables.columns.TableFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** HMDD v3.2 with v4.0, which holds the later papers alone, under one name for each disease and human precursor. */
public final class Hmdd implements DatasetSource<Hmdd.Parameters> {
    static final String MESH = "mesh/mtrees2021.bin";

    /** Where v4.0 comes from. */
    public record Parameters(
            @Parameter(
                    doc = "HMDD v4.0's own download, with the columns PMID, miRNA, disease and description. It"
                            + " replaces the catalogue's copy, which names no studies.")
            Optional<TableFile> v4Table) {}

    @Override
    public About about() {
        return About.of("hmdd", "HMDD v3.2 with v4.0: papers to 2023, with one name for each disease and human miRNA.")
                .citing(Hmdd3.CITATION + ". " + HmddV4.CITATION + ". MeSH: " + Mesh.CITATION + ". miRBase: "
                        + MirBase.CITATION + ". Disease Ontology: " + DiseaseNames.CITATION);
    }

    @Override
    public Dataset load(Parameters parameters, long seed) {
        return Authorities.addedToHmdd(
                ParsedDataset.once("hmdd", parameters, () -> read(parameters)), MESH, "HMDD up to 2023");
    }

    private static Dataset read(Parameters parameters) {
        CatalogueFiles sources = new CatalogueFiles();
        // The user's table is read first, so that a fault in it shows before anything is downloaded.
        HmddV4 later = parameters.v4Table().map(HmddV4::own).orElseGet(() -> HmddV4.copy(sources));
        HmddTables.V3 earlier = HmddTables.v3(sources);
        List<HmddRow> rows =
                Stream.concat(earlier.rows().stream(), later.rows().stream()).toList();
        Authorities.FILES.forEach(sources::file);
        MergedMirnas mirnas = new MergedMirnas(
                rows.stream().map(HmddRow::mirna).toList(), Authorities.mirnas(), Authorities.mirBase(sources));
        List<HmddRow> human =
                rows.stream().filter(row -> mirnas.keeps(row.mirna())).toList();
        Path tree = sources.file(MESH);
        Mesh mesh = new Mesh(MeshTree.read(tree));

        MergedDiseases diseases = new MergedDiseases(
                human.stream().map(HmddRow::disease).toList(), earlier.headings(), Authorities.diseases(), mesh);
        List<Report> reports = HmddRow.reports(human, diseases.entities, mirnas.entities);
        List<Pair> pairs = reports.stream().map(Report::pair).distinct().toList();
        Set<String> doubtful = BundledText.lines(Hmdd.class, "doubtful-diseases.txt")
                .map(Names::key)
                .collect(Collectors.toSet());
        Misfiling misfiling = new Misfiling(mirnas.of(earlier.rows()), mirnas.of(later.rows()));
        Dataset dataset = Dataset.of(Associations.of(diseases.entities, mirnas.entities, pairs))
                .reportedBy(reports)
                .noting(later.note(earlier.rows()))
                .noting(diseases.note())
                .annotating(Side.MIRNA, misfiling::marked)
                .annotating(Side.DISEASE, disease -> markedIfDoubtful(disease, doubtful))
                .noting(
                        "Some of v4.0's diseases look like wrongly expanded abbreviations. The clear ones, such as 'psoriasis 1', are merged. The others, such as 'Norrie disease', are marked as doubtful.");
        dataset = Notes.added(dataset, List.of(), misfiling.notes());
        dataset = Notes.added(dataset, List.of(), mirnas.notes());
        return sources.recordedIn(Authorities.withSimilarities(dataset, tree));
    }

    private static Entity markedIfDoubtful(Entity disease, Set<String> doubtful) {
        return disease.names().stream().map(Names::key).anyMatch(doubtful::contains)
                ? disease.with(Entity.DOUBTFUL_IN, List.of("HMDD"))
                : disease;
    }
}
