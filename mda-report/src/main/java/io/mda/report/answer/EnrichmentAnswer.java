package io.mda.report.answer;

import static io.mda.report.answer.Answers.format;

import io.mda.api.Side;
import io.mda.eval.predict.enrichment.Enrichment;
import io.mda.eval.predict.enrichment.Enrichment.Overlap;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ColumnKind;
import io.mda.report.layout.ShownTable;
import io.mda.report.layout.TextPart;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** Words the diseases that a set points to. */
record EnrichmentAnswer(Answers answers, Hyperlinks links, Enrichment enrichment) {
    private static final double LEVEL = 0.05;
    private static final int DRAWN = 10;

    /** Only the best rows link each member to its papers. All rows would have tens of thousands of links. */
    private static final int LINKED = 20;

    private static final int NAMED = 2;

    Answer answer() {
        String mirna = answers.label(Side.MIRNA);
        String disease = answers.label(Side.DISEASE);
        List<Overlap> overlaps = enrichment.overlaps();
        ShownTable table = new ShownTable.Builder<>(overlaps)
                .name(answers.column(Side.DISEASE), it -> links.disease(it.disease()))
                .number("overlap", it -> Cell.count(it.mirnas().size(), ""))
                .number("expected", it -> Cell.number(it.expected(), "%.2f"))
                .number("p", it -> Cell.number(it.p(), "%.2g"))
                .number("fdr", it -> Cell.number(it.fdr(), "%.2g"))
                .prose("mirnas", it -> members(it, it.mirnas()))
                .ifAny("same-direction", ColumnKind.PROSE, it -> members(it, it.same()))
                .ifAny("opposite-direction", ColumnKind.PROSE, it -> members(it, it.opposite()))
                .build();
        long passing = overlaps.stream().filter(it -> it.fdr() < LEVEL).count();
        String finding = format(
                "At a false discovery rate of 0.05, the set points to %s of the %s tested.",
                passing == 0 ? "none" : passing, Phrases.count(enrichment.tested(), disease));
        List<String> legend = new ArrayList<>(List.of(
                "overlap: the set's members that are known for the " + disease
                        + " itself, without its subtypes. expected: the mean for a random set whose members have as many known pairs each. mirnas: those members, the most reported first; +N stands for N more.",
                "p: the chance that such a random set fits the " + disease + "'s reports as well. A " + mirna
                        + " counts more the more reports it has"
                        + (enrichment.directed()
                                ? ", the more it changed, and if it changed in the published direction"
                                : "")
                        + ". fdr adjusts p by Benjamini and Hochberg's method."));
        if (enrichment.directed()) {
            legend.add(
                    "same-direction, opposite-direction: the members that changed as the reports on tissue and on the "
                            + mirna + "'s role would have it, and those that changed the other way.");
        }
        List<Bars.Bar> bars = overlaps.stream()
                .limit(DRAWN)
                .map(it -> new Bars.Bar(
                        it.disease(),
                        -Math.log10(it.fdr()),
                        OptionalDouble.of(-Math.log10(LEVEL)),
                        format("fdr %.2g", it.fdr())))
                .toList();
        String title = format(
                "What a set of %s points to, against a background of %,d in %s.",
                Phrases.count(enrichment.members(), mirna), enrichment.background(), answers.name());
        return new Answer(
                title,
                enrichment.notes(),
                table,
                List.of(finding),
                legend,
                Bars.of(
                        "The best fits. A longer bar is a smaller fdr, and one that passes the line is significant.",
                        bars),
                answers.sources());
    }

    private Cell members(Overlap overlap, List<String> all) {
        if (all.isEmpty()) {
            return Cell.EMPTY;
        }
        List<Overlap> overlaps = enrichment.overlaps();
        if (overlap.p() > overlaps.get(Math.min(LINKED, overlaps.size()) - 1).p()) {
            return Cell.of(String.join("; ", all)).briefly(all, NAMED);
        }
        Cell cell = Cell.of(TextPart.joined(
                all.stream().map(mirna -> List.of(new TextPart(mirna, Hyperlinks.papers(overlap.disease(), mirna)))),
                "; "));
        return cell.briefly(all, NAMED);
    }
}
