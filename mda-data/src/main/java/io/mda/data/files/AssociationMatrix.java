package io.mda.data.files;

import io.mda.api.InputException;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.data.files.labels.LabelledMatrix;
import io.mda.data.files.labels.NameTable;
import io.mda.data.files.labels.Notes;
import io.mda.data.files.labels.WrittenNames;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.columns.HeaderWords;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads associations from a matrix, row by row. */
final class AssociationMatrix {
    private static final int SYMMETRIC_BY_CHANCE = 50;

    private final LabelledMatrix grid;
    private final Positive rule;
    private final Set<Pair> pairs = new HashSet<>();
    private int rows;
    private boolean hasZeros;
    private @Nullable InputException firstBlank;

    private AssociationMatrix(LabelledMatrix grid, Positive rule) {
        this.grid = grid;
        this.rule = rule;
    }

    static Links read(
            LabelledMatrix grid, AssociationFile options, HeaderWords words, Map<Side, NameTable> lists, Notes notes) {
        if (!options.keep().isEmpty()) {
            throw InputException.in(options.path(), "'keep' chooses rows of a pair list, but this is a matrix.");
        }
        AssociationMatrix matrix = new AssociationMatrix(grid, options.positive());
        WrittenNames columns = WrittenNames.ofEdge(grid.columnLabels(), grid.columns());
        List<String> labels = grid.forEachRow(notes, matrix::add);
        WrittenNames rows = WrittenNames.ofEdge(labels, matrix.rows);
        // A sheet may leave every unknown pair blank; but beside zeros a blank is a lost value, and without labels a
        // wholly blank row would vanish.
        if (matrix.firstBlank != null
                && (matrix.hasZeros || labels.isEmpty() || grid.header().rows() == 0)) {
            throw matrix.firstBlank;
        }
        for (String name :
                Stream.concat(rows.names().stream(), columns.names().stream()).toList()) {
            if (WrittenNames.isTotal(name) || name.equals("All") || name.equals("all")) {
                throw InputException.in(
                        options.path(), Phrases.quote(name) + " looks like a line of totals. Remove it.");
            }
        }
        if (options.layout().isEmpty() && matrix.isSymmetric()) {
            throw InputException.in(
                    options.path(),
                    "the matrix is symmetric, so it looks like a similarity or a network, not a table of diseases by miRNAs. If it does hold"
                            + " associations, give " + Phrases.option("layout", "matrix") + ".");
        }
        Side first = Links.firstSide(options, rows, columns, words.side(grid.corner()), lists);
        notes.add(
                options.path(),
                grid.description(matrix.rows) + ", with a " + words.label(first) + " in each row"
                        + (matrix.firstBlank == null ? "" : " and blanks for unknown pairs"));
        return new Links(options, rows, columns, first, matrix.pairs, matrix.pairs.size(), List.of());
    }

    /** A small or diagonal matrix may be symmetric by chance. */
    private boolean isSymmetric() {
        return rows == grid.columns()
                && pairs.stream().filter(pair -> pair.disease() != pair.mirna()).count() > SYMMETRIC_BY_CHANCE
                && pairs.stream()
                        .allMatch(pair ->
                                pairs.contains(new Pair(/* disease= */ pair.mirna(), /* mirna= */ pair.disease())));
    }

    private void add(Row row) {
        for (int j = 0; j < grid.columns(); j++) {
            int column = grid.labelColumns() + j;
            if (row.isEmpty(column)) {
                if (firstBlank == null) {
                    firstBlank = row.fault(grid.frame().file(), column, ", where 0 or 1 should be.");
                }
            } else if (rule.holds(grid.frame().file(), row, column)) {
                pairs.add(new Pair(rows, j));
            } else {
                hasZeros = true;
            }
        }
        rows++;
    }
}
