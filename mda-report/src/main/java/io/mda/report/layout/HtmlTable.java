package io.mda.report.layout;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jsoup.nodes.Element;

/**
 * Draws a table on a page.
 *
 * @param reachable tells which links lead somewhere from that page
 */
public record HtmlTable(Predicate<String> reachable) {
    /** A cell with more parts than this is folded, behind its brief form. */
    private static final int MOST_PARTS = 24;

    /** So is a longer text than this, if it has a brief form. */
    private static final int LONGEST_TEXT = 300;

    /** Appends a {@code table} element. */
    public void append(Element parent, ShownTable table) {
        Element grid = parent.appendElement("table");
        Element titles = grid.appendElement("thead").appendElement("tr");
        table.columns()
                .forEach(column ->
                        titles.appendElement("th").addClass(style(column)).text(column.title()));
        Element body = grid.appendElement("tbody");
        for (List<Cell> row : table.rows()) {
            Element line = body.appendElement("tr");
            for (int i = 0; i < row.size(); i++) {
                TableColumn column = table.columns().get(i);
                appendCell(
                        line.appendElement("td").addClass(style(column)).attr("data-label", column.title()),
                        row.get(i));
            }
        }
    }

    private static String style(TableColumn column) {
        return column.kind().name().toLowerCase(Locale.ROOT);
    }

    private void appendCell(Element element, Cell cell) {
        if (cell.parts().size() > MOST_PARTS
                || (cell.text().length() > LONGEST_TEXT && cell.brief().length() < LONGEST_TEXT)) {
            Element folded = element.appendElement("details");
            folded.appendElement("summary").text(cell.brief());
            appendParts(folded, cell);
        } else if (!cell.parts().isEmpty()) {
            appendParts(element.appendElement(cell.bold() ? "strong" : "span"), cell);
        }
        if (!cell.mark().isEmpty()) {
            Element marks = element.appendText(" ").appendElement("span").addClass("marks");
            cell.mark()
                    .strip()
                    .chars()
                    .mapToObj(Character::toString)
                    .forEach(mark -> marks.appendElement("span")
                            .addClass("▲△".contains(mark) ? "better" : "worse")
                            .text(mark));
        }
        cell.detail()
                .lines()
                .forEach(line -> element.appendText(" ").appendElement("small").text(line));
    }

    /** Appends a cell's text, with its links. */
    public void appendParts(Element element, Cell cell) {
        for (TextPart part : cell.parts()) {
            (reachable.test(part.link()) ? element.appendElement("a").attr("href", part.link()) : element)
                    .appendText(part.text());
        }
    }
}
