package io.mda.report.answer;

import io.mda.eval.predict.Knowledge;
import io.mda.report.layout.ColumnKind;
import io.mda.report.layout.Html;
import io.mda.report.layout.HtmlTable;
import io.mda.report.layout.ShownTable;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Lays an answer out in HTML, as a file of its own or within the server's page. */
public final class AnswerPage {

    static final String SCRIPT = "answer.js";

    /** Remarks that are longer than this in all would push the table off the screen, and are folded. */
    private static final int SHORT_REMARKS = 400;

    private final HtmlTable tables;

    /** Takes a test for the links that lead somewhere. */
    AnswerPage(Predicate<String> reachable) {
        this.tables = new HtmlTable(reachable);
    }

    /** Returns one page that needs no other file. */
    public static String of(Answer answer) {
        Document page = Html.page(answer.title(), "answer.css");
        new AnswerPage(link -> link.startsWith("https://")).append(page.body().appendElement("main"), answer);
        Html.addScript(page, SCRIPT);
        return page.outerHtml() + "\n";
    }

    void append(Element main, Answer answer) {
        main.appendElement("h1").text(answer.title());
        appendRemarks(main, answer);
        if (!answer.table().rows().isEmpty()) {
            // Folded, a figure is at hand and does not push the answer off the screen.
            answer.figure().ifPresent(figure -> {
                Element folded = main.appendElement("details");
                folded.appendElement("summary").text("Show the figure");
                figure.appendTo(folded);
            });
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

    /** The first finding and any warning always show. */
    private static void appendRemarks(Element main, Answer answer) {
        List<String> leading = Stream.concat(
                        answer.notes().stream().filter(note -> note.startsWith(Knowledge.WARNING)),
                        answer.findings().stream().limit(1))
                .toList();
        List<String> rest = answer.summary().stream()
                .skip(1)
                .filter(remark -> !leading.contains(remark))
                .toList();
        if (!leading.isEmpty()) {
            Html.fill(main.appendElement("ul").addClass("verdict"), leading);
        }
        if (!rest.isEmpty()) {
            Element folded = main.appendElement("details")
                    .attr(
                            "open",
                            answer.table().rows().isEmpty()
                                    || String.join("", rest).length() <= SHORT_REMARKS);
            folded.appendElement("summary").text("How your question was read, and what was left out");
            Html.fill(folded.appendElement("ul"), rest);
        }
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
