package io.mda.biology.ontology;

import io.mda.tables.Separator;
import io.mda.tables.Table;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The disease headings of MeSH 2024, of which the catalogue has the ids and the tree, but no entry terms. */
public final class Mesh2024 {
    /** The table of headings, by its name in the catalogue. */
    public static final String HEADINGS = "mesh/diseases-2024.tsv";

    /** The tree, likewise. */
    public static final String TREE = "mesh/tree-2024.json";

    private Mesh2024() {}

    /** Returns the heading of each id. A function gives the files by their names in the catalogue. */
    public static Map<String, String> headings(Function<String, Path> files) {
        Map<String, String> headings = new TreeMap<>();
        Table.open(files.apply(HEADINGS)).separator(Separator.TAB).rows().stream()
                .skip(1)
                .forEach(row -> headings.put(row.cell(0), row.cell(1)));
        return headings;
    }
}
