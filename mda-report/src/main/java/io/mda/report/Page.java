package io.mda.report;

import io.mda.eval.folder.Manifest;
import io.mda.report.layout.Html;
import io.mda.report.layout.HtmlTable;
import io.mda.report.layout.ShownTable;
import io.mda.report.layout.Widths;
import io.mda.tables.Phrases;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Lays blocks out as one HTML page. */
final class Page {
    /** The digits that fit across a table, on A4 and on a screen alike. */
    private static final double TABLE_ROOM = 104;
    /** A drawing that is no wider than this is legible when shrunk to a phone. */
    private static final double SHRINKS_TO_A_PHONE = 1.15 * Svg.NARROW;

    private final Exports exports;
    private final Map<String, Integer> counts = new HashMap<>();

    private Page(Exports exports) {
        this.exports = exports;
    }

    /** Returns the page, and hands each figure and table to {@code exports} on the way. */
    static String render(Manifest run, List<Block> blocks, Exports exports) {
        long predictors = run.predictors().stream()
                .map(Manifest.PredictorFacts::listedAs)
                .distinct()
                .count();
        return render(
                run.name(),
                List.of(
                        Phrases.count(predictors, "predictor"),
                        Phrases.count(run.datasets().size(), "dataset"),
                        Phrases.count(run.protocols().size(), "protocol"),
                        "seed " + run.seed(),
                        "mda " + run.mda()),
                blocks,
                exports);
    }

    /** Does the same under any title, with a line of facts beneath it. */
    static String render(String title, List<String> facts, List<Block> blocks, Exports exports) {
        Document document = Html.page(title + " · mda report", "report.css");
        Element contents = document.body().appendElement("nav").appendElement("ul");
        Element main = document.body().appendElement("main");
        Element header = main.appendElement("header");
        header.appendElement("h1").text(title);
        header.appendElement("p").text(String.join(" · ", facts));
        new Page(exports).append(main, blocks, contents, 2);
        return document.outerHtml() + "\n";
    }

    private void append(Element parent, List<Block> blocks, Element contents, int level) {
        for (Block block : blocks) {
            if (block instanceof Block.Section section) {
                String id = next("section-");
                Element entry = contents.appendElement("li");
                entry.appendElement("a").attr("href", "#" + id).text(section.title());
                Element element = parent.appendElement("section").id(id);
                element.appendElement("h" + level).text(section.title());
                Element inner = new Element("ul");
                append(element, section.blocks(), inner, level + 1);
                if (inner.childrenSize() > 0) {
                    entry.appendChild(inner);
                }
            } else if (block instanceof Block.Folded folded) {
                Element details = parent.appendElement("details");
                details.appendElement("summary").text(folded.title());
                append(details, folded.blocks(), contents, level);
            } else if (block instanceof Block.Paragraph paragraph) {
                parent.appendElement("p").addClass(css(paragraph.tone())).text(paragraph.text());
            } else if (block instanceof Block.Items items) {
                Html.fill(parent.appendElement("ul").addClass(css(items.tone())), items.items());
            } else if (block instanceof Block.References references) {
                Html.fill(parent.appendElement("ol"), references.works());
            } else if (block instanceof Block.Code code) {
                parent.appendElement("pre").text(code.text());
            } else if (block instanceof Block.Figure figure) {
                appendFigure(parent.appendElement("figure"), figure);
            } else {
                appendTable(parent.appendElement("figure"), ((Block.Tabular) block).table());
            }
        }
    }

    private String next(String series) {
        return series + counts.merge(series, 1, Integer::sum);
    }

    /** What is folded away is numbered apart, as a supplement is, so that the visible numbers have no gaps. */
    private String number(Element element, String kind) {
        return next(element.closest("details") == null ? kind : kind + "S");
    }

    private void appendFigure(Element element, Block.Figure figure) {
        Svg wide = figure.drawing().apply(Svg.WIDE);
        Element frame = element.appendElement("div").attr("role", "img").attr("aria-label", figure.caption());
        frame.appendChild(wide.element());
        if (wide.width() > SHRINKS_TO_A_PHONE) {
            frame.appendChild(figure.drawing().apply(Svg.NARROW).element().addClass("narrow"));
        }
        appendCaption(element, number(element, "Figure "), figure.caption(), exports.add(figure.name(), wide));
    }

    private void appendTable(Element element, ShownTable table) {
        Widths.split(table, TABLE_ROOM)
                .forEach(part -> new HtmlTable(link -> false).append(element.appendElement("div"), part));
        appendCaption(element, number(element, "Table "), table.caption(), exports.add(table));
    }

    private static void appendCaption(Element figure, String number, String text, List<Exports.DownloadLink> links) {
        Element caption = figure.appendElement("figcaption");
        caption.appendElement("strong").text(number + ". ");
        caption.appendText(text + " ");
        links.forEach(link -> caption.appendElement("a")
                .attr("download", link.name())
                .attr("href", link.address())
                .text(link.format()));
    }

    private static String css(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
