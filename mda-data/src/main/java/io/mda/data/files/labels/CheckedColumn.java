package io.mda.data.files.labels;

import io.mda.names.MirnaNames;
import io.mda.tables.CellValues;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Frame;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** One column's names, each checked when first seen against what the column mostly holds. */
public final class CheckedColumn {
    private static final Pattern LIST_BREAKS = Pattern.compile("[,;|/\\s]+");
    private static final Pattern NUMBER_OR_CODE = Pattern.compile("([A-Za-z]+[-:_]?)?\\d+([.,]\\d*)?");
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");

    private final Frame frame;
    private final int column;
    private final boolean numbers;
    private final boolean padded;
    private final boolean mirnas;
    private final boolean besideMirnas;
    private final WrittenNames axis;
    private final Set<Double> indices = new HashSet<>();
    private Optional<Row> respelled = Optional.empty();

    public CheckedColumn(Frame frame, Column column, boolean besideMirnas, WrittenNames axis) {
        this.axis = axis;
        this.frame = frame;
        this.column = column.index();
        this.numbers = column.isNumbers();
        this.padded =
                column.rows().stream().allMatch(row -> row.cell(column.index()).matches("\\d+[.,]000"));
        this.mirnas = column.hasMirnas();
        this.besideMirnas = besideMirnas && !mirnas;
    }

    /** Returns the names, once every row is read. Beside 250.1, the codes 250 and 250.0 are two; alone, nothing says. */
    public WrittenNames finish() {
        if (respelled.isPresent() && axis.names().stream().allMatch(name -> name.matches("(0|[1-9]\\d*)([.,]0+)?"))) {
            throw respelled
                    .get()
                    .fault(
                            frame.file(),
                            column,
                            ", and an earlier row has this number with other decimals, as in 250 and 250.0. If they are the same, write them alike. If they are two codes, put a letter before each.");
        }
        axis.writeIndicesPlainly();
        return axis;
    }

    public int place(Row row) {
        // No code has an exponent, which MATLAB writes.
        String cell = row.cell(column);
        if (numbers && (cell.contains("e+") || cell.contains("E+")) && CellValues.isWhole(row.number(column))) {
            cell = Long.toString((long) row.number(column));
        }
        int known = axis.names().size();
        int place = axis.place(cell, frame.file(), row);
        if (place == known) {
            WrittenNames.name(frame.file(), row, column);
            check(row, cell);
        }
        return place;
    }

    private void check(Row row, String cell) {

        if (numbers
                && (!NUMBER_OR_CODE.matcher(cell).matches()
                        || (!padded && THOUSANDS.matcher(cell).matches()))) {
            throw row.fault(frame.file(), column, ", but its other rows hold whole numbers.");
        }
        if (numbers
                && CellValues.isWhole(row.number(column))
                && !cell.matches("0\\d.*")
                && !indices.add(row.number(column))) {
            respelled = Optional.of(row);
        }
        // A host gene such as MIR155HG is a lncRNA.
        if (besideMirnas && MirnaNames.looksLike(cell) && !cell.endsWith("HG")) {
            throw row.fault(frame.file(), column, ", but the miRNAs are in another column.");
        }
        if (mirnas && !Column.mayBeMirna(cell)) {
            throw row.fault(frame.file(), column, ", which is no miRNA. Remove or correct the row.");
        }
        if (LIST_BREAKS.splitAsStream(cell).filter(MirnaNames::looksLike).count() > 1) {
            throw row.fault(frame.file(), column, ": several miRNAs. Give each a row of its own.");
        }
    }
}
