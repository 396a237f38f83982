package io.mda.report.layout;

import io.mda.tables.stored.TsvWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A table of results, or of an answer. Files get every column, in order; readers get those of {@link #shown}.
 *
 * @param name what a file of it is named after
 */
public record ShownTable(String name, String caption, List<TableColumn> columns, List<List<Cell>> rows) {
    /** Has no name and no caption. */
    public ShownTable(List<TableColumn> columns, List<List<Cell>> rows) {
        this("", "", columns, rows);
    }

    /** Returns the columns that a reader of an answer sees, with prose last. */
    public ShownTable shown() {
        return with(IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).kind() != ColumnKind.FILES_ONLY
                        && columns.get(i).kind() != ColumnKind.SUBJECT)
                .boxed()
                .sorted(Comparator.comparing(i -> columns.get(i).kind() == ColumnKind.PROSE))
                .toList());
    }

    /** Returns the columns that a terminal shows. */
    public ShownTable shownInTerminal() {
        return with(IntStream.range(0, columns.size())
                        .filter(i -> columns.get(i).kind() != ColumnKind.LINK)
                        .boxed()
                        .toList())
                .shown();
    }

    /** Returns the columns of these numbers. */
    ShownTable with(List<Integer> kept) {
        return new ShownTable(
                name,
                caption,
                kept.stream().map(columns::get).toList(),
                rows.stream().map(row -> kept.stream().map(row::get).toList()).toList());
    }

    /** Writes a header and the rows, with nothing cut short. */
    public void write(TsvWriter out) throws IOException {
        out.row(columns.stream().map(TableColumn::title).toList());
        for (List<Cell> row : rows) {
            out.row(row.stream().map(Cell::value).toList());
        }
    }

    /** Makes a table column by column, from one item for each row. */
    public static final class Builder<T> {
        private final List<T> items;
        private final List<TableColumn> columns = new ArrayList<>();
        private final List<Function<T, Cell>> cells = new ArrayList<>();

        public Builder(List<T> items) {
            this.items = items;
        }

        public Builder<T> add(String title, ColumnKind kind, Function<T, Cell> cell) {
            columns.add(new TableColumn(title, kind));
            cells.add(cell);
            return this;
        }

        public Builder<T> name(String title, Function<T, Cell> cell) {
            return add(title, ColumnKind.NAME, cell);
        }

        public Builder<T> number(String title, Function<T, Cell> cell) {
            return add(title, ColumnKind.NUMBER, cell);
        }

        public Builder<T> brief(String title, Function<T, Cell> cell) {
            return add(title, ColumnKind.SHORT, cell);
        }

        public Builder<T> prose(String title, Function<T, Cell> cell) {
            return add(title, ColumnKind.PROSE, cell);
        }

        /** Adds a column that files always have, and that readers see only if some row has something in it. */
        public Builder<T> ifAny(String title, ColumnKind kind, Function<T, Cell> cell) {
            return add(
                    title, items.stream().map(cell).allMatch(Cell.EMPTY::equals) ? ColumnKind.FILES_ONLY : kind, cell);
        }

        public ShownTable build() {
            return build("", "");
        }

        public ShownTable build(String name, String caption) {
            return new ShownTable(
                    name,
                    caption,
                    List.copyOf(columns),
                    items.stream()
                            .map(item ->
                                    cells.stream().map(cell -> cell.apply(item)).toList())
                            .toList());
        }
    }
}
