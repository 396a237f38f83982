package io.mda.cli.options;

import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
import io.mda.eval.predict.MirnaList;
import io.mda.eval.predict.lists.ListOptions;
import io.mda.tables.Separator;
import io.mda.tables.TableFormat;
import io.mda.tables.columns.TableFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.ISetter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The options of a command that reads a user's associations: the parameters of the {@code files} dataset. */
public final class FileOptions {

    /** An option that sets the parameter of the same name. One with no label is a switch. */
    private record KeyOption(String key, String label, String description) {}

    /** The options for the file of associations, and those for its dataset. */
    private static final List<KeyOption> OF_THE_FILE = List.of(
            new KeyOption(
                    "first",
                    "disease|mirna",
                    "Whether diseases or miRNAs are in the first column of a list, or in the rows of a matrix."),
            new KeyOption("sheet", "NAME", "The sheet or MATLAB variable, by name or number."),
            new KeyOption("encoding", "NAME", "The text encoding, if it is not UTF-8, such as windows-1252 or gbk."),
            new KeyOption(
                    "separator",
                    "NAME",
                    "What separates the cells: tab, comma, semicolon, bar, space, : or ::. Default: detected."),
            new KeyOption(
                    "layout",
                    "pairs|matrix",
                    "Whether the file has a row for each pair, or is a matrix. Default: detected."),
            new KeyOption("header", "", "The first row names the columns. Default: detected."),
            new KeyOption("disease-column", "COLUMN", "A pair list's disease column, by header or number."),
            new KeyOption("mirna-column", "COLUMN", "A pair list's miRNA column, by header or number."),
            new KeyOption("label-column", "COLUMN", "The column that says which rows are associations, or none."),
            new KeyOption(
                    "study-column",
                    "COLUMN",
                    "The column of PMIDs or other ids of studies, or none. Default: detected."),
            new KeyOption(
                    "date-column",
                    "COLUMN",
                    "The column of years or ISO dates, or none. Default: detected, or estimated from PMIDs."),
            new KeyOption(
                    "positive", "RULE", "Which values are associations: one (the default), above-zero or non-zero."),
            new KeyOption("index-base", "0|1", "Whether the numbers that stand for names start at 0 or at 1."),
            new KeyOption("skip-incomplete", "", "Skip rows that lack a name, rather than stop."));

    private static final List<KeyOption> OF_THE_DATASET = List.of(
            new KeyOption("disease-names", "FILE", "A list of names, if the file gives diseases as numbers."),
            new KeyOption("mirna-names", "FILE", "A list of names, if the file gives miRNAs as numbers."),
            new KeyOption("merge-copies", "", "Merge gene copies: hsa-let-7a-1 into hsa-let-7a."),
            new KeyOption("merge-arms", "", "Merge mature arms: hsa-miR-21-5p into hsa-mir-21."),
            new KeyOption("resolve-aliases", "", "Replace former miRBase names by current ones."),
            new KeyOption("synonyms", "FILE", "A table with two columns: a name, and the name to use in its place."));

    private final Map<String, Object> file = new LinkedHashMap<>();
    private final Map<String, List<String>> kept = new LinkedHashMap<>();
    private final Map<String, Object> dataset = new LinkedHashMap<>();

    @Option(
            names = "--disease-similarity",
            order = 150,
            paramLabel = "NAME=FILE",
            description = "A disease similarity, as in semantic=sim.csv.")
    private Map<String, Path> diseaseSimilarities = new LinkedHashMap<>();

    @Option(
            names = "--mirna-similarity",
            order = 151,
            paramLabel = "NAME=FILE",
            description = "A miRNA similarity, as in sequence=sim.csv.")
    private Map<String, Path> mirnaSimilarities = new LinkedHashMap<>();

    @CommandLine.Spec
    void declare(CommandSpec command) {
        OF_THE_FILE.forEach(option -> command.addOption(writingTo(file, option)));
        OF_THE_DATASET.forEach(option -> command.addOption(writingTo(dataset, option)));
    }

