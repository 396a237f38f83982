package io.mda.eval.predict.lists;

import io.mda.names.MirnaNames;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Header;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds where a table says "up" and "down" in words: in one column, or in rows that head its sections. Where that leaves a row's
 * direction open, the table is refused, since a wrong sign would go unseen.
 */
final class StatedDirections {
    private static final String RISE =
            "up([-_ ]?regulat\\w*)?|over[-_ ]?express\\w*|increased?|higher|elevated|\\u2191+";
    private static final String FALL =
            "down([-_ ]?regulat\\w*)?|under[-_ ]?express\\w*|decreased?|lower|reduced|\\u2193+";
    private static final Pattern UP = Pattern.compile("(?i)(?<![a-z]|follow[- ])(" + RISE + ")(?![a-z])");
    private static final Pattern DOWN = Pattern.compile("(?i)(?<![a-z])(" + FALL + ")(?![a-z])");
    private static final Pattern WORD_ALONE = Pattern.compile("(?i)" + RISE + "|" + FALL);
    private static final Pattern UNCHANGED = Pattern.compile(
            "(?i)n\\.?[sd]\\.?|normal|no(ne|t)?\\b.*|(no[nt]?|in)[-_ ]?(sig|chang|de).*|unchanged|stable");
    /** In "miRNAs in Down syndrome" the word is not about the miRNAs. */
    private static final Pattern TITLE =
            Pattern.compile("(?i)^\\W*(WORD)\\W*$|(WORD) mi(cro)?r(na)?s|mi(cro)?rnas (that are |significantly )?(WORD)"
                    .replace("WORD", RISE + "|" + FALL));

    private static final Pattern HEADER = Pattern.compile("(?i)regulat|direction|trend|up.{0,4}down");

    /** Such a column is about something else than the change that was measured. */
    private static final Pattern OTHER_HEADER = Pattern.compile(
            "(?i)note|comment|remark|target|literature|publish|reported|previous|known|function|effect on");

    private final Header header;
    private final List<Row> rows;

    /** The places of the rows that have a change. */
    private final int[] measured;

    /** The numbers have their own direction, so the words only check them and need not cover every row. */
    private final boolean signed;

    /** The places of the rows that are said to be rises and falls, and what says so. */
    record Statement(BitSet rises, BitSet falls, String source) {
        Statement(String source) {
            this(new BitSet(), new BitSet(), source);
        }

        void add(int row, int sign) {
            rises.set(row, sign > 0);
            falls.set(row, sign < 0);
        }
    }

    /** Takes the logarithm of each row's change, or NaN. */
    StatedDirections(Header header, List<Row> rows, double[] sizes) {
        this.header = header;
        this.rows = rows;
        this.signed = DoubleStream.of(sizes).anyMatch(size -> size < 0);
        this.measured = IntStream.range(0, sizes.length)
                .filter(i -> !Double.isNaN(sizes[i]))
                .toArray();
    }

    /** Returns what the table says, if it states directions at all. */
    Optional<Statement> statement() {
        List<Column> stating = Column.where(header.columns(), this::statesDirections);
        List<Column> headed = Column.where(stating, StatedDirections::isHeaded);
        List<Column> best = headed.isEmpty() ? stating : headed;
        List<Statement> statements = best.stream().map(this::ofColumn).toList();
        if (!signed && statements.stream().map(Statement::falls).distinct().count() > 1) {
            throw header.frame()
                    .fault("the columns " + Column.list(best)
                            + " all say up or down, and disagree. Delete those that are not about your own changes.");
        }
        return statements.stream().findFirst().or(this::ofSections);
    }

    private static boolean isHeaded(Column column) {
        return HEADER.matcher(column.header()).find();
    }

    /** Unless its header says so, a column of directions starts most cells with one, or else holds the bare words. */
    private boolean statesDirections(Column column) {
        List<String> said = cells(column)
                .filter(cell ->
                        UP.matcher(cell).lookingAt() || DOWN.matcher(cell).lookingAt())
                .toList();
        return !said.isEmpty()
                && !OTHER_HEADER.matcher(column.header()).find()
                && (isHeaded(column)
                        || 2 * said.size() > measured.length
                        || said.stream().allMatch(WORD_ALONE.asMatchPredicate()));
    }

