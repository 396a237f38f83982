package io.mda.data.files;

import io.mda.api.FeatureTable;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.data.files.labels.FileLayout;
import io.mda.data.files.labels.LabelledMatrix;
import io.mda.data.files.labels.NameList;
import io.mda.data.files.labels.NameTable;
import io.mda.data.files.labels.Notes;
import io.mda.data.files.labels.Roster;
import io.mda.data.files.labels.WrittenNames;
import io.mda.names.Closeness;
import io.mda.names.NameMatcher;
import io.mda.tables.NumberColumns;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Frame;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderWords;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Reads a {@link FeatureFile}, and aligns it by name with a side's entities. */
record FeatureReader(FeatureFile source, Side side, Roster roster, NameMatcher matcher, Notes notes) {
    private static final int BYTES_PER_VALUE = 4 * Double.BYTES;

    FeatureTable read(String name) {
        HeaderWords words = side == Side.DISEASE
                ? new HeaderWords(roster.entities().label(), "miRNA")
                : new HeaderWords("disease", roster.entities().label());
        Frame frame = Frame.of(notes.open(source, TableShapes::mayHoldATable), words);
        String role = side.id() + "-features." + name;
        LabelledMatrix grid = LabelledMatrix.of(frame, source.header().or(() -> worded(frame.top())));
        List<Column> texts =
                Column.where(grid.header().columns(), column -> !column.isBlank() && !holdsNumbers(column));
        FeatureTable table;
        if (source.layout().map(FileLayout.PAIRS::equals).orElseGet(() -> listsPairs(grid.header(), texts))) {
            table = ofPairs(Header.of(frame, source.header(), words));
        } else if (texts.size() < 2 && texts.stream().allMatch(column -> column.index() < grid.labelColumns())) {
            table = ofGrid(grid, role);
        } else {
            table = ofColumns(Header.of(frame, source.header(), words), role);
        }
        int size = roster.entities().size();
        notes.add(
                frame.file(),
                "read as " + side.id() + " features, " + size + " x "
                        + table.columns().size() + "; they cover "
                        + IntStream.range(0, size).filter(table::covers).count() + " of "
                        + Phrases.count(size, roster.entities().label()));
        return table;
    }

    /** Two columns of text are pairs, unless measurements stand beside them. Whole numbers that all differ may be ids, or measurements. */
    private boolean listsPairs(Header header, List<Column> texts) {
        List<Column> numbers = Column.where(
                header.columns(), column -> holdsNumbers(column) && !(column.index() == 0 && column.numbersRows()));
        if (texts.size() < 2 || !numbers.stream().allMatch(Column::numbersRows)) {
            return false;
        }
        if (numbers.isEmpty() || mostKnown(texts).variety() < 1) {
            return true;
        }
        throw header.frame()
                .fault("this may list pairs, in columns " + Column.list(texts) + ", or give features, in column "
                        + Column.list(numbers) + ". Write 'layout: pairs' or 'layout: matrix' beside the file's path.");
    }

    /** Features are numbers, so x and y are their names here, and not marks for yes. */
    private static Optional<Boolean> worded(Row top) {
        return Optional.of(true).filter(any -> IntStream.range(1, top.filled()).noneMatch(top::isNumber));
    }

    private static boolean holdsNumbers(Column column) {
        return !column.isBlank()
                && (!column.isText()
                        || 2
                                        * column.rows().stream()
                                                .filter(row -> NumberColumns.isNumber(row, column.index()))
                                                .count()
                                > column.rows().size());
    }

    /** Reads a table whose names, if it has any, stand before its numbers. */
    private FeatureTable ofGrid(LabelledMatrix grid, String role) {
        NumberColumns numbers = new NumberColumns(grid.frame().table());
        int[] columns =
                IntStream.range(grid.labelColumns(), grid.frame().width()).toArray();
        List<double[]> rows = new ArrayList<>();
        List<String> labels = grid.forEachRow(notes, row -> add(rows, row, columns, numbers));
        return ofRows(
                WrittenNames.ofEdge(grid.columnLabels(), grid.columns()).names(),
                rowNames(WrittenNames.ofEdge(labels, rows.size()), role),
                rows);
    }

