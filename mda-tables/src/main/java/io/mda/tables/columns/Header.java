package io.mda.tables.columns;

import io.mda.api.Names;
import io.mda.names.MirnaNames;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A table's header, and the one decision on whether it has one.
 *
 * @param verdict what its first row is
 * @param rows how many of its first rows are not data
 * @param cells a header for each column, or none at all
 */
public record Header(Frame frame, HeaderSign verdict, int rows, List<String> cells) {
    /** Asks the user to decide. */
    public static final String QUESTION = "Give --header or --no-header ('header' in a spec).";

    /** Enough rows to call a column regular. */
    private static final int MANY = 10;

    private static final int SEARCHED_ROWS = 2000;

    /** What a table's own cells say of a row. A reader that can check a count should trust only the first and last. */
    public enum HeaderSign {
        /** The user says so, or it can be nothing else. */
        HEADER,
        /** It is unlike the rows below, and is taken for a header. */
        LIKELY_HEADER,
        /** Nothing shows, and it is taken for data. */
        UNKNOWN,
        /** The user says so, or it is like the rows below. */
        DATA;

        boolean heads() {
            return this == HEADER || this == LIKELY_HEADER;
        }
    }

    /** Finds the header, unless the user has said whether there is one. */
    public static Header of(Frame frame, Optional<Boolean> given, HeaderWords words) {
        List<Row> sample = frame.sample();
        HeaderSign verdict =
                given.map(has -> has ? HeaderSign.HEADER : HeaderSign.DATA).orElseGet(() -> judge(frame, 0, words));
        if (!verdict.heads()) {
            return new Header(frame, verdict, 0, List.of());
        }
        // A title as wide as the table, or pandas' column numbers, may stand above the header.
        boolean second = given.isEmpty()
                && sample.size() > 2
                && sample.get(1).cells().stream()
                        .anyMatch(cell -> words.isSurelyHeader(cell) || ResultHeader.showsExpression(cell))
                && judge(frame, 1, words).heads();
        int rows = second ? 2 : 1;
        checkRowsBelow(frame, rows);
        return new Header(frame, verdict, rows, aboveTheirColumns(frame, rows, words));
    }

    /** Finds the rows that label a matrix's columns. Above values these are any words, or numbers that no values are. */
    public static Header ofMatrix(Frame frame, Optional<Boolean> given) {
        int rows = given.orElseGet(() -> isWords(frame.top()) || numbersColumns(frame.top(), frame.width())) ? 1 : 0;
        if (given.isEmpty()
                && rows == 1
                && frame.sample().size() > 1
                && isWords(frame.sample().get(1))) {
            rows++;
        }
        return new Header(frame, rows > 0 ? HeaderSign.HEADER : HeaderSign.DATA, rows, List.of());
    }

    private static boolean isWords(Row row) {
        return 2
                        * IntStream.range(1, row.filled())
                                .filter(i -> CellValues.isText(row, i))
                                .count()
                >= Math.max(2, row.filled());
    }

    /** Beside a corner, whole numbers or codes that all differ are labels. With no corner they must count upwards. */
    private static boolean numbersColumns(Row row, int width) {
        int from = (int) IntStream.range(0, row.filled())
                .takeWhile(i -> !row.isNumber(i))
                .count();
        double[] numbers =
                IntStream.range(from, row.filled()).mapToDouble(row::number).toArray();
        boolean whole = Arrays.stream(numbers).allMatch(CellValues::isWhole);
        boolean distinct = Set.copyOf(row.cells().subList(from, row.filled())).size() == numbers.length;
        if (row.isEmpty(0) || row.filled() == width - 1) {
            boolean codes = from == 1 && Arrays.stream(numbers).allMatch(number -> number > 1);
            return numbers.length > 1
                    && distinct
                    && (codes || (whole && (numbers.length > 2 || numbers[1] == numbers[0] + 1)));
        }
        // The first number may be the corner itself.
        boolean counting = IntStream.range(2, numbers.length).allMatch(i -> numbers[i] == numbers[i - 1] + 1);
        boolean labels = from > 0 ? distinct : counting && (distinct || numbers.length > 3);
        return labels && whole && numbers.length > 2 && numbers[numbers.length - 1] > 1;
    }