    private Stream<String> cells(Column column) {
        return IntStream.of(measured).mapToObj(i -> rows.get(i).cell(column.index()));
    }

    /** Returns 1 for a rise, -1 for a fall, and 0 for a text that says neither, or both. */
    private static int sign(String text) {
        return UNCHANGED.matcher(text).matches()
                ? 0
                : Boolean.compare(UP.matcher(text).find(), DOWN.matcher(text).find());
    }

    private Statement ofColumn(Column column) {
        Statement statement = new Statement("column " + column);
        boolean merged = !signed && isMerged(column);
        // A column may mark the falls alone. Below a fall, though, an empty cell could as well mean "the same".
        boolean marksRises = cells(column).anyMatch(cell -> sign(cell) > 0);
        int last = 0;
        for (int i : measured) {
            String cell = rows.get(i).cell(column.index());
            boolean open = cell.isEmpty()
                    ? !merged && (marksRises || last < 0)
                    : sign(cell) == 0 && !UNCHANGED.matcher(cell).matches();
            if (open && !signed) {
                throw rows.get(i)
                        .fault(
                                header.frame().file(),
                                column.index(),
                                ", where a direction should be. Write up, down or none in every row, or delete the column.");
            }
            last = cell.isEmpty() ? last : sign(cell);
            statement.add(i, merged ? last : sign(cell));
        }
        return statement;
    }

    /** A merged cell is saved in its first row alone. So the top row has a word, and another word follows, but never the same. */
    private boolean isMerged(Column column) {
        int[] signs = cells(column)
                .filter(cell -> !cell.isEmpty())
                .mapToInt(StatedDirections::sign)
                .toArray();
        return (column.index() == 0 || isHeaded(column))
                && !rows.get(measured[0]).isEmpty(column.index())
                && signs.length > 1
                && IntStream.range(1, signs.length).allMatch(i -> signs[i] != signs[i - 1]);
    }

    /** Each row takes the direction of the heading above it, or else that of a title such as "Downregulated miRNAs". */
    private Optional<Statement> ofSections() {
        int titled = header.frame().titles().stream()
                .map(StatedDirections::text)
                .filter(TITLE.asPredicate())
                .mapToInt(StatedDirections::sign)
                .findFirst()
                .orElse(0);
        boolean sections = IntStream.range(0, rows.size()).anyMatch(i -> isHeading(i) && sign(text(rows.get(i))) != 0);
        if (titled == 0 && !sections) {
            return Optional.empty();
        }
        Statement statement = new Statement(sections ? "the rows that head the sections" : "the title");
        int sign = titled;
        Row heading = rows.get(0);
        for (int i = 0; i < rows.size(); i++) {
            if (sections && isHeading(i)) {
                heading = rows.get(i);
                sign = sign(text(heading));
            } else if (!signed && isMeasured(i) && sign == 0) {
                throw header.frame()
                        .fault(
                                heading,
                                "other sections are headed up or down, but the one that starts here is not. Head it so, or add a column 'direction'.");
            } else if (isMeasured(i)) {
                statement.add(i, sign);
            }
        }
        return Optional.of(statement);
    }

    private boolean isMeasured(int row) {
        return Arrays.binarySearch(measured, row) >= 0;
    }

    /** A heading names no miRNA, and has no change. Below the last change, such a row is a footnote. */
    private boolean isHeading(int row) {
        return !isMeasured(row)
                && measured.length > 0
                && row < measured[measured.length - 1]
                && rows.get(row).cells().stream()
                                .filter(cell -> !cell.isEmpty())
                                .count()
                        == 1
                && rows.get(row).cells().stream().noneMatch(MirnaNames::looksLike);
    }

    private static String text(Row row) {
        return String.join(" ", row.cells());
    }
}