    /** Reads a table with text among or after its numbers. One such column has the names, and the others are not used. */
    private FeatureTable ofColumns(Header header, String role) {
        List<Column> texts = Column.where(header.columns(), column -> !column.isBlank() && !holdsNumbers(column));
        Column names = mostKnown(texts);
        List<Column> others = Column.where(texts, column -> column.index() != names.index());
        if (!others.isEmpty() && names.variety() < 1) {
            throw header.frame()
                    .fault("column " + names + " repeats its names, so this is no table with a row for each "
                            + roster.entities().label()
                            + ". If it lists pairs, keep only their two columns; otherwise remove the text in column "
                            + Column.list(others) + ".");
        }
        List<Column> features = Column.where(
                header.columns(),
                column -> holdsNumbers(column)
                        && !(column.index() == 0 && column.numbersRows() && HeaderWords.isRowNumber(column.header())));
        NumberColumns numbers = new NumberColumns(header.frame().table());
        int[] columns = features.stream().mapToInt(Column::index).toArray();
        List<double[]> rows = new ArrayList<>();
        List<String> labels = new ArrayList<>();
        header.forEachRow(row -> true, notes.on(source.path()), row -> {
            labels.add(WrittenNames.name(source.path(), row, names.index()));
            add(rows, row, columns, numbers);
        });
        if (!others.isEmpty()) {
            notes.add(source.path(), "did not use column " + Column.list(others) + ", which holds text");
        }
        List<String> headers = features.stream()
                .map(column -> column.header().isEmpty() ? "" + (column.index() + 1) : column.header())
                .toList();
        return ofRows(headers, rowNames(WrittenNames.ofEdge(labels, rows.size()), role), rows);
    }

    private void add(List<double[]> rows, Row row, int[] columns, NumberColumns numbers) {
        checkSize(rows.size() + 1, columns.length);
        rows.add(IntStream.of(columns)
                .mapToDouble(column -> {
                    double value = numbers.value(row, column);
                    if (!Double.isFinite(value)) {
                        throw row.fault(
                                source.path(),
                                column,
                                ", but a feature must be a number. Fill the cell in, or remove its row or its column.");
                    }
                    return value;
                })
                .toArray());
    }

    /** Of several rows for one entity, as for its arms, takes the mean. */
    private FeatureTable ofRows(List<String> columns, List<String> names, List<double[]> rows) {
        List<List<Integer>> byEntity = rowsByEntity(names);
        checkSize(byEntity.size(), columns.size());
        notes.count(
                source.path(),
                "took the mean of several rows for",
                byEntity.stream().filter(own -> own.size() > 1).count(),
                roster.entities().label(),
                "");
        Matrix values = Matrix.of(
                byEntity.size(),
                columns.size(),
                (i, j) -> byEntity.get(i).size() == 1
                        ? rows.get(byEntity.get(i).get(0))[j]
                        : byEntity.get(i).stream()
                                .mapToDouble(row -> rows.get(row)[j])
                                .sorted()
                                .average()
                                .orElse(0));
        return table(columns, values, rows);
    }

    private FeatureTable table(List<String> columns, Matrix values, List<double[]> written) {
        return new FeatureTable(
                columns,
                values,
                FileOrigin.risk(source.path(), source.fromAssociations(), written, notes),
                String.valueOf(source.path().getFileName()));
    }

    private List<String> rowNames(WrittenNames axis, String role) {
        Optional<NameList> list = source.names()
                .map(file -> new NameTable(file, role + ".names", notes).listFor(axis, Optional.empty(), notes))
                .or(roster::order);
        if (!axis.isPositions()) {
            return list.filter(it -> axis.isNumbered() && !it.numbers().isEmpty())
                    .map(it -> it.namesOf(axis, Optional.empty(), Optional.empty(), source.path()))
                    .orElseGet(() -> source.names().isPresent()
                            ? list.orElseThrow().replacing(axis.names(), side, source.path(), notes)
                            : axis.names());
        }
        return list.orElseThrow(
                        () -> InputException.in(
                                source.path(),
                                "its rows have no names. Put them in a first column, or give a list of them: 'names' beside this file."))
                .namesOf(axis, Optional.empty(), Optional.empty(), source.path());
    }

