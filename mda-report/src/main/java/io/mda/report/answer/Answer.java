package io.mda.report.answer;

import io.mda.report.layout.ShownTable;
import io.mda.tables.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * An answer in words and a table, for any output. All its strings are plain text.
 *
 * @param notes what to know before reading the table
 * @param findings what to make of it
 * @param legend what the columns mean
 */
public record Answer(
        String title,
        List<String> notes,
        ShownTable table,
        List<String> findings,
        List<String> legend,
        Optional<AnswerFigure> figure,
        List<String> sources) {
    /** Returns the title, the notes and the findings, to go beside a file that holds only rows. */
    public List<String> summary() {
        return Stream.of(List.of(title), notes, findings).flatMap(List::stream).toList();
    }

    /** Returns the same answer with only its first rows, and says so, naming the control that shows more. */
    public Answer cutTo(int rows, String control) {
        int all = table.rows().size();
        if (all <= rows) {
            return this;
        }
        String cut = "Shown: the first " + rows + " of " + Phrases.count(all, "row") + ". " + control + " shows more.";
        return new Answer(
                title,
                notes,
                new ShownTable(table.columns(), table.rows().subList(0, rows)),
                Stream.concat(Stream.of(cut), findings.stream()).toList(),
                legend,
                figure,
                sources);
    }

    /** Returns the same answer with other wording of its remarks. */
    Answer reworded(UnaryOperator<String> wording) {
        return new Answer(
                title,
                notes.stream().map(wording).toList(),
                table,
                findings.stream().map(wording).toList(),
                legend.stream().map(wording).toList(),
                figure,
                sources);
    }
}