    private static void checkRowsBelow(Frame frame, int rows) {
        if (rows >= frame.sample().size()) {
            throw frame.fault("the file has a header, but no rows.");
        }
    }

    private static List<String> aboveTheirColumns(Frame frame, int rows, HeaderWords words) {
        Row header = frame.sample().get(rows - 1);
        List<String> cells = new ArrayList<>(header.cells());
        if (rows == 2 && cells.stream().anyMatch(ResultHeader::showsExpression)) {
            // In a paper's table, a cell such as "miRNA" spans both rows, and "Adjusted" may stand above "p-value".
            IntStream.range(0, cells.size())
                    .filter(i -> header.isEmpty(i)
                            || frame.top()
                                    .cell(i)
                                    .matches("(?i)log ?(2|10)?|adj(usted|\\.)?|corrected|fdr|abs(olute)?"))
                    .forEach(i -> cells.set(i, (frame.top().cell(i) + " " + header.cell(i)).strip()));
        }
        if (frame.table().separator().isPresent() && header.size() < frame.width()) {
            // R writes no header above its row names, which are all different.
            Column first = frame.columns(rows, List.of()).get(0);
            boolean mayHeadPairs =
                    cells.stream().anyMatch(words::isHeader) && cells.stream().noneMatch(ResultHeader::showsExpression);
            if (header.size() == frame.width() - 1 && first.variety() == 1 && !(first.hasMirnas() && mayHeadPairs)) {
                cells.add(0, "");
            } else if (cells.stream().noneMatch(words::isHeader)) {
                cells.clear();
            } else {
                throw frame.ragged(header);
            }
        } else if (header.filled() > frame.width() && cells.get(0).equals("#")) {
            cells.remove(0);
        } else if (header.filled() > frame.width() && words.namesBothSides(header)) {
            throw frame.ragged(header);
        }
        return cells;
    }

    /** Tries the signs from the surest down. */
    private static HeaderSign judge(Frame frame, int place, HeaderWords words) {
        Row top = frame.sample().get(place);
        List<Column> below = frame.columns(place + 1, List.of());
        List<Row> rest = below.get(0).rows();
        Predicate<String> plain = cell -> words.isHeader(cell) && !recurs(cell, rest);
        if (top.cells().stream().anyMatch(MirnaNames::looksLike)) {
            return HeaderSign.DATA;
        }
        if (words.namesBothSides(top)) {
            return HeaderSign.HEADER;
        }
        long sure =
                top.cells().stream().filter(plain.and(words::isSurelyHeader)).count();
        if ((sure > 1 && 2 * sure >= top.filled())
                || ((sure > 0 || top.filled() > 1) && top.cells().stream().allMatch(plain.or(String::isEmpty)))) {
            return HeaderSign.HEADER;
        }
        if (countsColumns(top, frame.width())) {
            return isPandasHeader(frame, top, below) ? HeaderSign.HEADER : HeaderSign.DATA;
        }
        if (below.stream().anyMatch(column -> continuesBelow(top, column))) {
            return HeaderSign.DATA;
        }
        // Beside the empty corner that pandas and R write, even a code such as T_01 heads a column of values.
        boolean corner = top.isEmpty(0)
                && below.get(0).hasMirnas()
                && below.stream().anyMatch(column -> CellValues.isText(top, column.index()) && holdsValues(column));
        if (corner || below.stream().anyMatch(column -> isWordAboveValues(top, column))) {
            return HeaderSign.HEADER;
        }
        boolean worded = top.filled() == 1
                ? plain.test(top.cell(0)) && HeaderKind.FILLER.isNamedBy(top.cell(0))
                : sure > 0 && top.cells().stream().noneMatch(CellValues::isCode);
        return worded || below.stream().anyMatch(column -> isWordAboveCodes(top.cell(column.index()), column))
                ? HeaderSign.LIKELY_HEADER
                : HeaderSign.UNKNOWN;
    }

