package io.mda.report;

import io.mda.api.About;
import io.mda.eval.folder.Caution;
import io.mda.eval.folder.Manifest;
import io.mda.eval.folder.Rows;
import io.mda.eval.summary.Literature;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import io.mda.report.layout.Terminal;
import io.mda.tables.Phrases;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A run folder's leaderboards as a terminal shows them. The figures and the verdict are the report's own. */
public final class RunText {
    private static final String INDENT = "  ";

    private final Evaluation evaluation;
    private final List<Manifest.MetricFacts> metrics;
    private final PrintWriter out;

    private RunText(Evaluation evaluation, PrintWriter out) {
        this.evaluation = evaluation;
        this.metrics = evaluation.metrics();
        this.out = out;
    }

    /** Prints every leaderboard, and then the notes of them all. */
    public static void print(Path runFolder, PrintWriter out) {
        Manifest run = Manifest.read(runFolder);
        Measurements measured = Measurements.read(runFolder, run, UnaryOperator.identity());
        List<Evaluation> evaluations = Evaluation.all(run, measured);
        evaluations.forEach(evaluation -> new RunText(evaluation, out).print());
        ProtocolSweeps.sweeps(evaluations).forEach(points -> new RunText(points.get(0), out).levels(points));
        for (Manifest.ProtocolFacts protocol : run.protocols()) {
            List<Evaluation> ranked = evaluations.stream()
                    .filter(it -> it.protocol().equals(protocol))
                    .toList();
            Map<String, List<Rows.MeanRank>> byMetric = OverallRanks.byMetric(measured, protocol);
            if (!byMetric.isEmpty()) {
                new RunText(ranked.get(0), out).meanRanks(byMetric, ranked);
            }
        }
        List<String> notes = FitDetails.notes(run, evaluations);
        if (!notes.isEmpty()) {
            out.println();
        }
        notes.forEach(note -> Terminal.paragraph(out, "Note: ", note));
        out.flush();
    }

    private void print() {
        Manifest.DatasetFacts data = evaluation.dataset();
        long splits = evaluation.results().stream()
                .mapToLong(Manifest.Result::fits)
                .max()
                .orElse(0);
        out.println();
        Terminal.paragraph(
                out,
                "",
                data.name() + (data.synthetic() ? " (synthetic data): " : ": ")
                        + Phrases.count(data.diseases(), data.diseaseLabel()) + ", "
                        + Phrases.count(data.mirnas(), data.mirnaLabel()) + ", "
                        + Phrases.count(data.associations(), "pair") + "; "
                        + evaluation.protocol().name() + (splits > 0 ? ", " + Phrases.count(splits, "split") : ""));
        if (!metrics.isEmpty()) {
            table("", leaderboard(evaluation.ranked()));
            List<String> verdict = new ArrayList<>(evaluation.verdict(Manifest.MetricFacts::name));
            if (!verdict.isEmpty()) {
                verdict.add("+ is better and - worse than degree on the same splits (Holm-adjusted p < 0.05).");
                verdict.add("degree ranks by popularity alone. s/fit is the seconds that one split takes.");
            }
            paragraphs(verdict);
            evaluation.run().against().ifPresent(this::against);
            table(
                    "A sweep shows how much the settings matter. The best one is picked on the test pairs, so its score is too optimistic. Use 'tune' for a fair score.",
                    leaderboard(named(it -> it.sweep().isPresent()
                            && evaluation.summary(it.name(), metrics.get(0)).isPresent())));
            audit();
        }
        paragraphs(legend());
    }

    /** Prints the first metric at each point of a protocol's sweep. */
    private void levels(List<Evaluation> points) {
        Manifest.MetricFacts metric = ProtocolSweeps.metrics(points).get(0);
        ShownTable.Builder<String> table = rowsFor(ProtocolSweeps.predictors(points), "predictor");
        points.forEach(point -> table.brief(
                ProtocolSweeps.level(point),
                name -> point.mean(name, metric)
                        .map(mean -> figure(mean.value(), "")
                                .againstBaseline(point.finding(name, Evaluation.BASELINE, metric)))
                        .orElse(Cell.EMPTY)));
        out.println();
        Terminal.paragraph(
                out,
                "",
                ProtocolSweeps.title(evaluation) + ": " + metric.name() + " by " + ProtocolSweeps.keys(evaluation) + "."
                        + ProtocolSweeps.onNoise(points));
        table("", table.build());
    }

    /** Prints the ranks by the first metric that has any. The report has the others. */
    private void meanRanks(Map<String, List<Rows.MeanRank>> byMetric, List<Evaluation> ranked) {
        List<Rows.MeanRank> rows = byMetric.values().iterator().next();
        out.println();
        Terminal.paragraph(
                out,
                "",
                "All " + Phrases.count(ranked.size(), "dataset") + "; "
                        + evaluation.protocol().name());
        table(
                "",
                new ShownTable.Builder<>(rows)
                        .name(
                                "predictor",
                                row -> Cell.of(row.predictor() + inAscii(OverallRanks.marks(row.predictor(), ranked))))
                        .brief("mean rank by " + rows.get(0).metric(), row -> Cell.number(row.meanRank(), "%.2f"))
                        .build());
        paragraphs(List.of("1 is the best rank. "
                + OverallRanks.verdict(rows.get(0))
                        .orElse("There is no test: it needs three datasets, and no result that may hold a leak.")));
    }

