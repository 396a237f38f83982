package io.mda.biology;

import io.mda.tables.columns.Column;
import io.mda.tables.columns.Header;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Where a gene network's table keeps what. */
record NetworkColumns(int first, int second, int score) {
    private static final Pattern SCORE = Pattern.compile("(?i).*(score|lls|weight|confidence).*");
    private static final Pattern GENE = Pattern.compile("(?i).*(gene|protein|entrez|symbol|node).*|from|to");

    /** Goes by the header where it is clear. Otherwise the score is the last column of numbers, and the genes are first. */
    static NetworkColumns of(Header table) {
        List<Column> all = Column.where(table.columns(), column -> !column.isBlank());
        List<Column> numeric = Column.where(all, column -> !column.isText());
        int score = last(numeric, column -> SCORE.matcher(column.header()).matches())
                .or(() -> last(numeric, NetworkColumns::hasFractions))
                .or(() -> last(numeric, column -> true))
                .orElse(table.frame().width() - 1);
        Predicate<Column> rowNumbers =
                column -> !table.cells().isEmpty() && column.header().isEmpty();
        List<Column> others = Column.where(all, column -> column.index() != score && !rowNumbers.test(column));
        List<Column> named =
                Column.where(others, column -> GENE.matcher(column.header()).matches());
        List<Column> genes = named.size() == 2 ? named : others;
        if (genes.size() < 2 || named.size() > 2) {
            throw table.frame().fault("expected exactly two columns of genes, and one of scores.");
        }
        return new NetworkColumns(genes.get(0).index(), genes.get(1).index(), score);
    }

    private static boolean hasFractions(Column column) {
        return column.rows().stream()
                .anyMatch(row -> row.isNumber(column.index())
                        && !GeneNetwork.id(row.cell(column.index())).matches("\\d+"));
    }

    private static Optional<Integer> last(List<Column> columns, Predicate<Column> fitting) {
        return columns.stream().filter(fitting).map(Column::index).reduce((earlier, later) -> later);
    }
}
