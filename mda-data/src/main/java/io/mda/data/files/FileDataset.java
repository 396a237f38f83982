package io.mda.data.files;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.LeakRisk;
import io.mda.api.Offer;
import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Vocabulary;
import io.mda.biology.MirBaseAliases;
import io.mda.data.catalogue.Catalogue;
import io.mda.data.files.labels.NameFile;
import io.mda.data.files.labels.NameTable;
import io.mda.data.files.labels.Notes;
import io.mda.data.files.labels.Roster;
import io.mda.data.files.labels.SimilarityVocabulary;
import io.mda.tables.columns.HeaderWords;
import io.mda.tables.columns.TableFile;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The {@code files} dataset: associations, and any similarities, from a user's own files. */
public final class FileDataset implements DatasetSource<FileDataset.Parameters> {
    /** The files, and how their names are merged. */
    public record Parameters(
            @Parameter(doc = "The known pairs: a pair list or a matrix.")
            AssociationFile associations,

            @Parameter(doc = "The diseases' names, for a file that numbers them; also the order of a bare similarity.")
            Optional<NameFile> diseaseNames,

            @Parameter(doc = "The miRNAs' names, likewise.") Optional<NameFile> mirnaNames,

            @Parameter(doc = "The diseases' similarities by name: each a file or a similarity plugin.", defaults = "{}")
            Map<String, SimilarityFile> diseaseSimilarities,

            @Parameter(doc = "The miRNAs' similarities, likewise.", defaults = "{}")
            Map<String, SimilarityFile> mirnaSimilarities,

            @Parameter(
                    doc = "The diseases' features by name. Every dataset takes this key.",
                    defaults = "{}",
                    common = true)
            Map<String, FeatureFile> diseaseFeatures,

            @Parameter(doc = "The miRNAs' features, likewise.", defaults = "{}", common = true)
            Map<String, FeatureFile> mirnaFeatures,

            @Parameter(doc = "Merge gene copies: hsa-let-7a-1 becomes hsa-let-7a.", defaults = "false")
            boolean mergeCopies,

            @Parameter(
                    doc = "Merge mature arms into their precursor: hsa-miR-21-5p becomes hsa-mir-21.",
                    defaults = "false")
            boolean mergeArms,

            @Parameter(doc = "Replace former miRBase names and accessions by current names.", defaults = "false")
            boolean resolveAliases,

            @Parameter(doc = "A miRBase aliases.txt to use for that, in place of the catalogue's.")
            Optional<Path> aliases,

            @Parameter(doc = "A table of a name and the name to use for it, for either side.")
            Optional<TableFile> synonyms,

            @Parameter(doc = "What a disease is called in headers and output, such as drug.", defaults = "disease")
            String diseaseLabel,

            @Parameter(doc = "What a miRNA is called in headers and output, such as target.", defaults = "miRNA")
            String mirnaLabel) {

        /** Describes a dataset of the catalogue, whose names are taken as they are. */
        public static Parameters asWritten(
                AssociationFile associations,
                Map<Side, NameFile> names,
                Map<Side, Map<String, SimilarityFile>> similarities,
                String diseaseLabel,
                String mirnaLabel) {
            return new Parameters(
                    associations,
                    Optional.ofNullable(names.get(Side.DISEASE)),
                    Optional.ofNullable(names.get(Side.MIRNA)),
                    similarities.getOrDefault(Side.DISEASE, Map.of()),
                    similarities.getOrDefault(Side.MIRNA, Map.of()),
                    Map.of(),
                    Map.of(),
                    false,
                    false,
                    false,
                    Optional.empty(),
                    Optional.empty(),
                    diseaseLabel,
                    mirnaLabel);
        }

        Optional<NameFile> names(Side side) {
            return side == Side.DISEASE ? diseaseNames : mirnaNames;
        }

        Map<String, SimilarityFile> similarities(Side side) {
            return new TreeMap<>(side == Side.DISEASE ? diseaseSimilarities : mirnaSimilarities);
        }

        Optional<Path> aliasFile() {
            return aliases.or(() ->
                    resolveAliases ? Optional.of(Catalogue.standard().file(MirBaseAliases.FILE)) : Optional.empty());
        }
    }

    @Override
    public About about() {
        return About.of("files", "Your own associations and similarities, from text, Excel, MATLAB or NumPy files.");
    }

    @Override
    public Dataset load(Parameters parameters, long seed) {
        return ParsedDataset.once(
                parameters.associations().path().toAbsolutePath().toString(), parameters, () -> read(parameters));
    }

    private static Dataset read(Parameters parameters) {
        Notes notes = new Notes();
        Map<Side, NameTable> lists = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            parameters.names(side).ifPresent(file -> lists.put(side, new NameTable(file, side.id() + "-names", notes)));
        }
        HeaderWords words = new HeaderWords(parameters.diseaseLabel(), parameters.mirnaLabel());
        Links links = Links.read(parameters.associations(), words, lists, notes);
        Naming naming = new Naming(parameters, notes);
        Map<Side, Roster> rosters = links.rosters(lists, words, naming, notes);
        Dataset dataset = Dataset.of(links.associations(rosters, notes));
        for (var side : rosters.entrySet()) {
            dataset = dataset.listedAs(side.getKey(), side.getValue().listed());
            for (var named : parameters.similarities(side.getKey()).entrySet()) {
                dataset = offering(dataset, side.getKey(), named.getKey(), named.getValue(), side.getValue(), notes);
            }
            for (var named : new TreeMap<>(
                            side.getKey() == Side.DISEASE ? parameters.diseaseFeatures() : parameters.mirnaFeatures())
                    .entrySet()) {
                dataset = named.getValue().addedTo(dataset, side.getKey(), named.getKey(), side.getValue(), notes);
            }
        }
        return notes.addedTo(dataset);
    }

    private static Dataset offering(
            Dataset dataset, Side side, String name, SimilarityFile source, Roster roster, Notes notes) {
        if (source.measure().isPresent()) {
            return dataset.offering(side, name, Offer.of(source.measure().get()));
        }
        SimilarityTable table =
                SimilarityTable.read(source, side, side.id() + "-similarities." + name, roster.order(), notes);
        Alignment alignment = Alignment.of(table, roster, side, notes);
        Similarity similarity = alignment.similarity();
        LeakRisk risk = FileOrigin.risk(source.file(), source.fromAssociations(), List.of(table.values()), notes);
        Dataset offered = dataset.offering(
                side,
                name,
                new Offer.Fixed(
                        () -> similarity, risk, String.valueOf(source.file().getFileName())));
        SimilarityVocabulary newcomers = alignment.newcomers();
        if (newcomers.names().isEmpty()) {
            return offered;
        }
        Vocabulary known = dataset.vocabulary(side).orElse(null);
        return offered.knowing(
                side, known instanceof SimilarityVocabulary earlier ? earlier.and(newcomers) : newcomers);
    }
}
