package io.mda.cli.options;

import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.eval.predict.MirnaList;
import io.mda.tables.Separator;
import io.mda.tables.TableFormat;
import io.mda.tables.columns.TableFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options of a command that reads a user's associations: the parameters of the {@code files} dataset. */
public final class FileOptions {
    private static final Map<String, String> SEPARATORS = Map.ofEntries(
            Map.entry("\t", "tab"),
            Map.entry("\\t", "tab"),
            Map.entry(",", "comma"),
            Map.entry(";", "semicolon"),
            Map.entry("|", "bar"),
            Map.entry(" ", "space"),
            Map.entry(":", "colon"),
            Map.entry("::", "double-colon"));
    private final Map<String, Object> file = new LinkedHashMap<>();
    private final Map<String, Object> dataset = new LinkedHashMap<>();

    @Option(
            names = "--disease-similarity",
            order = 119,
            paramLabel = "NAME=FILE",
            description = "A disease similarity, as in semantic=sim.csv.")
    private Map<String, Path> diseaseSimilarities = new LinkedHashMap<>();

    @Option(
            names = "--mirna-similarity",
            order = 120,
            paramLabel = "NAME=FILE",
            description = "A miRNA similarity, as in sequence=sim.csv.")
    private Map<String, Path> mirnaSimilarities = new LinkedHashMap<>();

    @Option(
            names = "--first",
            order = 100,
            paramLabel = "disease|mirna",
            description = "Whether diseases or miRNAs are in the first column of a list, or in the rows of a matrix.")
    void first(Side side) {
        file.put("first", side.id());
    }

    @Option(
            names = "--sheet",
            order = 101,
            paramLabel = "NAME",
            description = "The sheet or MATLAB variable, by name or number.")
    void sheet(String name) {
        file.put("sheet", name);
    }

    @Option(
            names = "--encoding",
            order = 102,
            paramLabel = "NAME",
            description = "The text encoding, if it is not UTF-8, such as windows-1252 or gbk.")
    void encoding(String name) {
        file.put("encoding", name);
    }

    @Option(
            names = "--separator",
            order = 103,
            paramLabel = "NAME",
            description = "What separates the cells: tab, comma, semicolon, bar, space, : or ::. Default: detected.")
    void separator(String name) {
        file.put("separator", SEPARATORS.getOrDefault(name, name));
    }

    @Option(
            names = "--layout",
            order = 104,
            paramLabel = "pairs|matrix",
            description = "Whether the file has a row for each pair, or is a matrix. Default: detected.")
    void layout(String name) {
        file.put("layout", name);
    }

    @Option(names = "--header", order = 105, description = "The first row names the columns. Default: detected.")
    void header(boolean given) {
        file.put("header", given);
    }

    @Option(names = "--no-header", order = 106, description = "The first row is data.")
    void noHeader(boolean given) {
        file.put("header", !given);
    }

    @Option(
            names = "--disease-column",
            order = 107,
            paramLabel = "COLUMN",
            description = "A pair list's disease column, by header or number.")
    void diseaseColumn(String name) {
        file.put("disease-column", name);
    }

    @Option(
            names = "--mirna-column",
            order = 108,
            paramLabel = "COLUMN",
            description = "A pair list's miRNA column, by header or number.")
    void mirnaColumn(String name) {
        file.put("mirna-column", name);
    }

    @Option(
            names = "--label-column",
            order = 109,
            paramLabel = "COLUMN",
            description = "The column that says which rows are associations, or none.")
    void labelColumn(String name) {
        file.put("label-column", name);
    }

    @Option(
            names = "--study-column",
            order = 109,
            paramLabel = "COLUMN",
            description = "The column of PMIDs or other ids of studies, or none. Default: detected.")
    void studyColumn(String name) {
        file.put("study-column", name);
    }

