package io.mda.report;

import io.mda.report.Measurements.Point;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * A vector drawing. It uses presentation attributes and real text, and no style sheet, so that it looks the same in a
 * browser, an editor and a journal's typesetter. It needs no fonts on the machine that writes it.
 */
final class Svg {
    static final String INK = "#1d232a";
    static final String FAINT = "#636c76";
    static final String GRID = "#e6e9ec";
    static final String PANEL = "#f3f5f7";
    static final String PAPER = "#ffffff";
    static final int LONGEST_LABEL = 44;
    /** The room for a drawing on a page. */
    static final double WIDE = 900;
    /** The room for a drawing on a phone. */
    static final double NARROW = 358;

    /** The colours that follow a page's theme, and their names in its style sheet. */
    private static final Map<String, String> THEMED = Map.of(
            INK,
            "ink",
            FAINT,
            "faint",
            GRID,
            "rule",
            PANEL,
            "panel",
            PAPER,
            "paper",
            Pen.BASELINE.colour(),
            "baseline",
            Pen.ACCENT.colour(),
            "blue",
            Pen.BROWN,
            "brown");

    private final Document document = Jsoup.parse("<svg xmlns=\"http://www.w3.org/2000/svg\"/>", Parser.xmlParser());
    private final Element root = document.child(0);
    private Element layer = root;
    private double width;
    private double height;

    /** Which point of a text its position names. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }

    Svg(double width, double height) {
        root.attr("font-family", "Helvetica, Arial, sans-serif")
                .attr("font-size", "12")
                .attr("fill", INK);
        resize(width, height);
    }

    /** Estimates the width of 12-pixel text, a little generously. */
    static double widthOf(String text) {
        return Words.shortened(text, LONGEST_LABEL)
                .codePoints()
                .mapToDouble(Svg::advance)
                .sum();
    }

    static double widest(List<String> texts) {
        return texts.stream().mapToDouble(Svg::widthOf).max().orElse(0);
    }

    private static double advance(int character) {
        if (character >= 0x2e80 || "mwMW%@…".indexOf(character) >= 0) {
            return 12;
        }
        if ("iljtf.,:;!|' ()[]-".indexOf(character) >= 0) {
            return 4.2;
        }
        return Character.isUpperCase(character) ? 9.2 : 7;
    }

    private void resize(double newWidth, double newHeight) {
        width = Math.ceil(newWidth);
        height = Math.ceil(newHeight);
        root.attr("width", number(width))
                .attr("height", number(height))
                .attr("viewBox", "0 0 " + number(width) + " " + number(height));
    }

    /** Draws shapes that belong together: the page highlights them, and shows the tip, under the pointer. */
    void group(String kind, String tip, Runnable drawing) {
        Element outer = layer;
        layer = outer.appendElement("g").attr("class", kind);
        layer.appendElement("title").text(tip);
        drawing.run();
        layer = outer;
    }

    /** Writes a label, vertically centred on {@code y}, and shortened if it is very long. */
    Element label(double x, double y, Anchor anchor, String text) {
        return text(x, y, anchor, Words.shortened(text, LONGEST_LABEL));
    }

    Element uprightLabel(double x, double y, Anchor anchor, String text) {
        return label(x, y, anchor, text).attr("transform", "rotate(-90 " + number(x) + " " + number(y) + ")");
    }

    private Element text(double x, double y, Anchor anchor, String text) {
        Element element = shape("text", List.of("x", "y"), x, y + 4).text(text);
        return switch (anchor) {
            case START -> element;
            case MIDDLE -> element.attr("text-anchor", "middle");
            case END -> element.attr("text-anchor", "end");
        };
    }

    /** Adds small print at the bottom, in as many lines as it takes. */
    void footnote(String text) {
        String line = "";
        for (String word : text.split(" ", -1)) {
            if (!line.isEmpty() && footnoteWidth(line + " " + word) > Math.max(width, NARROW)) {
                footnoteLine(line);
                line = "";
            }
            line += (line.isEmpty() ? "" : " ") + word;
        }
        footnoteLine(line);
    }

    private void footnoteLine(String text) {
        text(4, height + 8, Anchor.START, text).attr("font-size", "10").attr("fill", FAINT);
        resize(Math.max(width, footnoteWidth(text)), height + 15);
    }

    private static double footnoteWidth(String text) {
        return 8 + text.codePoints().mapToDouble(Svg::advance).sum() * 10 / 12;
    }

    double width() {
        return width;
    }

    double height() {
        return height;
    }

    Element line(double x1, double y1, double x2, double y2, String colour) {
        return shape("line", List.of("x1", "y1", "x2", "y2"), x1, y1, x2, y2).attr("stroke", colour);
    }

    /** Draws the thin dashed line that marks the baseline's value. */
    Element baseline(double x1, double y1, double x2, double y2) {
        return Pen.BASELINE.stroke(line(x1, y1, x2, y2, INK)).attr("stroke-width", "1");
    }

    Element box(double x, double y, double boxWidth, double boxHeight, String fill) {
        return shape("rect", List.of("x", "y", "width", "height"), x, y, boxWidth, boxHeight)
                .attr("fill", fill);
    }

    Element dot(double x, double y, double radius, String fill) {
        return shape("circle", List.of("cx", "cy", "r"), x, y, radius).attr("fill", fill);
    }

    Element path(List<Point> points) {
        String coordinates = points.stream()
                .map(point -> number(point.x()) + "," + number(point.y()))
                .collect(Collectors.joining(" "));
        return layer.appendElement("polyline")
                .attr("points", coordinates)
                .attr("fill", "none")
                .attr("stroke-linejoin", "round");
    }

    private Element shape(String tag, List<String> attributes, double... values) {
        Element element = layer.appendElement(tag);
        for (int i = 0; i < values.length; i++) {
            element.attr(attributes.get(i), number(values[i]));
        }
        return element;
    }

    private static String number(double value) {
        long tenths = Math.round(value * 10);
        return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
    }

    /** Returns a copy to put in a page, in that page's colours. */
    Element element() {
        Element copy = root.clone();
        // A click, or the Tab key, then holds one predictor's lines in front.
        copy.select(".series").attr("tabindex", "0");
        for (Element shape : copy.getAllElements()) {
            for (String paint : List.of("fill", "stroke")) {
                String name = THEMED.get(shape.attr(paint));
                if (name != null) {
                    shape.attr(paint, "var(--" + name + ")");
                }
            }
        }
        return copy;
    }

    /** Returns the text of a file of its own. It has a white background, since a viewer's own may be dark. */
    String file() {
        Document copy = document.clone();
        copy.child(0)
                .prependElement("rect")
                .attr("width", "100%")
                .attr("height", "100%")
                .attr("fill", PAPER);
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + copy.outerHtml() + "\n";
    }
}