    private List<String> named(Predicate<Manifest.PredictorFacts> wanted) {
        return evaluation.run().predictors().stream()
                .filter(wanted)
                .map(Manifest.PredictorFacts::name)
                .toList();
    }

    private ShownTable.Builder<String> rowsFor(List<String> predictors, String title) {
        return new ShownTable.Builder<>(predictors)
                .name(title, name -> Cell.of(name + inAscii(evaluation.marks(List.of(name)))));
    }

    private ShownTable leaderboard(List<String> predictors) {
        Manifest.MetricFacts first = metrics.get(0);
        ShownTable.Builder<String> table = rowsFor(predictors, "predictor");
        for (Manifest.MetricFacts metric : metrics) {
            table.brief(
                    metric.name(),
                    name -> evaluation
                            .mean(name, metric)
                            .map(mean -> figure(mean.value(), "")
                                    .againstBaseline(evaluation.finding(name, Evaluation.BASELINE, metric)))
                            .orElse(Cell.EMPTY));
            if (metric.equals(first)) {
                table.brief(
                        "95% interval",
                        name -> evaluation
                                .mean(name, first)
                                .filter(ShownValue::hasInterval)
                                .map(mean -> Cell.of(figure(mean.least(), "").text() + " to "
                                        + figure(mean.most(), "").text()))
                                .orElse(Cell.EMPTY));
                if (predictors.stream().anyMatch(name -> published(name).isPresent())) {
                    table.brief(
                            "published",
                            name -> Cell.of(published(name)
                                    .map(it -> String.valueOf(it.value()))
                                    .orElse("")));
                }
            }
        }
        return table.brief(
                        "s/fit",
                        name -> evaluation
                                .result(name)
                                .map(it -> Cell.number(it.seconds() / it.fits(), "%.3f"))
                                .orElse(Cell.EMPTY))
                .build();
    }

    private Optional<About.Published> published(String name) {
        return evaluation
                .run()
                .predictor(name)
                .filter(it -> it.sweep().isEmpty())
                .flatMap(it -> evaluation.published(it, metrics.get(0)));
    }

    private void against(String other) {
        ShownTable.Builder<String> table = rowsFor(
                named(it -> metrics.stream()
                        .anyMatch(metric ->
                                evaluation.comparison(it.name(), other, metric).isPresent())),
                "minus " + other);
        metrics.forEach(metric -> table.brief(
                metric.name(),
                name -> evaluation
                        .comparison(name, other, metric)
                        .map(it -> figure(it.difference().value(), "+").againstReference(it.finding()))
                        .orElse(Cell.EMPTY)));
        table("Each predictor minus " + other + ". Here + and - compare with " + other + ".", table.build());
    }

    private void audit() {
        String metric = metrics.get(0).name();
        List<Rows.Leak> leaks = named(any -> true).stream()
                .flatMap(name -> evaluation.measured().leaks().of(evaluation, name, metric).stream())
                .toList();
        table(
                "Leakage audit: " + metric
                        + " with similarities built before splitting. Do not report the leaked figures as results. The audit covers only the similarities that mda rebuilds for each fold.",
                new ShownTable.Builder<>(leaks)
                        .name("predictor", leak -> Cell.of(leak.predictor()))
                        .brief("as run", leak -> figure(leak.honest(), ""))
                        .brief("leaked", leak -> figure(leak.leaked(), ""))
                        .brief("inflation", leak -> figure(leak.inflation(), "+"))
                        .build());
        paragraphs(new Comparisons(evaluation).notAudited());
    }

    private List<String> legend() {
        List<String> lines = new ArrayList<>();
        evaluation.cautions(named(any -> true)).forEach(caution -> lines.add(inAscii(caution.legend())));
        Map<String, List<String>> bySource = new LinkedHashMap<>();
        evaluation
                .ranked()
                .forEach(name -> published(name)
                        .ifPresent(
                                figure -> bySource.computeIfAbsent(Literature.source(figure), any -> new ArrayList<>())
                                        .add(name)));
        bySource.forEach(
                (source, names) -> lines.add("Published: " + String.join(", ", names) + " from " + source + "."));
        named(it -> evaluation.failed(it.name())).forEach(name -> lines.add("Failed: " + name));
        return lines;
    }

    private void table(String lead, ShownTable table) {
        if (!table.rows().isEmpty()) {
            paragraphs(lead.isEmpty() ? List.of() : List.of(lead));
            out.println();
            Terminal.lines(table).forEach(line -> out.println(INDENT + line));
        }
    }

    private void paragraphs(List<String> texts) {
        if (!texts.isEmpty()) {
            out.println();
        }
        texts.forEach(text -> Terminal.paragraph(out, INDENT, text));
    }

    /** What rounds to zero has no minus sign. */
    private static Cell figure(double value, String sign) {
        return Cell.number(Math.abs(value) < 5e-5 ? 0 : value, "%" + sign + ".4f");
    }

    private static String inAscii(String marks) {
        return marks.replace(Caution.INFLATED.mark(), "*");
    }
}