    @Option(
            names = "--date-column",
            order = 109,
            paramLabel = "COLUMN",
            description = "The column of years or ISO dates, or none. Default: detected, or estimated from PMIDs.")
    void dateColumn(String name) {
        file.put("date-column", name);
    }

    @Option(
            names = "--positive",
            order = 110,
            paramLabel = "RULE",
            description = "Which values are associations: one (the default), above-zero or non-zero.")
    void positive(String rule) {
        file.put("positive", rule);
    }

    @Option(
            names = "--index-base",
            order = 111,
            paramLabel = "0|1",
            description = "Whether the numbers that stand for names start at 0 or at 1.")
    void indexBase(int base) {
        file.put("index-base", base);
    }

    @Option(names = "--skip-incomplete", order = 112, description = "Skip rows that lack a name, rather than stop.")
    void skipIncomplete(boolean given) {
        file.put("skip-incomplete", given);
    }

    @Option(
            names = "--keep",
            order = 112,
            paramLabel = "COLUMN=VALUE",
            description = "Read only rows with this value, as in 'Species=Homo sapiens'. May be repeated.")
    void keep(List<String> conditions) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        for (String condition : conditions) {
            String[] parts = condition.split("=", 2);
            if (parts.length < 2) {
                throw new InputException("--keep " + condition + ": write COLUMN=VALUE, as in 'Species=Homo sapiens'.");
            }
            values.computeIfAbsent(parts[0], column -> new ArrayList<>()).add(parts[1]);
        }
        if (!values.isEmpty()) {
            file.put("keep", values);
        }
    }

    @Option(
            names = "--disease-names",
            order = 113,
            paramLabel = "FILE",
            description = "A list of names, if the file gives diseases as numbers.")
    void diseaseNames(Path names) {
        dataset.put("disease-names", names);
    }

    @Option(
            names = "--mirna-names",
            order = 114,
            paramLabel = "FILE",
            description = "A list of names, if the file gives miRNAs as numbers.")
    void mirnaNames(Path names) {
        dataset.put("mirna-names", names);
    }

    @Option(names = "--merge-copies", order = 115, description = "Merge gene copies: hsa-let-7a-1 into hsa-let-7a.")
    void mergeCopies(boolean given) {
        dataset.put("merge-copies", given);
    }

    @Option(names = "--merge-arms", order = 116, description = "Merge mature arms: hsa-miR-21-5p into hsa-mir-21.")
    void mergeArms(boolean given) {
        dataset.put("merge-arms", given);
    }

    @Option(names = "--resolve-aliases", order = 117, description = "Replace former miRBase names by current ones.")
    void resolveAliases(boolean given) {
        dataset.put("resolve-aliases", given);
    }

    @Option(
            names = "--synonyms",
            order = 118,
            paramLabel = "FILE",
            description = "A table with two columns: a name, and the name to use in its place.")
    void synonyms(Path table) {
        dataset.put("synonyms", table);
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
        parameters.put("associations", options);
        parameters.put("disease-similarities", similarities(diseaseSimilarities));
        parameters.put("mirna-similarities", similarities(mirnaSimilarities));
        return new DatasetSpec("files", parameters);
    }

    FileOptions encodingAlone() {
        FileOptions other = new FileOptions();
        text("encoding").ifPresent(other::encoding);
        return other;
    }

    /** Reads a list of miRNAs as the options say. */
    MirnaList list(Path path, Optional<String> sheet) {
        Optional<Separator> separator = text("separator")
                .map(name -> Stream.of(Separator.values())
                        .filter(it -> it.name().equalsIgnoreCase(name.replace('-', '_')))
                        .findAny()
                        .orElseThrow(() -> new InputException(
                                "--separator must be tab, comma, semicolon, bar, space, : or ::, not " + name + ".")));
        return MirnaList.read(
                new TableFile(
                        path,
                        new TableFormat(
                                sheet.or(() -> text("sheet")),
                                text("encoding"),
                                separator,
                                text("header").map(Boolean::valueOf))),
                text("mirna-column"));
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
