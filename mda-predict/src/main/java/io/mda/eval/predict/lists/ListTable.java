package io.mda.eval.predict.lists;

import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.names.MirnaNames;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.Table;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Frame;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A user's list or table, laid out with one miRNA in each row.
 *
 * @param entries every row in order, those that {@code keep} rules out included
 * @param column the one that holds the miRNAs
 */
public record ListTable(List<String> headers, List<ListRow> entries, int column, Significance significance) {
    /** The most rows that a list may have. */
    public static final int MOST_ROWS = 100_000;

    /** What a list past the limit is told. */
    public static final String TOO_LONG =
            "a list may have 100,000 rows and 25 MB. Keep only the miRNAs and their statistics.";

    /** Such a column names miRNAs, but not those that were measured. */
    private static final Pattern ASIDE = Pattern.compile("(?i)family|cluster|homolog|ortholog");

    /** GEO's platforms list the miRNAs of one probe between these. */
    private static final Pattern BETWEEN_NAMES = Pattern.compile("\\s*(?:[,;]|//+)\\s*");

    private static final Pattern GAPS = Pattern.compile("[\\s,;]+");

    /**
     * One miRNA. A row that joins several names gives one of these for each.
     *
     * @param cells the user's own
     */
    public record ListRow(List<String> cells, String name, MeasuredChange change, boolean kept) {}

    /** How far a table tells changed rows from others. */
    public enum Significance {
        /** It is a list of changed miRNAs, or the user has said which rows are. */
        NONE,
        /** It has numbers, but no p-values were found among them. */
        NOT_FOUND,
        /** It has p-values, and nearly all are significant, so it does not say what was measured. */
        FILTERED,
        /** It has p-values for all that was measured. */
        WHOLE
    }

    /** Tells whether the table says which rows are significant. */
    public boolean hasP() {
        return significance == Significance.FILTERED || significance == Significance.WHOLE;
    }

    /** Reads a table, and gives a clause on each choice that it makes. */
    public static ListTable read(
            Table source, Optional<Boolean> hasHeader, ListOptions options, Consumer<String> notes) {
        Table written = source.inMemory(MOST_ROWS + 2);
        List<Row> head = written.rows();
        checkLength(written, head.size() - 1);
        if (!head.isEmpty() && head.get(0).cell(0).startsWith(">")) {
            return ofNames(
                    written,
                    head.stream()
                            .map(row -> String.join(" ", row.cells()).strip())
                            .filter(line -> line.startsWith(">")),
                    options);
        }
        if (options.mirnaColumn().isEmpty() && hasSamplesInRows(head)) {
            notes.accept("took the miRNAs from the first row, since the other rows are samples");
            return ofNames(
                    written,
                    head.get(0).cells().stream()
                            .dropWhile(cell -> !MirnaNames.looksLike(cell))
                            .filter(cell -> !cell.isEmpty()),
                    options);
        }
        Table table = runsAcross(head) ? written.reshaped(ListTable::eachCell) : written;
        Header header = Header.of(Frame.of(table, HeaderWords.USUAL), hasHeader, HeaderWords.USUAL);
        List<Row> rows = new ArrayList<>();
        header.forEachRow(row -> true, notes, rows::add);
        checkLength(written, rows.size());
        List<Column> named = named(header);
        boolean severalLists = holdOtherMirnas(named, rows);
        if (!severalLists || options.mirnaColumn().isPresent()) {
            // Where a row has no name, its accession will do. A column of other miRNAs will not.
            return ofColumn(header, rows, severalLists ? List.of() : named, options, notes);
        }
        if (named.size()
                        < Column.where(header.columns(), column -> !column.isBlank())
                                .size()
                || options.needsColumns()) {
            throw header.frame()
                    .fault("several columns hold different miRNAs: " + Column.list(named)
                            + ". Choose one with --mirna-column.");
        }
        return ofAllColumns(header, rows, named, notes);
    }

    private static List<Column> named(Header header) {
        return Column.where(
                header.columns(),
                column -> column.hasMirnas() && !ASIDE.matcher(column.header()).find());
    }

    private static void checkLength(Table table, int rows) {
        if (rows > MOST_ROWS) {
            throw InputException.in(table.file(), TOO_LONG);
        }
    }

    private static ListTable ofNames(Table table, Stream<String> names, ListOptions options) {
        if (options.needsColumns()) {
            throw InputException.in(
                    table.file(),
                    "it has no row for each miRNA, so no column of it can be chosen, and no row kept. Leave out those options.");
        }
        return new ListTable(
                List.of("input"),
                names.flatMap(name -> members(List.of(name), name, MeasuredChange.LISTED, true))
                        .toList(),
                0,
                Significance.NONE);
    }

