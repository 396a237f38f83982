package io.mda.tables.columns;

import io.mda.names.MirnaNames;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a sample shows of one column.
 *
 * @param index its place, from 0
 * @param header its header, or empty
 * @param rows the sample, without any header
 */
public record Column(int index, String header, List<Row> rows) {
    private static final Pattern DISEASE_WORDS = Pattern.compile(
            "(?i)neoplas|cancer|tumou?r|disease|disorder|syndrome|leuk|diabet|failure|injur|infect|(oma|itis|osis|emia|pathy)s?\\b");
    private static final int LONGEST_MEAN_NAME = 50;
    private static final Pattern SEQUENCE = Pattern.compile("(?i)[ACGUTN]{15,}");
    private static final int ENOUGH = 500;

    /** Returns the share of the cells that are not missing that pass a test, from rows spread over the sample. */
    private double share(Predicate<Row> test) {
        return IntStream.iterate(0, i -> i < rows.size(), i -> i + 1 + rows.size() / ENOUGH)
                .mapToObj(rows::get)
                .filter(row -> row.isNumber(index) || !CellValues.isMissing(row.cell(index)))
                .mapToInt(row -> test.test(row) ? 1 : 0)
                .average()
                .orElse(0);
    }

    /** Tells whether it holds nothing but marks for no value. */
    public boolean isBlank() {
        return cells().allMatch(CellValues::isMissing);
    }

    /** Tells whether it mostly holds words. */
    public boolean isText() {
        return share(row -> CellValues.isText(row, index)) > 0.5;
    }

    /** Tells whether it holds indices or numeric identifiers, but for a few faults. */
    public boolean isNumbers() {
        return share(row -> CellValues.isWhole(row.number(index))) > 0.5;
    }

    /** Returns the share of 0, 1, -1 and words for yes and no. */
    public double markShare() {
        return share(row -> Math.abs(CellValues.value(row, index)) == 1 || CellValues.value(row, index) == 0);
    }

    /** Returns the share of names that read like a miRNA's. */
    public double mirnaShare() {
        return share(row -> MirnaNames.looksLike(row.cell(index)));
    }

    /** Tells whether it mostly holds nucleotides. */
    public boolean hasSequences() {
        return share(row -> SEQUENCE.matcher(row.cell(index)).matches()) > 0.5;
    }

    /** Tells whether it mostly holds miRNAs. */
    public boolean hasMirnas() {
        return mirnaShare() >= 0.5;
    }

    /** Tells whether it reads like diseases' names, and not like sentences about them. */
    public boolean hasDiseases() {
        return share(row -> DISEASE_WORDS.matcher(row.cell(index)).find()) >= 0.3
                && cells().mapToInt(String::length).average().orElse(0) <= LONGEST_MEAN_NAME;
    }

    /** Tells whether any value passes a test; words give NaN. */
    public boolean any(DoublePredicate test) {
        return rows.stream().anyMatch(row -> test.test(CellValues.value(row, index)));
    }

    /** Returns its cells. */
    public Stream<String> cells() {
        return rows.stream().map(row -> row.cell(index));
    }

    /** Returns the number of different cells as a share of all. */
    public double variety() {
        return cells().distinct().count() / (double) rows.size();
    }

    /** Every miRNA's name has a number, but for a few from flies and viruses; a sentence or a total has no such word. */
    public static boolean mayBeMirna(String cell) {
        return cell.matches("(?is).*(bantam|(mir|let|lin)(na)?[-_. ]?[a-z]*-?\\d|mir-[a-z]).*")
                || cell.matches("\\S*[a-zA-Z]\\S*\\d\\S*");
    }

    /** Returns the columns that pass a test. */
    public static List<Column> where(List<Column> columns, Predicate<Column> test) {
        return columns.stream().filter(test).toList();
    }

    /** Lists columns for a message. */
    public static String list(List<Column> columns) {
        return columns.stream().limit(12).map(Column::toString).collect(Collectors.joining(", "));
    }

    /** Tells whether it gives each row a number of its own. */
    public boolean numbersRows() {
        return !any(value -> !CellValues.isWhole(value)) && variety() == 1;
    }

    @Override
    public String toString() {
        return (index + 1) + " ("
                + Phrases.quote(
                        HeaderKind.FILLER.isNamedBy(header) ? rows.get(0).cell(index) : header) + ")";
    }
}
