package io.mda.data.published;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.FeatureTable;
import io.mda.api.Matrix;
import io.mda.api.Names;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.Parameter;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import io.mda.biology.Mesh;
import io.mda.biology.MirBase;
import io.mda.biology.ontology.MeshTree;
import io.mda.data.files.ParsedDataset;
import io.mda.tables.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The benchmark of both papers, as IMCMDA's authors distribute it, with three of MDA-SKF's matrices. */
public final class Hmdd2 implements DatasetSource<Hmdd2.Parameters> {
    private static final String MESH = "mesh/mtrees2014.bin.gz";

    private static final String SECOND = " (2)";

    /** Where the miRNAs' functional similarity comes from. */
    public enum Functional {
        /** Rebuilt from each fold's training pairs. */
        MISIM,
        /** The published matrix, which was computed from HMDD's associations. */
        MISIM_2010,
        /** MDA-SKF's matrix, which was computed from these very pairs. */
        MDA_SKF
    }

    /** The dataset's choices. */
    public record Parameters(
            @Parameter(
                    doc = "The miRNAs' functional similarity: misim is rebuilt for each fold; misim-2010 is the"
                            + " published matrix and mda-skf that of MDA-SKF's authors, and both carry held-out pairs"
                            + " into training.",
                    defaults = "misim")
            Functional mirnaFunctional,

            @Parameter(
                    doc = "Whether to add starBase's miRNA-lncRNA interactions, as the miRNA features 'lncrna'.",
                    defaults = "false")
            boolean starbase) {}

    @Override
    public About about() {
        return About.of("hmdd-2.0", "The HMDD v2.0 benchmark: 383 diseases, 495 miRNAs, 5,430 pairs.")
                .citing("Li et al., Nucleic Acids Research 42:D1070 (2014). Disease functional and miRNA sequence"
                        + " similarities: Jiang et al., Frontiers in Genetics 9 (2018). MeSH: " + Mesh.CITATION
                        + ". miRBase: " + MirBase.CITATION
                        + ". starBase v2.0: Li et al., Nucleic Acids Research 42 (2014)");
    }

    @Override
    public Dataset load(Parameters parameters, long seed) {
        return Authorities.addedToHmdd(
                ParsedDataset.once("hmdd-2.0", parameters, () -> read(parameters)), MESH, "HMDD v2.0");
    }

    private static Dataset read(Parameters parameters) {
        CatalogueFiles sources = new CatalogueFiles();
        Function<String, Path> file = name -> sources.file("hmdd-2.0/" + name);
        Order diseases = Order.of("disease", diseases(file.apply("disease-names.xlsx")));
        Order mirnas = Order.of("miRNA", mirnas(file.apply("mirna-names.xlsx"), file.apply("sequences.csv")));
        List<Pair> pairs = Table.open(file.apply("pairs.txt")).rows().stream()
                .map(row -> new Pair(diseases.places[(int) row.number(1) - 1], mirnas.places[(int) row.number(0) - 1]))
                .toList();
        Path model1 = file.apply("semantic-1.txt");
        Path model2 = file.apply("semantic-2.txt");
        Path semanticKnown = file.apply("semantic-known.txt");
        Path skf = file.apply("mda-skf.mat");
        Associations known = Associations.of(diseases.entities, mirnas.entities, pairs);
        Dataset dataset = Dataset.of(known)
                .reportedBy(reports(known, HmddTables.v2(sources)))
                .offering(Side.DISEASE, "semantic", lazy(() -> {
                    Matrix mean = diseases.read(Table.open(model1))
                            .combine(diseases.read(Table.open(model2)), (a, b) -> (a + b) / 2);
                    return masked(mean, diseases.read(Table.open(semanticKnown)));
                }))
                .offering(
                        Side.DISEASE,
                        "functional",
                        lazy(() -> Similarity.of(diseases.read(Table.open(skf).sheet("disease_Function_S")))))
                .offering(
                        Side.MIRNA,
                        "sequence",
                        lazy(() -> Similarity.of(mirnas.read(Table.open(skf).sheet("miRNA_Sequences_Needle_S")))))
                .noting("Three diseases are listed twice. As in the literature both rows are kept, and the second is"
                        + " named like 'Glioblastoma (2)'.");
        if (parameters.mirnaFunctional() == Functional.MISIM_2010) {
            Path misim = file.apply("misim.txt");
            Path misimKnown = file.apply("misim-known.txt");
            Supplier<Similarity> published = () -> {
                // Rounding left the published matrix asymmetric by 1e-4.
                Matrix values = mirnas.read(Table.open(misim));
                return masked(
                        values.combine(values.transpose(), (a, b) -> (a + b) / 2), mirnas.read(Table.open(misimKnown)));
            };
            dataset = dataset.offering(Side.MIRNA, "functional", new Offer.Fixed(published, true));
        } else if (parameters.mirnaFunctional() == Functional.MDA_SKF) {
            Supplier<Similarity> authors =
                    () -> Similarity.of(mirnas.read(Table.open(skf).sheet("miRNA_Function_S")));
            dataset = dataset.offering(Side.MIRNA, "functional", new Offer.Fixed(authors, true));
        }
        if (parameters.starbase()) {
            dataset = dataset.featuring(
                    Side.MIRNA, "lncrna", lncrnas(sources.file("starbase/mirna-lncrna.csv"), mirnas.entities));
        }
        return sources.recordedIn(annotated(dataset, sources));
    }

