package io.mda.report.answer;

import io.mda.report.layout.ColumnKind;
import io.mda.report.layout.Html;
import io.mda.report.layout.HtmlTable;
import io.mda.report.layout.ShownTable;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Lays an answer out in HTML, as a file of its own or within the server's page. */
public final class AnswerPage {

    private final HtmlTable tables;

    /** Takes a test for the links that lead somewhere. */
    AnswerPage(Predicate<String> reachable) {
        this.tables = new HtmlTable(reachable);
    }

    /** Returns one page that needs no other file. */
    public static String of(Answer answer) {
        Document page = Html.page(answer.title(), "answer.css");
        new AnswerPage(link -> link.startsWith("https://")).append(page.body().appendElement("main"), answer);
        return page.outerHtml() + "\n";
    }

    void append(Element main, Answer answer) {
        main.appendElement("h1").text(answer.title());
        answer.notes().forEach(note -> main.appendElement("p").text(note));
        if (!answer.findings().isEmpty()) {
            Html.fill(main.appendElement("ul").addClass("verdict"), answer.findings());
        }
        answer.figure().ifPresent(figure -> figure.appendTo(main));
        if (!answer.table().rows().isEmpty()) {
            appendSubjects(main.appendElement("p"), answer.table());
            // A table that is wider than the window scrolls, also by keyboard.
            tables.append(
                    main.appendElement("div").addClass("table").attr("tabindex", "0"),
                    answer.table().shown());
            Html.fill(main.appendElement("ul").addClass("small"), answer.legend());
        }
        main.appendElement("h2").text("Sources");
        Html.fill(main.appendElement("ul").addClass("small"), answer.sources());
    }

    /** What is the same in every row is named once, with its link. */
    private void appendSubjects(Element line, ShownTable grid) {
        IntStream.range(0, grid.columns().size())
                .filter(i -> grid.columns().get(i).kind() == ColumnKind.SUBJECT)
                .forEach(i -> tables.appendParts(
                        line.appendText(" " + grid.columns().get(i).title() + ": "),
                        grid.rows().get(0).get(i)));
    }
}
