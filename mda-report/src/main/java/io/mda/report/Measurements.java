package io.mda.report;

import io.mda.api.InputException;
import io.mda.eval.folder.Manifest;
import io.mda.eval.folder.Rows;
import io.mda.eval.folder.Rows.Bin;
import io.mda.eval.folder.Rows.Leak;
import io.mda.eval.folder.Rows.TuningRow;
import io.mda.eval.summary.Finding;
import io.mda.eval.summary.Verdict;
import io.mda.tables.stored.RecordTable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The tables of a run folder, read and indexed. Only {@code summary.tsv} must be there. */
record Measurements(
        RowIndex<Rows.Summary> summaries,
        RowIndex<ShownDifference> comparisons,
        RowIndex<Double> seconds,
        RowIndex<Point> curves,
        RowIndex<Bin> bins,
        RowIndex<Bin> mirnaBins,
        List<Rows.MeanRank> ranks,
        RowIndex<Point> traces,
        RowIndex<TuningRow> choices,
        RowIndex<Leak> leaks) {

    /** A predictor minus another, with Holm's adjusted p. */
    record ShownDifference(ShownValue difference, OptionalDouble p) {
        static ShownDifference of(Rows.Difference row) {
            return new ShownDifference(new ShownValue(row.difference(), row.low(), row.high()), row.pHolm());
        }

        ShownDifference reversed() {
            return new ShownDifference(difference.negated(), p);
        }

        Finding finding() {
            return Finding.of(difference.value(), p);
        }

        Verdict.Gain gain() {
            return new Verdict.Gain(difference.value(), difference.low(), difference.high(), finding());
        }

        /** Returns the interval and p, as far as they are known. */
        String evidence() {
            return (difference.interval() + (p.isPresent() ? " " + Words.probability(p.getAsDouble()) : "")).strip();
        }
    }

    record Point(double x, double y) {}

    /** A table's rows by their dataset, protocol, predictor and any further key columns. */
    record RowIndex<T>(Map<List<String>, List<T>> rows) {
        List<T> of(Evaluation evaluation, String... predictorAndKeys) {
            List<String> key = new ArrayList<>(
                    List.of(evaluation.dataset().name(), evaluation.protocol().name()));
            key.addAll(Arrays.asList(predictorAndKeys));
            return rows.getOrDefault(key, List.of());
        }

        Optional<T> first(Evaluation evaluation, String... predictorAndKeys) {
            return of(evaluation, predictorAndKeys).stream().findFirst();
        }
    }

    static Measurements read(Path folder, Manifest run, UnaryOperator<String> names) {
        if (!run.complete()) {
            throw InputException.in(folder, "its run has not finished. Repeat the 'mda run' command that started it.");
        }
        if (!Files.exists(folder.resolve("summary.tsv"))) {
            throw InputException.in(folder, "has no summary.tsv. Run its spec again to rewrite it.");
        }
        Reader reader = new Reader(folder, run, names);
        List<Rows.MeanRank> ranks = new ArrayList<>();
        if (Files.exists(folder.resolve(Rows.RANKS.file()))) {
            Rows.RANKS.read(folder, names, (row, line) -> ranks.add(row));
        }
        return new Measurements(
                reader.index(Rows.SUMMARY, row -> row, row -> List.of(row.metric()), "metric"),
                reader.index(
                        Rows.COMPARISONS,
                        ShownDifference::of,
                        row -> List.of(row.other(), row.metric()),
                        "other",
                        "metric"),
                reader.index(Rows.FOLDS, Rows.FoldRow::seconds),
                reader.index(Rows.CURVES, row -> new Point(row.x(), row.y()), row -> List.of(row.curve()), "curve"),
                reader.index(Rows.DEGREES, row -> row),
                reader.index(Rows.MIRNA_DEGREES, Rows.MirnaBin::asBin),
                ranks,
                reader.index(Rows.TRACES, row -> new Point((double) row.iteration(), row.objective())),
                reader.index(Rows.TUNING, row -> row),
                reader.index(Rows.LEAKAGE, row -> row, row -> List.of(row.metric()), "metric"));
    }

    /** Reads tables, and refuses a row that the report could not place: dropping it would hide a result. */
    private record Reader(Path folder, Manifest run, UnaryOperator<String> names) {
        <R extends Record & Rows.PredictorRow, T> RowIndex<T> index(RecordTable<R> table, Function<R, T> value) {
            return index(table, value, row -> List.of());
        }

        <R extends Record & Rows.PredictorRow, T> RowIndex<T> index(
                RecordTable<R> table,
                Function<R, T> value,
                Function<R, List<String>> moreKeys,
                String... theirColumns) {
            List<String> columns = new ArrayList<>(List.of("dataset", "protocol", "predictor"));
            columns.addAll(List.of(theirColumns));
            Path file = folder.resolve(table.file());
            Map<List<String>, List<T>> rows = new HashMap<>();
            if (Files.exists(file)) {
                table.read(folder, names, (row, line) -> {
                    List<String> key = new ArrayList<>(List.of(row.dataset(), row.protocol(), row.predictor()));
                    key.addAll(moreKeys.apply(row));
                    for (int i = 0; !rows.containsKey(key) && i < key.size(); i++) {
                        if (known(columns.get(i)).noneMatch(key.get(i)::equals)) {
                            String cause = "run.json knows no '" + key.get(i) + "' for the column '" + columns.get(i);
                            throw InputException.at(file, line, cause + "'. Run the spec again to rewrite the file.");
                        }
                    }
                    rows.computeIfAbsent(key, unused -> new ArrayList<>()).add(value.apply(row));
                });
            }
            return new RowIndex<>(rows);
        }

        private Stream<String> known(String column) {
            return switch (column) {
                case "dataset" -> run.datasets().stream().map(Manifest.DatasetFacts::name);
                case "protocol" -> run.protocols().stream().map(Manifest.ProtocolFacts::name);
                case "metric" -> run.metrics().stream().map(Manifest.MetricFacts::name);
                case "curve" -> Stream.of("roc", "precision-recall");
                default -> run.predictors().stream().map(Manifest.PredictorFacts::name);
            };
        }
    }
}