    /** Has a column for each lncRNA that interacts with one of these miRNAs. */
    private static FeatureTable lncrnas(Path interactions, Entities mirnas) {
        Map<String, double[]> columns = new TreeMap<>();
        Table.open(interactions)
                .forEach(row -> mirnas.find(row.cell(0))
                        .ifPresent(mirna ->
                                columns.computeIfAbsent(row.cell(1), name -> new double[mirnas.size()])[mirna] = 1));
        return new FeatureTable(
                List.copyOf(columns.keySet()),
                Matrix.ofColumns(mirnas.size(), columns.values().toArray(double[][]::new)));
    }

    /** A disease that is listed twice has a row's report under each listing that has the pair. */
    private static List<Report> reports(Associations known, List<HmddRow> rows) {
        Entities diseases = known.entities(Side.DISEASE);
        List<Report> reports = new ArrayList<>();
        for (HmddRow row : rows) {
            int mirna = known.entities(Side.MIRNA).index(row.withoutCopy().mirna());
            Stream.of(row.disease(), row.disease() + SECOND)
                    .flatMapToInt(name -> diseases.find(name).stream())
                    .filter(disease -> known.contains(disease, mirna))
                    .forEach(disease -> reports.add(row.report(new Pair(disease, mirna))));
        }
        return reports;
    }

    /** Adds headings, later names and families. The published matrices owe nothing to them. */
    private static Dataset annotated(Dataset dataset, CatalogueFiles sources) {
        ReleaseMapping mapping = new ReleaseMapping(sources);
        Mesh mesh = new Mesh(MeshTree.read(sources.file(MESH)));
        MirBase mirBase = Authorities.mirBase(sources);
        return dataset.annotating(Side.DISEASE, disease -> {
                    String listed =
                            disease.attribute(Entity.ALIAS).stream().findFirst().orElse(disease.name());
                    List<String> aliases = new ArrayList<>(disease.attribute(Entity.ALIAS));
                    mapping.laterName(listed).ifPresent(aliases::add);
                    return mesh.placed(disease, List.of(listed)).with(Entity.ALIAS, aliases);
                })
                .annotating(
                        Side.MIRNA,
                        mirna -> mirBase.annotated(mirna).with(Entity.SEQUENCE, mirna.attribute(Entity.SEQUENCE)))
                .offering(Side.MIRNA, "family", Offer.of(SimilaritySpec.of("family")));
    }

    private static Offer lazy(Supplier<Similarity> matrix) {
        return new Offer.Fixed(matrix, false);
    }

    private static Similarity masked(Matrix values, Matrix known) {
        return Similarity.of(values, (i, j) -> known.get(i, j) > 0);
    }

    private static List<Entity> diseases(Path names) {
        Set<String> seen = new HashSet<>();
        List<Entity> diseases = new ArrayList<>();
        Table.open(names).forEach(row -> {
            String name = row.cell(1);
            diseases.add(
                    seen.add(Names.key(name))
                            ? Entity.named(name)
                            : Entity.named(name + SECOND).with(Entity.ALIAS, List.of(name)));
        });
        return diseases;
    }

    private static List<Entity> mirnas(Path names, Path sequences) {
        Map<String, List<String>> byName = Table.open(sequences).rows().stream()
                .collect(Collectors.toMap(row -> Names.key(row.cell(0)), row -> List.of(row.cell(1))));
        return Table.open(names).rows().stream()
                .map(row -> Entity.named(row.cell(1))
                        .with(Entity.SEQUENCE, byName.getOrDefault(Names.key(row.cell(1)), List.of())))
                .toList();
    }

    /** A side's entities, and the number that each row of the files has among them. */
    private record Order(Entities entities, int[] places) {
        static Order of(String label, List<Entity> listed) {
            Entities entities = Entities.of(label, listed);
            return new Order(
                    entities,
                    listed.stream().map(Entity::name).mapToInt(entities::index).toArray());
        }

        Matrix read(Table table) {
            int size = places.length;
            double[] values = new double[size * size];
            table.forEach(row -> {
                for (int j = 0; j < size; j++) {
                    values[places[(int) row.line() - 1] + places[j] * size] = row.number(j);
                }
            });
            return Matrix.wrap(size, size, values);
        }
    }
}
