package io.mda.biology;

import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.tables.Row;
import io.mda.tables.Table;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Scored links between genes, scaled from the lowest score (0) to the highest (1). */
final class GeneNetwork {
    private static final int PREAMBLE = 5;

    private record Link(int gene, double score) {}

    private final Table table;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<List<Link>> links = new ArrayList<>();
    private final DoubleSummaryStatistics scores = new DoubleSummaryStatistics();
    private int skipped;

    /** Reads rows of two genes and, in the last column, a score. */
    GeneNetwork(Table table) {
        this.table = table;
        int width =
                table.head(PREAMBLE + 20).stream().mapToInt(Row::filled).max().orElse(0);
        table.forEach(row -> add(row, width - 1));
        if (scores.getCount() == 0) {
            throw InputException.in(table.file(), "the gene network has no row of two genes and a score.");
        }
    }

    private void add(Row row, int scoreColumn) {
        if (scoreColumn < 2 || row.isEmpty(0) || row.isEmpty(1) || !row.isNumber(scoreColumn)) {
            boolean heading = scores.getCount() == 0 && !row.isNumber(0) && ++skipped <= PREAMBLE;
            if (heading && !row.cell(Math.max(0, scoreColumn)).matches("(?i)nan|na|[-+]?inf(inity)?")) {
                return;
            }
            throw InputException.at(
                    table.file(), row.line(), "expected two genes and, in the last column, a finite score.");
        }
        int first = number(row.cell(0));
        int second = number(row.cell(1));
        double score = row.number(scoreColumn);
        scores.accept(score);
        links.get(first).add(new Link(second, score));
        links.get(second).add(new Link(first, score));
    }

    /** Numbers a gene, adding it with no links if it is new. */
    int number(String gene) {
        return numbers.computeIfAbsent(Names.key(gene), key -> {
            links.add(new ArrayList<>());
            return links.size() - 1;
        });
    }

    boolean has(String gene) {
        return numbers.containsKey(Names.key(gene));
    }

    /** Returns every gene's best score with a set: 1 for its members, 0 for a gene with no link into it. */
    double[] bestWith(int[] set) {
        double range = scores.getMax() - scores.getMin();
        double[] best = new double[links.size()];
        for (int member : set) {
            for (Link link : links.get(member)) {
                double scaled = range == 0 ? 1 : (link.score() - scores.getMin()) / range;
                best[link.gene()] = Math.max(best[link.gene()], scaled);
            }
            best[member] = 1;
        }
        return best;
    }
}