    private static OptionSpec writingTo(Map<String, Object> parameters, KeyOption option) {
        Class<?> type =
                option.label().isEmpty() ? boolean.class : option.label().equals("FILE") ? Path.class : String.class;
        return OptionSpec.builder("--" + option.key())
                .paramLabel(option.label())
                .description(option.description())
                // The options are listed in the order of the tables, with room between them for those that are declared
                // below.
                .order(100
                        + 2
                                * Stream.concat(OF_THE_FILE.stream(), OF_THE_DATASET.stream())
                                        .toList()
                                        .indexOf(option))
                .type(type)
                .hasInitialValue(false)
                .setter(new ISetter() {
                    @Override
                    public <T> T set(T value) {
                        parameters.put(option.key(), value);
                        return value;
                    }
                })
                .build();
    }

    @Option(names = "--no-header", order = 111, description = "The first row is data.")
    void noHeader(boolean given) {
        file.put("header", !given);
    }

    @Option(
            names = "--keep",
            order = 127,
            paramLabel = "COLUMN=VALUE",
            description = "Read only rows with this value, as in 'Species=Homo sapiens'. May be repeated.")
    void keep(List<String> conditions) {
        kept.clear();
        for (String condition : conditions) {
            String[] parts = condition.split("=", 2);
            if (parts.length < 2) {
                throw new InputException("--keep " + condition + ": write COLUMN=VALUE, as in 'Species=Homo sapiens'.");
            }
            kept.computeIfAbsent(parts[0], column -> new ArrayList<>()).add(parts[1]);
        }
        if (!kept.isEmpty()) {
            file.put("keep", kept);
        }
    }

    /** Tells whether any of these options was given. */
    public boolean given() {
        return Stream.of(file, dataset, diseaseSimilarities, mirnaSimilarities).anyMatch(options -> !options.isEmpty());
    }

    /** Returns the {@code files} dataset of a file, read as the options say. */
    public DatasetSpec spec(Path associations) {
        Map<String, Object> parameters = new LinkedHashMap<>(dataset);
        // One --encoding serves every text file of the command: they tend to come from one computer.
        if (file.containsKey("encoding")) {
            Object encoding = file.get("encoding");
            parameters.replaceAll(
                    (key, value) -> value instanceof Path ? Map.of("path", value, "encoding", encoding) : value);
        }
        Map<String, Object> options = new LinkedHashMap<>(file);
        options.put("path", associations);
        text("separator")
                .ifPresent(written -> options.put(
                        "separator",
                        Separator.named(written).name().toLowerCase(Locale.ROOT).replace('_', '-')));
        parameters.put("associations", options);
        parameters.put("disease-similarities", similarities(diseaseSimilarities));
        parameters.put("mirna-similarities", similarities(mirnaSimilarities));
        return new DatasetSpec("files", parameters);
    }

    FileOptions encodingAlone() {
        FileOptions other = new FileOptions();
        text("encoding").ifPresent(name -> other.file.put("encoding", name));
        return other;
    }

    /** Reads a list of miRNAs as the options say. */
    MirnaList list(Path path, Optional<String> sheet, ListOptions results, boolean isBackground) {
        Optional<Separator> separator = text("separator").map(Separator::named);
        ListOptions options = new ListOptions(
                text("mirna-column"),
                results.foldChangeColumn(),
                results.pColumn(),
                results.alpha(),
                kept,
                results.counterparts());
        return MirnaList.read(
                new TableFile(
                        path,
                        new TableFormat(
                                sheet.or(() -> text("sheet")),
                                text("encoding"),
                                separator,
                                text("header").map(Boolean::valueOf))),
                isBackground ? options.forBackground() : options);
    }

    private Optional<String> text(String key) {
        return Optional.ofNullable(file.get(key)).map(Object::toString);
    }

    private Map<String, Object> similarities(Map<String, Path> files) {
        Map<String, Object> all = new LinkedHashMap<>();
        files.forEach((name, path) ->
                all.put(name, Map.of("path", path, "encoding", file.getOrDefault("encoding", "utf-8"))));
        return all;
    }
}
