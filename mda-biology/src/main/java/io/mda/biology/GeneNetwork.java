package io.mda.biology;

import io.mda.api.Names;
import io.mda.tables.CellValues;
import io.mda.tables.NumberColumns;
import io.mda.tables.Row;
import io.mda.tables.columns.Header;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Scored links between genes, scaled from the lowest score (0) to the highest (1). */
final class GeneNetwork {
    private static final Pattern FORMATTED = Pattern.compile("(\\d+)(?:[.,]00?)?|[1-9]\\d{0,2}(?:[.,\\p{Z}]\\d{3})+");

    private record GeneLink(int gene, double score) {}

    private final Header table;
    private final NumberColumns values;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<List<GeneLink>> links = new ArrayList<>();
    private final DoubleSummaryStatistics scores = new DoubleSummaryStatistics();

    GeneNetwork(Header table) {
        this.table = table;
        this.values = new NumberColumns(table.frame().table());
        NetworkColumns columns = NetworkColumns.of(table);
        table.forEachRow(row -> add(row, columns));
    }

    /** Spells a gene one way. Spreadsheets and data frames write the Entrez id 7157 as 7,157 or 7157.0. */
    static String id(String gene) {
        Matcher number = FORMATTED.matcher(gene);
        if (!number.matches()) {
            return Names.key(gene);
        }
        return number.group(1) == null ? gene.replaceAll("\\D", "") : number.group(1);
    }

    private void add(Row row, NetworkColumns columns) {
        if (CellValues.isMissing(row.cell(columns.first()))
                || CellValues.isMissing(row.cell(columns.second()))
                || !NumberColumns.isNumber(row, columns.score())) {
            throw table.frame()
                    .fault(row, "expected two genes and, in column " + (columns.score() + 1) + ", a finite score.");
        }
        int first = number(row.name(table.frame().file(), columns.first()));
        int second = number(row.name(table.frame().file(), columns.second()));
        double score = values.value(row, columns.score());
        scores.accept(score);
        links.get(first).add(new GeneLink(second, score));
        links.get(second).add(new GeneLink(first, score));
    }

    /** Numbers a gene, adding it with no links if it is new. */
    int number(String gene) {
        return numbers.computeIfAbsent(id(gene), key -> {
            links.add(new ArrayList<>());
            return links.size() - 1;
        });
    }

    boolean has(String gene) {
        return numbers.containsKey(id(gene));
    }

    /** Returns every gene's best score with a set: 1 for its members, 0 for a gene with no link into it. */
    double[] bestWith(int[] set) {
        double range = scores.getMax() - scores.getMin();
        double[] best = new double[links.size()];
        for (int member : set) {
            for (GeneLink link : links.get(member)) {
                double scaled = range == 0 ? 1 : (link.score() - scores.getMin()) / range;
                best[link.gene()] = Math.max(best[link.gene()], scaled);
            }
            best[member] = 1;
        }
        return best;
    }
}
