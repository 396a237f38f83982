package io.mda.cli;

import io.mda.api.DatasetSpec;
import io.mda.api.Side;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options of a command that reads a user's associations: the parameters of the {@code files} dataset. */
final class FileOptions {
    private final Map<String, Object> file = new LinkedHashMap<>();
    private final Map<String, Object> dataset = new LinkedHashMap<>();

    @Option(
            names = "--disease-similarity",
            paramLabel = "NAME=FILE",
            description = "A similarity file, as in semantic=sim.csv.")
    private Map<String, Path> diseaseSimilarities = new LinkedHashMap<>();

    @Option(names = "--mirna-similarity", paramLabel = "NAME=FILE", description = "Likewise, as in sequence=sim.csv.")
    private Map<String, Path> mirnaSimilarities = new LinkedHashMap<>();

    @Option(
            names = "--first",
            paramLabel = "disease|mirna",
            description = "The side in the first column, or in a matrix's rows.")
    void first(Side side) {
        file.put("first", side.id());
    }

    @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet or MATLAB variable, by name or number.")
    void sheet(String name) {
        file.put("sheet", name);
    }

    @Option(names = "--encoding", paramLabel = "NAME", description = "If not UTF-8: windows-1252 or gbk, say.")
    void encoding(String name) {
        file.put("encoding", name);
    }

    @Option(
            names = "--separator",
            paramLabel = "NAME",
            description = "tab, comma, semicolon, bar or space. Default: found.")
    void separator(String name) {
        file.put(
                "separator",
                Map.of("\t", "tab", "\\t", "tab", ",", "comma", ";", "semicolon", "|", "bar", " ", "space")
                        .getOrDefault(name, name));
    }

    @Option(names = "--layout", paramLabel = "pairs|matrix", description = "Default: found.")
    void layout(String name) {
        file.put("layout", name);
    }

    @Option(names = "--header", description = "The first row names the columns. Default: found.")
    void header(boolean given) {
        file.put("header", given);
    }

    @Option(names = "--no-header", description = "The first row is data.")
    void noHeader(boolean given) {
        file.put("header", !given);
    }

    @Option(names = "--disease-column", paramLabel = "COLUMN", description = "By header, or by number from 1.")
    void diseaseColumn(String name) {
        file.put("disease-column", name);
    }

    @Option(names = "--mirna-column", paramLabel = "COLUMN", description = "Likewise.")
    void mirnaColumn(String name) {
        file.put("mirna-column", name);
    }

    @Option(
            names = "--label-column",
            paramLabel = "COLUMN",
            description = "The column that says which rows are associations, or none.")
    void labelColumn(String name) {
        file.put("label-column", name);
    }

    @Option(
            names = "--positive",
            paramLabel = "RULE",
            description = "Which values are associations: one (the default), above-zero or non-zero.")
    void positive(String rule) {
        file.put("positive", rule);
    }

    @Option(names = "--index-base", paramLabel = "0|1", description = "The number of a name list's first name.")
    void indexBase(int base) {
        file.put("index-base", base);
    }

    @Option(names = "--skip-incomplete", description = "Skip rows that lack a name, rather than stop.")
    void skipIncomplete(boolean given) {
        file.put("skip-incomplete", given);
    }

    @Option(
            names = "--disease-names",
            paramLabel = "FILE",
            description = "The names, for a file that numbers diseases.")
    void diseaseNames(Path names) {
        dataset.put("disease-names", names);
    }

    @Option(names = "--mirna-names", paramLabel = "FILE", description = "Likewise.")
    void mirnaNames(Path names) {
        dataset.put("mirna-names", names);
    }

    @Option(names = "--merge-copies", description = "Merge gene copies: hsa-let-7a-1 into hsa-let-7a.")
    void mergeCopies(boolean given) {
        dataset.put("merge-copies", given);
    }

    @Option(names = "--merge-arms", description = "Merge mature arms: hsa-miR-21-5p into hsa-mir-21.")
    void mergeArms(boolean given) {
        dataset.put("merge-arms", given);
    }

    @Option(names = "--resolve-aliases", description = "Replace former miRBase names by current ones.")
    void resolveAliases(boolean given) {
        dataset.put("resolve-aliases", given);
    }

    @Option(names = "--synonyms", paramLabel = "FILE", description = "A table of a name and the name to use for it.")
    void synonyms(Path table) {
        dataset.put("synonyms", table);
    }

    /** Tells whether any of these options was given. */
    boolean given() {
        return Stream.of(file, dataset, diseaseSimilarities, mirnaSimilarities).anyMatch(options -> !options.isEmpty());
    }

    /** Returns the {@code files} dataset of a file, read as the options say. */
    DatasetSpec spec(Path associations) {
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

    private Map<String, Object> similarities(Map<String, Path> files) {
        Map<String, Object> all = new LinkedHashMap<>();
        files.forEach((name, path) ->
                all.put(name, Map.of("path", path, "encoding", file.getOrDefault("encoding", "utf-8"))));
        return all;
    }
}
