package io.mda.report;

import io.mda.api.About;
import io.mda.eval.folder.Caution;
import io.mda.eval.folder.Manifest;
import io.mda.eval.folder.Rows.Summary;
import io.mda.eval.summary.Finding;
import io.mda.eval.summary.Literature;
import io.mda.eval.summary.Verdict;
import io.mda.report.Measurements.ShownDifference;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One dataset under one protocol: the unit within which predictors can be compared. */
record Evaluation(Manifest run, Manifest.DatasetFacts dataset, Manifest.ProtocolFacts protocol, Measurements measured) {
    static final String BASELINE = "degree";
    private static final String BY_STUDY = "by-study";

    static final String SYNTHETIC = "Synthetic data: these figures say nothing about biology.";

    static List<Evaluation> all(Manifest run, Measurements measured) {
        return run.datasets().stream()
                .flatMap(dataset ->
                        run.protocols().stream().map(protocol -> new Evaluation(run, dataset, protocol, measured)))
                .filter(evaluation -> !evaluation.protocol().type().equals(BY_STUDY)
                        || !evaluation.results().isEmpty())
                .toList();
    }

    /** Returns, under {@code k-fold}, the same dataset under {@code by-study}. */
    Optional<Evaluation> byStudy() {
        return run.protocols().stream()
                .filter(other -> protocol.type().equals("k-fold")
                        && other.type().equals(BY_STUDY)
                        && other.disturbance().equals(protocol.disturbance()))
                .map(other -> new Evaluation(run, dataset, other, measured))
                .findFirst();
    }

    String title() {
        return Words.label(dataset) + ", " + protocol.name();
    }

    String protocolInLiterature() {
        return Literature.protocol(protocol.type(), protocol.parameters())
                + (protocol.isDisturbed() ? ", disturbed" : "");
    }

    Optional<Summary> summary(String predictor, Manifest.MetricFacts metric) {
        return measured.summaries().first(this, predictor, metric.name());
    }

    Optional<ShownValue> mean(String predictor, Manifest.MetricFacts metric) {
        return summary(predictor, metric).map(row -> new ShownValue(row.mean(), row.low(), row.high()));
    }

    /** Returns {@code predictor} minus {@code other}, whichever way round the run stored it. */
    Optional<ShownDifference> comparison(String predictor, String other, Manifest.MetricFacts metric) {
        return measured.comparisons()
                .first(this, predictor, other, metric.name())
                .or(() -> measured.comparisons()
                        .first(this, other, predictor, metric.name())
                        .map(ShownDifference::reversed));
    }

    Finding finding(String predictor, String other, Manifest.MetricFacts metric) {
        return comparison(predictor, other, metric)
                .map(ShownDifference::finding)
                .orElse(Finding.UNTESTED);
    }

    /** Says how the predictors stand against the baseline, with these words for the metrics. */
    List<String> verdict(Function<Manifest.MetricFacts, String> wording) {
        Verdict verdict = new Verdict();
        for (String predictor : ranked()) {
            verdict.caution(predictor, cautions(predictor));
            for (Manifest.MetricFacts metric : metrics()) {
                comparison(predictor, BASELINE, metric)
                        .ifPresent(one -> verdict.add(
                                predictor,
                                wording.apply(metric),
                                one.gain(),
                                byStudy()
                                        .flatMap(other -> other.comparison(predictor, BASELINE, metric))
                                        .map(ShownDifference::gain)));
            }
        }
        return verdict.sentences();
    }

    /** Returns the figure that the literature reports for the same dataset, protocol and metric. */
    Optional<About.Published> published(Manifest.PredictorFacts predictor, Manifest.MetricFacts metric) {
        return Literature.figure(
                run.plugin(predictor.type()).published(), dataset.type(), protocolInLiterature(), metric.type());
    }

    /** Returns the predictor that the spec names as {@code against}, if it has results here and is not the baseline. */
    Optional<String> reference() {
        return run.against().filter(name -> !name.equals(BASELINE) && ranked().contains(name));
    }

    /** Returns the mean of the metric of this name, if it was measured. */
    Optional<Double> meanOf(String predictor, String metric) {
        return measured.summaries().first(this, predictor, metric).map(Summary::mean);
    }

    /** Tells whether held-out pairs were ranked against a sample of the candidates. */
    boolean sampled() {
        return protocol.parameters().get("negatives") instanceof Number
                || run.predictors().stream()
                        .anyMatch(it ->
                                meanOf(it.name(), "auc" + SampledNegatives.ALL).isPresent());
    }

