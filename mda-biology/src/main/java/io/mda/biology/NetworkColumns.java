package io.mda.biology;

import io.mda.api.InputException;
import io.mda.tables.Row;
import io.mda.tables.Table;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Where a gene network's table keeps what.
 *
 * @param firstLine the line of the first link, below any title and header
 */
record NetworkColumns(int first, int second, int score, long firstLine) {
    private static final int SAMPLE = 200;
    private static final Pattern SCORE = Pattern.compile("(?i).*(score|lls|weight|confidence).*");
    private static final Pattern GENE = Pattern.compile("(?i).*(gene|protein|entrez|symbol|node).*|from|to");

    /** Goes by the header where it is clear. Otherwise the score is the last column of numbers, and the genes are first. */
    static NetworkColumns of(Table table) {
        List<Row> rows = table.head(SAMPLE);
        List<Row> above = rows.stream()
                .takeWhile(row -> row.filled() < 3 || !holdsNumber(row))
                .toList();
        List<Row> links = rows.subList(above.size(), rows.size());
        if (links.isEmpty()) {
            throw InputException.in(table.file(), "the gene network has no row of two genes and a score.");
        }
        Optional<Row> header = above.stream().filter(row -> row.filled() >= 3).reduce((earlier, later) -> later);
        IntPredicate anyNumber = column -> links.stream().anyMatch(row -> row.isNumber(column));
        IntPredicate anyFraction = column -> links.stream()
                .anyMatch(row -> row.isNumber(column)
                        && !GeneNetwork.id(row.cell(column)).matches("\\d+"));
        List<Integer> all = IntStream.range(
                        0, links.stream().mapToInt(Row::filled).max().orElse(0))
                .filter(column -> links.stream().anyMatch(row -> !row.isEmpty(column)))
                .boxed()
                .toList();
        int score = last(all, anyNumber.and(column -> headed(header, column, SCORE)))
                .or(() -> last(all, anyFraction))
                .or(() -> last(all, anyNumber))
                .orElse(all.get(all.size() - 1));
        List<Integer> others = all.stream()
                .filter(column -> column != score
                        && header.map(row -> !row.isEmpty(column)).orElse(true))
                .toList();
        List<Integer> named =
                others.stream().filter(column -> headed(header, column, GENE)).toList();
        List<Integer> genes = named.size() == 2 ? named : others;
        if (genes.size() < 2 || named.size() > 2) {
            throw InputException.at(
                    table.file(), rows.get(0).line(), "expected exactly two columns of genes, and one of scores.");
        }
        return new NetworkColumns(
                genes.get(0), genes.get(1), score, links.get(0).line());
    }

    private static boolean holdsNumber(Row row) {
        return IntStream.range(0, row.filled())
                .anyMatch(
                        column -> row.isNumber(column) || NameColumn.missing(row.cell(column)) != row.isEmpty(column));
    }

    private static boolean headed(Optional<Row> header, int column, Pattern words) {
        return header.filter(row -> words.matcher(row.cell(column)).matches()).isPresent();
    }

    private static Optional<Integer> last(List<Integer> columns, IntPredicate fitting) {
        return columns.stream().filter(fitting::test).reduce((earlier, later) -> later);
    }
}