    private static ListTable ofColumn(
            Header header, List<Row> rows, List<Column> standIns, ListOptions options, Consumer<String> notes) {
        List<Column> columns = header.columns();
        // A bare list, such as a background, has no column to choose.
        Column mirnas = options.mirnaColumn()
                .filter(any -> columns.size() > 1)
                .map(header::column)
                .orElseGet(() -> Collections.max(
                        columns,
                        Comparator.comparing((Column it) ->
                                        !ASIDE.matcher(it.header()).find())
                                .thenComparingDouble(Column::mirnaShare)
                                .thenComparingInt(it -> HeaderWords.USUAL.rating(it.header(), Side.MIRNA))
                                .thenComparing(Column::isText)));
        if (named(header).size() > 1) {
            notes.accept("took the miRNAs from column " + mirnas);
        }

        ResultColumns results = new ResultColumns(header, options);
        List<MeasuredChange> changes = results.changes(rows, notes);
        Predicate<Row> keep = header.keeping(options.keep());
        List<ListRow> entries = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            String name = Stream.concat(Stream.of(mirnas), standIns.stream())
                    .map(column -> row.cell(column.index()))
                    .filter(cell -> !CellValues.isMissing(cell))
                    .findFirst()
                    .orElse(row.cell(mirnas.index()));
            members(columns.stream().map(it -> row.cell(it.index())).toList(), name, changes.get(i), keep.test(row))
                    .forEach(entries::add);
        }
        long kept = rows.stream().filter(keep).count();
        if (kept == 0) {
            throw header.frame().fault("'keep' leaves no row.");
        }
        if (kept < rows.size()) {
            notes.accept("left out " + Phrases.count(rows.size() - kept, "row") + ", as 'keep' asks");
        }
        List<String> headers = columns.stream()
                .map(it -> !it.header().isEmpty()
                        ? it.header()
                        : it.equals(mirnas) ? "input" : "column-" + (it.index() + 1))
                .toList();
        return new ListTable(headers, entries, mirnas.index(), results.significance(changes));
    }

    /** Reads a wrapped list line by line, and lists under headers such as Up and Down one after the other. */
    private static ListTable ofAllColumns(Header header, List<Row> rows, List<Column> named, Consumer<String> notes) {
        boolean headed = header.rows() > 0;
        Stream<List<String>> cells = headed
                ? named.stream()
                        .flatMap(column -> rows.stream().map(row -> List.of(row.cell(column.index()), column.header())))
                : rows.stream().flatMap(row -> row.cells().stream()).map(List::of);
        if (headed) {
            notes.accept("took the miRNAs of all of the columns " + Column.list(named));
        }
        return new ListTable(
                headed ? List.of("input", "column") : List.of("input"),
                cells.filter(row -> !row.get(0).isEmpty())
                        .flatMap(row -> members(row, row.get(0), MeasuredChange.LISTED, true))
                        .toList(),
                0,
                Significance.NONE);
    }

    /** A platform joins the miRNAs that it cannot tell apart. A cluster such as miR-17-92 is no such list. */
    private static Stream<ListRow> members(List<String> cells, String name, MeasuredChange change, boolean kept) {
        Map<String, String> members = new LinkedHashMap<>();
        List<String> parts = List.of(BETWEEN_NAMES.split(name, -1));
        if (parts.size() < 2 || !parts.stream().allMatch(MirnaNames::looksLike)) {
            parts = name.contains("/") || name.contains("+") ? MirnaNames.joined(name) : List.of();
        }
        parts.forEach(member -> members.putIfAbsent(MirnaNames.precursorKey(member), member));
        return (members.isEmpty() ? Stream.of(name) : members.values().stream())
                .map(member -> new ListRow(cells, member, change, kept));
    }

    /** Tells whether columns are separate lists. A mature name and its precursor or its accession are one miRNA. */
    private static boolean holdOtherMirnas(List<Column> named, List<Row> rows) {
        if (named.size() < 2) {
            return false;
        }
        List<Long> counts = rows.stream()
                .map(row -> named.stream()
                        .map(column -> row.cell(column.index()))
                        .filter(cell -> MirnaNames.looksLike(cell) && !cell.matches("(?i)MI(MAT)?\\d.*"))
                        .map(MirnaNames::precursorKey)
                        .toList())
                .filter(names -> names.size() > 1)
                .map(names -> names.stream().distinct().count())
                .toList();
        return 2 * counts.stream().filter(count -> count > 1).count() > counts.size();
    }

    /** A matrix of counts may have the miRNAs as its header, above numbers. */
    private static boolean hasSamplesInRows(List<Row> rows) {
        if (rows.size() < 2) {
            return false;
        }
        Row top = rows.get(0);
        Row next = rows.get(1);
        long names = top.cells().stream().filter(MirnaNames::looksLike).count();
        return names > 1
                && 2 * names > top.filled()
                && next.cells().stream().noneMatch(MirnaNames::looksLike)
                && 2 * IntStream.range(0, next.size()).filter(next::isNumber).count() >= names;
    }

    /** Names typed side by side make one line, or lines that hold nothing else and are of unequal length. */
    private static boolean runsAcross(List<Row> rows) {
        List<String> cells = rows.stream()
                .flatMap(row -> eachCell(row).stream())
                .map(row -> row.cell(0))
                .toList();
        boolean table = rows.size() > 1
                && rows.stream().map(row -> eachCell(row).size()).distinct().count() == 1;
        boolean headed = rows.size() > 1
                && rows.get(0).filled() > 1
                && eachCell(rows.get(0)).stream().noneMatch(row -> MirnaNames.looksLike(row.cell(0)))
                && rows.stream().allMatch(row -> row.size() == rows.get(0).size());
        return !table
                && !headed
                && 4 * cells.stream().filter(MirnaNames::looksLike).count() > 3L * cells.size();
    }

    private static List<Row> eachCell(Row row) {
        return row.isComment()
                ? List.of(row)
                : row.cells().stream()
                        .flatMap(GAPS::splitAsStream)
                        .filter(cell -> !cell.isEmpty())
                        .map(cell -> Row.of(row.line(), List.of(cell)))
                        .toList();
    }
}
