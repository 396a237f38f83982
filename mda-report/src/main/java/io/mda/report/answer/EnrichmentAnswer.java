package io.mda.report.answer;

import static io.mda.report.answer.Answers.format;

import io.mda.api.Side;
import io.mda.eval.predict.enrichment.Enrichment;
import io.mda.eval.predict.enrichment.Enrichment.Overlap;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import io.mda.report.layout.TextPart;
import io.mda.tables.Phrases;
import java.util.List;
import java.util.OptionalDouble;

/** Words the diseases that a set points to. */
record EnrichmentAnswer(Answers answers, Enrichment enrichment) {
    private static final double LEVEL = 0.05;
    private static final int DRAWN = 10;
    private static final int NAMED = 4;

    Answer answer() {
        String mirna = answers.label(Side.MIRNA);
        String disease = answers.label(Side.DISEASE);
        List<Overlap> overlaps = enrichment.overlaps();
        ShownTable table = new ShownTable.Builder<>(overlaps)
                .name(answers.column(Side.DISEASE), it -> answers.links().disease(it.disease()))
                .number("overlap", it -> Cell.count(it.mirnas().size(), ""))
                .number("expected", it -> Cell.number(it.expected(), "%.2f"))
                .number("p", it -> Cell.number(it.p(), "%.2g"))
                .number("fdr", it -> Cell.number(it.fdr(), "%.2g"))
                .prose("mirnas", EnrichmentAnswer::members)
                .build();
        long passing = overlaps.stream().filter(it -> it.fdr() < LEVEL).count();
        String finding = format(
                "At a false discovery rate of 0.05, the set points to %s of the %s tested.",
                passing == 0 ? "none" : passing, Phrases.count(enrichment.tested(), disease));
        List<String> legend = List.of(
                "overlap: the set's members that are known for the " + disease
                        + ". expected: the mean for a random set whose members have as many known pairs each.",
                "p: the chance of so large an overlap in such a random set. Well-studied " + mirna
                        + "s alone do not make any " + disease
                        + " significant. fdr adjusts p by Benjamini and Hochberg's method.",
                "Any " + disease + " with no overlap is tested, but not listed.");
        List<Bars.Bar> bars = overlaps.stream()
                .limit(DRAWN)
                .map(it -> new Bars.Bar(
                        it.disease(),
                        it.mirnas().size(),
                        OptionalDouble.of(it.expected()),
                        format("fdr %.2g", it.fdr())))
                .toList();
        String title = format(
                "What %s point to, against a background of %,d in %s.",
                Phrases.count(enrichment.members(), mirna), enrichment.background(), answers.name());
        return new Answer(
                title,
                enrichment.notes(),
                table,
                List.of(finding),
                legend,
                Bars.of(
                        "The members that are known for each (bar), and how many popularity alone would give (line).",
                        bars),
                answers.sources());
    }

    private static Cell members(Overlap overlap) {
        List<String> all = overlap.mirnas();
        Cell cell = Cell.of(TextPart.joined(
                all.stream().map(mirna -> List.of(new TextPart(mirna, Hyperlinks.papers(overlap.disease(), mirna)))),
                "; "));
        return cell.briefly(all, NAMED);
    }
}
