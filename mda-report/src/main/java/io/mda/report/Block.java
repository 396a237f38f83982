package io.mda.report;

import io.mda.report.layout.ShownTable;
import java.util.List;
import java.util.function.DoubleFunction;

/** A piece of the report. All its strings are plain text; each output format escapes them in its own way. */
sealed interface Block {
    /** How loudly a paragraph or a list speaks. */
    enum Tone {
        PLAIN,
        VERDICT,
        CAUTION,
        FAILURE
    }

    record Section(String title, List<Block> blocks) implements Block {}

    /** Blocks that stay closed until the reader asks for them. */
    record Folded(String title, List<Block> blocks) implements Block {}

    record Paragraph(Tone tone, String text) implements Block {}

    record Items(Tone tone, List<String> items) implements Block {}

    /** Returns a list, or no block for no items. */
    static List<Block> items(Tone tone, List<String> items) {
        return items.isEmpty() ? List.of() : List.of(new Items(tone, items));
    }

    record References(List<String> works) implements Block {}

    record Code(String text) implements Block {}

    /**
     * A figure, also written to {@code figures/} under a file name made from its name.
     *
     * @param drawing lays it out for a given width
     */
    record Figure(String name, String caption, DoubleFunction<Svg> drawing) implements Block {}

    /** A table, also written to {@code tables/} under a file name made from its name. */
    record Tabular(ShownTable table) implements Block {
        Tabular(String name, String caption, ShownTable.Builder<?> table) {
            this(table.build(name, caption));
        }
    }
}
