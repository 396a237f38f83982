package io.mda.report;

import io.mda.report.Svg.Anchor;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;

/** A labelled grid of coloured cells, each with its value written in it. Columns beyond its room go in bands beneath. */
record HeatMap(String rowTitle, List<String> rows, String columnTitle, List<String> columns, double room) {
    private static final double CELL_WIDTH = 54;
    private static final double CELL_HEIGHT = 25;
    private static final double HEADING = 24;
    /** From light to dark without a turn, so that the order survives grey print. */
    private static final int[][] RAMP = {{247, 251, 236}, {170, 219, 190}, {62, 160, 194}, {14, 62, 128}};

    HeatMap {
        rows = Words.distinct(rows, Svg.LONGEST_LABEL);
        columns = Words.distinct(columns, Svg.LONGEST_LABEL);
    }

    record Tile(String text, String fill, String ink, String tip, boolean best) {
        Tile(String text, String fill, String ink, String tip) {
            this(text, fill, ink, tip, false);
        }

        /** Shades a cell by where its value lies, from 0 to 1. */
        static Tile shaded(String text, double share, String tip, boolean best) {
            return new Tile(text, shade(share), share > 0.68 ? "white" : "black", tip, best);
        }
    }

    private static String shade(double share) {
        double position = share * (RAMP.length - 1);
        int from = Math.min(RAMP.length - 2, (int) position);
        StringBuilder colour = new StringBuilder("#");
        for (int channel = 0; channel < 3; channel++) {
            double level = RAMP[from][channel] + (position - from) * (RAMP[from + 1][channel] - RAMP[from][channel]);
            colour.append(String.format(Locale.ROOT, "%02x", Math.round(level)));
        }
        return colour.toString();
    }

    private double margin() {
        return 30 + Svg.widest(rows);
    }

    private boolean crowded() {
        return Svg.widest(columns) > CELL_WIDTH;
    }

    private int perBand() {
        int most = (int) Math.max(3, (room - margin()) / CELL_WIDTH);
        int bands = (columns.size() + most - 1) / most;
        return (columns.size() + bands - 1) / bands;
    }

    double width() {
        return margin() + Math.max(CELL_WIDTH * perBand(), Svg.widthOf(columnTitle)) + 8;
    }

    private double bandHeight() {
        double labels = (crowded() ? Svg.widest(columns) : 12) + 38;
        return Math.max(CELL_HEIGHT * rows.size() + labels, Svg.widthOf(rowTitle));
    }

    double height() {
        return HEADING + bandHeight() * Math.ceil(columns.size() / (double) perBand());
    }

    void draw(Svg svg, double x, double y, List<String> heading, BiFunction<Integer, Integer, Optional<Tile>> tiles) {
        for (int line = 0; line < heading.size(); line++) {
            svg.label(x + 4, y + HEADING - 12 - 15 * (heading.size() - 1 - line), Anchor.START, heading.get(line))
                    .attr("font-weight", line == 0 ? "bold" : "normal");
        }
        int perBand = perBand();
        for (int band = 0; band * perBand < columns.size(); band++) {
            int first = band * perBand;
            drawBand(
                    svg,
                    x,
                    y + HEADING + band * bandHeight(),
                    columns.subList(first, Math.min(columns.size(), first + perBand)),
                    (row, column) -> tiles.apply(row, first + column));
        }
    }

    private void drawBand(
            Svg svg, double x, double top, List<String> shown, BiFunction<Integer, Integer, Optional<Tile>> tiles) {
        double left = x + margin();
        double bottom = top + CELL_HEIGHT * rows.size();
        for (int row = 0; row < rows.size(); row++) {
            double cellTop = top + CELL_HEIGHT * row;
            svg.label(left - 6, cellTop + CELL_HEIGHT / 2, Anchor.END, rows.get(row));
            for (int column = 0; column < shown.size(); column++) {
                double cellLeft = left + CELL_WIDTH * column;
                tiles.apply(row, column).ifPresent(tile -> drawTile(svg, cellLeft, cellTop, tile));
            }
        }
        boolean crowded = crowded();
        for (int column = 0; column < shown.size(); column++) {
            double middle = left + CELL_WIDTH * (column + 0.5);
            if (crowded) {
                svg.uprightLabel(middle, bottom + 6, Anchor.END, shown.get(column));
            } else {
                svg.label(middle, bottom + 12, Anchor.MIDDLE, shown.get(column));
            }
        }
        double across = Math.max(CELL_WIDTH * shown.size(), Svg.widthOf(columnTitle));
        double down = Math.max(bottom - top, Svg.widthOf(rowTitle));
        double beneath = bottom + (crowded ? Svg.widest(columns) : 12) + 20;
        svg.label(left + across / 2, beneath, Anchor.MIDDLE, columnTitle).attr("fill", Svg.FAINT);
        svg.uprightLabel(x + 10, top + down / 2, Anchor.MIDDLE, rowTitle).attr("fill", Svg.FAINT);
    }

    private static void drawTile(Svg svg, double left, double top, Tile tile) {
        svg.group("tile", tile.tip(), () -> {
            svg.box(left, top, CELL_WIDTH - 1, CELL_HEIGHT - 1, tile.fill());
            svg.label(left + CELL_WIDTH / 2, top + CELL_HEIGHT / 2, Anchor.MIDDLE, tile.text())
                    .attr("font-size", "11")
                    .attr("fill", tile.ink());
            if (tile.best()) {
                svg.box(left + 1, top + 1, CELL_WIDTH - 3, CELL_HEIGHT - 3, "none")
                        .attr("class", "best")
                        .attr("stroke", Pen.BEST)
                        .attr("stroke-width", "3");
            }
        });
    }
}