    /** A column for each thing of the third kind that some entity of the dataset is paired with. */
    private FeatureTable ofPairs(Header header) {
        List<Column> filled = Column.where(
                header.columns(),
                column -> !column.isBlank()
                        && !(column.numbersRows() && header.columns().size() > 2));
        if (filled.size() != 2) {
            throw header.frame()
                    .fault("a list of features needs two columns, the "
                            + roster.entities().label() + " and what it is paired with, but this has "
                            + Column.list(filled) + ".");
        }
        int own = mostKnown(filled).index();
        int other = filled.get(0).index() + filled.get(1).index() - own;
        List<String> names = new ArrayList<>();
        List<String> things = new ArrayList<>();
        header.forEachRow(row -> false, notes.on(source.path()), row -> {
            names.add(WrittenNames.name(source.path(), row, own));
            things.add(WrittenNames.name(source.path(), row, other));
        });
        List<List<Integer>> byEntity = rowsByEntity(names);
        Map<String, BitSet> holders = new TreeMap<>();
        Map<String, String> shown = new TreeMap<>();
        IntStream.range(0, byEntity.size())
                .forEach(entity -> byEntity.get(entity).forEach(row -> {
                    holders.computeIfAbsent(Names.key(things.get(row)), any -> new BitSet())
                            .set(entity);
                    shown.merge(
                            Names.key(things.get(row)),
                            things.get(row),
                            BinaryOperator.minBy(Comparator.naturalOrder()));
                }));
        checkSize(roster.entities().size(), holders.size());
        List<BitSet> columns = List.copyOf(holders.values());
        return table(
                List.copyOf(shown.values()),
                Matrix.of(
                        roster.entities().size(),
                        columns.size(),
                        (i, j) -> columns.get(j).get(i) ? 1 : 0),
                List.of());
    }

    /** Returns the column that names the most of the dataset's entities. */
    private Column mostKnown(List<Column> columns) {
        ToLongFunction<Column> known = column -> column.cells()
                .distinct()
                .map(roster.naming())
                .filter(name -> matcher.match(name, Closeness.ARM_OR_COPY).found())
                .count();
        return Collections.max(columns, Comparator.comparingLong(known));
    }

    private List<List<Integer>> rowsByEntity(List<String> names) {
        Map<String, String> renamed = new HashMap<>();
        List<List<Integer>> byEntity = matcher.allRows(
                names.stream()
                        .map(name -> renamed.computeIfAbsent(name, roster.naming()))
                        .toList(),
                Closeness.ARM_OR_COPY);
        Set<String> strangers = new TreeSet<>(names);
        byEntity.forEach(rows -> rows.forEach(row -> strangers.remove(names.get(row))));
        if (byEntity.stream().allMatch(List::isEmpty)) {
            throw InputException.in(
                    source.path(),
                    "none of its names (" + Phrases.examples(strangers) + ") is a "
                            + roster.entities().label() + " of the dataset ("
                            + Phrases.examples(roster.entities().names())
                            + "). Check that a disease file was not given for miRNAs, or the reverse, and that each row is one entity. To replace the file's labels, give a list of"
                            + " names in the order of its rows as 'names' beside it.");
        }
        notes.count(
                source.path(),
                "left out",
                strangers.size(),
                "name",
                " not in the associations: " + Phrases.examples(strangers));
        return byEntity;
    }

    private void checkSize(long rows, long columns) {
        if (rows * columns
                > Math.min(Integer.MAX_VALUE / 2, Runtime.getRuntime().maxMemory() / BYTES_PER_VALUE)) {
            throw InputException.in(
                    source.path(),
                    rows + " x " + columns
                            + " features do not fit in memory. Use fewer, or give Java more, as in MDA_JAVA_OPTS=-Xmx16g.");
        }
    }
}
