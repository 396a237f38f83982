package io.mda.report.answer;

import io.mda.api.InputException;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.HyperLink;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes an answer as a workbook: its table on one sheet, and its words on another. No cell is a formula. */
public final class AnswerBook {
    private static final int LONGEST_CELL = 32_767;
    /** Excel refuses a sheet with more than 65,530 links. Later rows have plain text. */
    private static final int MOST_LINKS = 65_000;

    private static final int WIDEST_COLUMN = 60;

    private AnswerBook() {}

    public static void write(Answer answer, OutputStream out) throws IOException {
        ShownTable table = answer.table();
        if (table.rows().size() >= Worksheet.MAX_ROWS
                || table.rows().stream()
                        .flatMap(List::stream)
                        .anyMatch(cell -> cell.value().toString().length() > LONGEST_CELL)) {
            throw new InputException(
                    "A workbook holds a million rows, and 32,767 characters in a cell. Write .tsv or .csv instead.");
        }
        Workbook book = new Workbook(out, "mda", null);
        Worksheet sheet = book.newWorksheet("answer");
        // Every column of links gets an equal share of them.
        long linkedColumns = IntStream.range(0, table.columns().size())
                .filter(column -> table.rows().stream()
                        .anyMatch(row -> link(row.get(column)).isPresent()))
                .count();
        for (int column = 0; column < table.columns().size(); column++) {
            String name = table.columns().get(column).title();
            sheet.value(0, column, name);
            sheet.style(0, column).bold().set();
            int width = name.length();
            for (int row = 0; row < table.rows().size(); row++) {
                Object value = table.rows().get(row).get(column).typed();
                width = Math.max(width, value.toString().length());
                Optional<String> link = link(table.rows().get(row).get(column));
                if (link.isPresent() && row * linkedColumns < MOST_LINKS) {
                    sheet.hyperlink(row + 1, column, new HyperLink(link.get(), value.toString()));
                } else if (value instanceof Number number) {
                    sheet.value(row + 1, column, number);
                } else if (!value.equals("")) {
                    sheet.value(row + 1, column, value.toString());
                }
            }
            sheet.width(column, 3.0 + Math.min(width, WIDEST_COLUMN));
        }
        sheet.freezePane(0, 1);
        sheet.setAutoFilter(0, 0, table.columns().size() - 1);

        Worksheet about = book.newWorksheet("about");
        about.width(0, 2.0 * WIDEST_COLUMN);
        List<String> lines = Stream.of(answer.summary(), answer.legend(), answer.sources())
                .flatMap(List::stream)
                .toList();
        for (int row = 0; row < lines.size(); row++) {
            about.value(
                    row, 0, lines.get(row).substring(0, Math.min(lines.get(row).length(), LONGEST_CELL)));
            about.style(row, 0).wrapText(true).set();
        }
        book.finish();
    }

    /** A cell can lead to one address. The server's own questions lead nowhere from a file. */
    private static Optional<String> link(Cell cell) {
        return cell.parts().size() == 1 && cell.value() instanceof String text && !text.isEmpty()
                ? Optional.of(cell.parts().get(0).link()).filter(link -> link.startsWith("https://"))
                : Optional.empty();
    }
}