    /** Returns the metrics that this protocol defines. The first orders the leaderboard. */
    List<Manifest.MetricFacts> metrics() {
        return run.metrics().stream()
                .filter(metric -> run.predictors().stream()
                        .anyMatch(predictor -> summary(predictor.name(), metric).isPresent()))
                .sorted(Comparator.comparingInt(metric -> SampledNegatives.place(metric, run.metrics())))
                .toList();
    }

    /** Returns the contenders that have results, best first. */
    List<String> ranked() {
        List<Manifest.MetricFacts> metrics = metrics();
        return run.contenders().stream()
                .map(Manifest.PredictorFacts::name)
                .filter(name ->
                        metrics.stream().anyMatch(it -> summary(name, it).isPresent()))
                .sorted(Comparator.comparingDouble(name ->
                        -mean(name, metrics.get(0)).map(ShownValue::value).orElse(Double.NEGATIVE_INFINITY)))
                .toList();
    }

    List<Manifest.Result> results() {
        return run.results().stream()
                .filter(it ->
                        it.dataset().equals(dataset.name()) && it.protocol().equals(protocol.name()))
                .toList();
    }

    Optional<Manifest.Result> result(String predictor) {
        return results().stream().filter(it -> it.predictor().equals(predictor)).findFirst();
    }

    /** Returns the reasons not to take a predictor's result at face value. */
    List<Caution> cautions(String predictor) {
        return result(predictor).map(Manifest.Result::cautions).orElse(List.of());
    }

    Stream<Caution> cautions(List<String> predictors) {
        return predictors.stream()
                .flatMap(predictor -> cautions(predictor).stream())
                .distinct()
                .sorted();
    }

    /** Returns the signs of these predictors' cautions, each after a space. */
    String marks(List<String> predictors) {
        return cautions(predictors).map(caution -> " " + caution.mark()).collect(Collectors.joining());
    }

    boolean failed(String predictor) {
        return result(predictor).filter(it -> !it.failure().isEmpty()).isPresent();
    }

    /** Returns a predictor's name, with a sign for each of its cautions. */
    String label(String predictor) {
        return predictor + marks(List.of(predictor));
    }

    /** Returns the labels that a figure gives these predictors: no longer than this, all different, and with every mark. */
    List<String> labels(List<String> predictors, int most) {
        List<String> marks =
                predictors.stream().map(predictor -> marks(List.of(predictor))).toList();
        int room = most - marks.stream().mapToInt(String::length).max().orElse(0);
        List<String> names = Words.distinct(predictors, room);
        return IntStream.range(0, names.size())
                .mapToObj(i -> names.get(i) + marks.get(i))
                .toList();
    }

    /** Returns how a figure draws these predictors. */
    List<Series> series(List<String> predictors) {
        List<String> labels = labels(predictors, Svg.LONGEST_LABEL);
        return IntStream.range(0, labels.size())
                .mapToObj(i ->
                        new Series(predictors.get(i), labels.get(i), label(predictors.get(i)), pen(predictors.get(i))))
                .toList();
    }

    /** Returns what must travel with any figure or table of these predictors. */
    List<String> warnings(List<String> predictors) {
        List<String> warnings = new ArrayList<>();
        if (dataset.synthetic()) {
            warnings.add(SYNTHETIC);
        }
        cautions(predictors).forEach(caution -> warnings.add(caution.legend()));

        return warnings;
    }

    Block.Figure figure(String kind, String caption, DoubleFunction<Svg> drawing, List<String> predictors) {
        return new Block.Figure(fileName(kind), caption, room -> {
            Svg svg = drawing.apply(room);
            svg.footnote(title() + (sampled() ? ", sampled negatives" : ""));
            warnings(predictors).forEach(svg::footnote);
            return svg;
        });
    }

    /** Starts a table with a row for each of these predictors. */
    ShownTable.Builder<String> rowsFor(List<String> predictors) {
        return new ShownTable.Builder<>(predictors).name("Predictor", predictor -> Cell.of(label(predictor)));
    }

    Block.Tabular table(String kind, String caption, ShownTable.Builder<?> table, List<String> predictors) {
        String whole = title() + (sampled() ? ", sampled negatives. " : ". ") + caption + " "
                + String.join(" ", warnings(predictors));
        return new Block.Tabular(fileName(kind), whole.strip(), table);
    }

    private String fileName(String kind) {
        return Words.shortened(dataset.name(), 40) + "_" + Words.shortened(protocol.name(), 40) + "_" + kind;
    }

    Pen pen(String predictor) {
        return Pen.of(run, predictor);
    }
}