    /** A word such as "cancer" or "V1" is a name if the table has it, or it with another number, further down. */
    private static boolean recurs(String cell, List<Row> rest) {
        String stem = cell.replaceAll("\\d", "");
        Predicate<String> alike = Pattern.compile(Pattern.quote(stem) + "\\d*").asMatchPredicate();
        return rest.stream()
                .limit(SEARCHED_ROWS)
                .anyMatch(row -> row.cells().stream().anyMatch(alike));
    }

    /** Tells whether a cell is like those below it: a number above numbers, or a name that comes again. */
    private static boolean continuesBelow(Row top, Column column) {
        int i = column.index();
        Predicate<Row> repeats =
                row -> row.cell(i).equals(top.cell(i)) && !row.cells().equals(top.cells());
        return top.isNumber(i)
                ? holdsValues(column)
                : !top.isEmpty(i) && column.rows().stream().anyMatch(repeats);
    }

    private static boolean holdsValues(Column column) {
        return !column.isText() && !column.isBlank();
    }

    private static boolean isWordAboveValues(Row top, Column column) {
        return CellValues.isText(top, column.index())
                && !CellValues.isCode(top.cell(column.index()))
                && holdsValues(column);
    }

    private static boolean isWordAboveCodes(String cell, Column column) {
        boolean codes = column.rows().size() >= MANY && column.cells().allMatch(CellValues::isCode);
        return !CellValues.isMissing(cell)
                && (column.hasMirnas() ? !Column.mayBeMirna(cell) : codes && cell.matches("\\D+"));
    }

    /** pandas heads unnamed columns 0, 1 and so on, after an empty cell if it writes row numbers. */
    private static boolean countsColumns(Row row, int width) {
        int from = row.isEmpty(0) ? 1 : 0;
        return IntStream.range(from, width).allMatch(i -> row.cell(i).equals(Integer.toString(i - from)));
    }

    /** "0, 1" is also a pair of indices, and "0" a code. */
    private static boolean isPandasHeader(Frame frame, Row top, List<Column> below) {
        if (top.isEmpty(0) || frame.width() > 2 || below.stream().anyMatch(Column::isText)) {
            return true;
        }
        if (frame.width() == 1 || frame.table().description().matches("(MATLAB|NumPy).*")) {
            return false;
        }
        if (below.stream().noneMatch(column -> column.any(value -> value == 0))
                || below.get(0).rows().stream().anyMatch(row -> row.number(0) == 0 && row.number(1) == 1)) {
            return true;
        }
        throw frame.fault(top, "'0, 1' may be a pair or the header that pandas writes. " + QUESTION);
    }

    /** Returns the columns, as the sample shows them. */
    public List<Column> columns() {
        return frame.columns(rows, cells);
    }

    /** Returns the column that a user named, by its header or its number from 1. */
    public Column column(String name) {
        for (Column column : columns()) {
            if (Names.key(name).equals(name.matches("\\d+") ? "" + (column.index() + 1) : Names.key(column.header()))) {
                return column;
            }
        }
        throw frame.fault("there is no column " + Phrases.quote(name) + ". There are " + Column.list(columns()) + ".");
    }

    /** Returns the test of the option {@code keep}: a row must have, in each column that is named, one of its values. "*" is any. */
    public Predicate<Row> keeping(Map<String, List<String>> conditions) {
        Predicate<Row> all = row -> true;
        for (Map.Entry<String, List<String>> condition : conditions.entrySet()) {
            int column = column(condition.getKey()).index();
            List<String> values = condition.getValue().stream().map(Names::key).toList();
            all = all.and(row -> values.contains("*") || values.contains(Names.key(row.cell(column))));
        }
        return all;
    }

    /** Gives each row of data, for a reader that checks each cell it needs, and so takes rows that end early. */
    public void forEachRow(Consumer<Row> action) {
        forEachRow(row -> true, note -> {}, action);
    }

    /**
     * Gives each row of data, once it is known to have the table's width.
     *
     * @param mayBeShort tells the rows that the caller will deal with although they end early
     * @param notes takes a clause on what was skipped
     */
    public void forEachRow(Predicate<Row> mayBeShort, Consumer<String> notes, Consumer<Row> action) {
        checkRowsBelow(frame, rows);
        frame.forEachAfter(rows, mayBeShort, notes, action);
    }
}
