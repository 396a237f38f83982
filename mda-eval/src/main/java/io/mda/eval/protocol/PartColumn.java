package io.mda.eval.protocol;

import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A column that says of each row whether it is for training or for the test: in words, or as 0 and 1 under a header such as is_test.
 *
 * @param trainingMark the 0 or 1 that stands for training; none where the column has words
 */
record PartColumn(Column column, OptionalInt trainingMark) {
    private static final Pattern MARKS =
            Pattern.compile("(?:is|in)?[ _.-]?(test|train|held[ _.-]?out)(?:ing)?[ _.-]?(?:mask|set|flag)?");
    private static final Pattern TRAINING = Pattern.compile("(?i)train(ing)?([ _-]?(set|data))?");
    private static final Pattern TEST = Pattern.compile("(?i)test(ing)?([ _-]?(set|data))?");

    /** Other words for rows that a paper does not test on. */
    private static final Pattern NOT_TESTED =
            Pattern.compile("(?i)(train(ing)?|val|valid(ation)?|dev(elopment)?|tun(e|ing))([ _-]?(set|\\d+))?");

    /** Returns nothing for a column of another kind. */
    static Optional<PartColumn> of(Column column) {
        Matcher header = MARKS.matcher(Names.key(column.header()));
        if (header.matches() && column.markShare() == 1) {
            return Optional.of(
                    new PartColumn(column, OptionalInt.of(header.group(1).equals("train") ? 1 : 0)));
        }
        // Some papers call their only held-out part the validation set.
        long values = column.cells().map(Names::key).distinct().count();
        boolean inWords = column.cells()
                .anyMatch(cell -> TRAINING.matcher(cell).matches()
                        || (NOT_TESTED.matcher(cell).matches()
                                && (values > 1 || Names.key(cell).startsWith("train")))
                        || (TEST.matcher(cell).matches() && values <= 2));
        return inWords ? Optional.of(new PartColumn(column, OptionalInt.empty())) : Optional.empty();
    }

    boolean isTraining(Path file, Row row) {
        String cell = row.cell(column.index());
        double mark = CellValues.value(row, column.index());
        if (trainingMark.isPresent()
                ? mark != 0 && mark != 1
                : !TRAINING.matcher(cell).matches() && !TEST.matcher(cell).matches()) {
            throw InputException.at(
                    file,
                    row.line(),
                    "column " + column + " marks rows as " + Phrases.quote(cell)
                            + ", which is neither train nor test. Mark each row "
                            + (trainingMark.isPresent() ? "0 or 1" : "train or test")
                            + ". To use a row for neither, mark it as a test row and give it 'hidden' in a column 'role'.");
        }
        return trainingMark.isPresent()
                ? mark == trainingMark.getAsInt()
                : TRAINING.matcher(cell).matches();
    }
}
