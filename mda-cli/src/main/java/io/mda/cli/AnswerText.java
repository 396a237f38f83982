package io.mda.cli;

import io.mda.report.answer.Answer;
import io.mda.report.layout.ColumnKind;
import io.mda.report.layout.ShownTable;
import io.mda.report.layout.TableColumn;
import io.mda.report.layout.Terminal;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.text.WordUtils;

/** Lays an answer out for a terminal: a title, a table, and what to make of it. */
final class AnswerText {
    private static final int WRAP = 100;

    private AnswerText() {}

    static String of(Answer answer) {
        String findings = answer.findings().isEmpty() ? "" : "\n" + wrapped(answer.findings());
        return Terminal.oneLine(answer.title()) + "\n" + wrapped(answer.notes())
                + (answer.table().rows().isEmpty()
                        ? findings
                        : "\n" + table(answer.table()) + findings + "\n" + wrapped(answer.legend()));
    }

    private static String table(ShownTable grid) {
        List<String> lines = Terminal.lines(grid.shownInTerminal());
        boolean ranked = grid.columns().get(0).equals(new TableColumn("rank", ColumnKind.NUMBER));
        StringBuilder table = new StringBuilder();
        for (int i = 0; i < lines.size(); i++) {
            boolean newList =
                    ranked && i > 1 && grid.rows().get(i - 1).get(0).brief().equals("1");
            table.append(newList ? "\n" : "").append(lines.get(i)).append('\n');
        }
        return table.toString();
    }

    private static String wrapped(List<String> sentences) {
        return sentences.stream()
                .map(sentence -> WordUtils.wrap(Terminal.oneLine(sentence), WRAP, "\n  ", false) + "\n")
                .collect(Collectors.joining());
    }
}
