package io.mda.data.files;

import io.mda.tables.MirnaNames;
import io.mda.tables.Row;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What a sample shows of one column.
 *
 * @param index its place, from 0
 * @param header its header, or empty
 * @param rows the sample, without any header
 */
record Column(int index, String header, List<Row> rows) {
    private static final Pattern DISEASE_WORDS = Pattern.compile(
            "(?i)neoplas|cancer|tumou?r|disease|disorder|syndrome|leuk|diabet|failure|injur|infect|(oma|itis|osis|emia|pathy)s?\\b");
    private static final int LONGEST_MEAN_NAME = 50;
    private static final Pattern SEQUENCE = Pattern.compile("(?i)[ACGUTN]{15,}");
    private static final int ENOUGH = 500;

    /** Returns the share of the cells that are not missing that pass a test, from rows spread over the sample. */
    private double share(Predicate<Row> test) {
        return IntStream.iterate(0, i -> i < rows.size(), i -> i + 1 + rows.size() / ENOUGH)
                .mapToObj(rows::get)
                .filter(row -> row.isNumber(index) || !Marks.isMissing(row.cell(index)))
                .mapToInt(row -> test.test(row) ? 1 : 0)
                .average()
                .orElse(0);
    }

    boolean isBlank() {
        return rows.stream().allMatch(row -> Marks.isMissing(row.cell(index)));
    }

    boolean isText() {
        return share(row -> Marks.isText(row, index)) > 0.5;
    }

    /** Tells whether it holds indices or numeric identifiers, but for a few faults. */
    boolean isNumbers() {
        return share(row -> Marks.isWhole(row.number(index))) > 0.5;
    }

    /** Returns the share of 0, 1, -1 and words for yes and no. */
    double markShare() {
        return share(row -> Math.abs(Marks.value(row, index)) == 1 || Marks.value(row, index) == 0);
    }

    double mirnaShare() {
        return share(row -> MirnaNames.looksLike(row.cell(index)));
    }

    boolean hasSequences() {
        return share(row -> SEQUENCE.matcher(row.cell(index)).matches()) > 0.5;
    }

    boolean hasMirnas() {
        return mirnaShare() >= 0.5;
    }

    /** Tells whether it reads like diseases' names, and not like sentences about them. */
    boolean hasDiseases() {
        return share(row -> DISEASE_WORDS.matcher(row.cell(index)).find()) >= 0.3
                && rows.stream()
                                .mapToInt(row -> row.cell(index).length())
                                .average()
                                .orElse(0)
                        <= LONGEST_MEAN_NAME;
    }

    boolean any(DoublePredicate test) {
        return rows.stream().anyMatch(row -> test.test(Marks.value(row, index)));
    }

    boolean isDistinct() {
        Set<String> seen = new HashSet<>();
        return rows.stream().allMatch(row -> seen.add(row.cell(index)));
    }

    /** Tells whether it gives each row a number of its own. */
    boolean numbersRows() {
        return !any(value -> !Marks.isWhole(value)) && isDistinct();
    }

    @Override
    public String toString() {
        return (index + 1) + " ("
                + Notes.quote(Headers.isFiller(header) ? rows.get(0).cell(index) : header) + ")";
    }
}
