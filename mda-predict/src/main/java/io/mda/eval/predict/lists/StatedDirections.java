package io.mda.eval.predict.lists;

import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Header;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds where a table says "up" and "down" in words: in one column, or in rows that head its sections. A remark such as "Reduced by
 * the drug" in any other cell changes no sign.
 */
final class StatedDirections {
    private static final String RISE = "up([- ]?regulat\\w*)?|increased?|higher|elevated";
    private static final String FALL = "down([- ]?regulat\\w*)?|decreased?|lower|reduced";
    private static final Pattern UP = Pattern.compile("(?i)((" + RISE + ")\\b|\\u2191).{0,30}");
    private static final Pattern DOWN = Pattern.compile("(?i)((" + FALL + ")\\b|\\u2193).{0,30}");
    private static final Pattern WORD_ALONE =
            Pattern.compile("(?i)(" + RISE + "|" + FALL + "|\\u2191+|\\u2193+)( mi(cro)?rnas?)?");
    private static final Pattern HEADER = Pattern.compile("(?i)regulat|direction|trend|up.{0,4}down");

    /** Such a column is about something else than the change that was measured. */
    private static final Pattern OTHER_HEADER =
            Pattern.compile("(?i)note|comment|remark|target|literature|publish|previous|known|effect|function");

    private final Header header;
    private final List<Row> rows;

    /** The places of the rows that have a change. */
    private final int[] measured;

    /** The places of the rows that are falls, and what says so. */
    record Falls(BitSet rows, String source) {}

    /** Takes the size of each row's change, or NaN. */
    StatedDirections(Header header, List<Row> rows, double[] sizes) {
        this.header = header;
        this.rows = rows;
        this.measured = IntStream.range(0, sizes.length)
                .filter(i -> !Double.isNaN(sizes[i]))
                .toArray();
    }

    /** Returns the falls, if the table states directions at all. */
    Optional<Falls> falls() {
        List<Column> stating = Column.where(header.columns(), this::statesDirections);
        List<Column> headed =
                Column.where(stating, column -> HEADER.matcher(column.header()).find());
        List<Column> best = headed.isEmpty() ? stating : headed;
        if (best.stream().map(this::fallsIn).distinct().count() > 1) {
            throw header.frame()
                    .fault("the columns " + Column.list(best)
                            + " all say up or down, and disagree. Delete those that are not about your own changes.");
        }
        return best.stream()
                .findFirst()
                .map(column -> new Falls(fallsIn(column), "column " + column))
                .or(this::fallsBySection);
    }

    /** Unless its header says so, a column of directions has one for most rows, or else holds the bare words. */
    private boolean statesDirections(Column column) {
        List<String> said = said(column);
        return !said.isEmpty()
                && !OTHER_HEADER.matcher(column.header()).find()
                && (HEADER.matcher(column.header()).find()
                        || 2 * said.size() > measured.length
                        || said.stream().allMatch(WORD_ALONE.asMatchPredicate()));
    }

    private List<String> said(Column column) {
        return IntStream.of(measured)
                .mapToObj(i -> rows.get(i).cell(column.index()))
                .filter(StatedDirections::isDirection)
                .toList();
    }

    private static boolean isDirection(String cell) {
        return UP.matcher(cell).matches() || DOWN.matcher(cell).matches();
    }

    /** A merged cell is saved in its first row alone. It shows as one "up" and one "down", of which one is in the top row. */
    private BitSet fallsIn(Column column) {
        List<String> said = said(column);
        boolean merged = said.size() == 2
                && DOWN.matcher(said.get(0)).matches()
                        != DOWN.matcher(said.get(1)).matches()
                && isDirection(rows.get(measured[0]).cell(column.index()));
        BitSet falls = new BitSet();
        boolean down = false;
        for (int i : measured) {
            String cell = rows.get(i).cell(column.index());
            down = (merged && cell.isEmpty()) ? down : DOWN.matcher(cell).matches();
            falls.set(i, down);
        }
        return falls;
    }

    /** A row that heads a section has no change, and starts with its direction. */
    private Optional<Falls> fallsBySection() {
        BitSet falls = new BitSet();
        boolean any = false;
        boolean down = false;
        List<Row> all =
                Stream.concat(header.frame().titles().stream(), rows.stream()).toList();
        int above = all.size() - rows.size();
        for (int i = 0; i < all.size(); i++) {
            String first = all.get(i).cells().stream()
                    .filter(cell -> !cell.isEmpty())
                    .findFirst()
                    .orElse("");
            if (Arrays.binarySearch(measured, i - above) >= 0) {
                falls.set(i - above, down);
            } else if (isDirection(first) && !first.matches("(?i).*\\b(and|or)\\b.*|.*/.*")) {
                any = true;
                down = DOWN.matcher(first).matches();
            }
        }
        return any ? Optional.of(new Falls(falls, "the rows that head its sections")) : Optional.empty();
    }
}
