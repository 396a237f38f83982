package io.mda.report;

import io.mda.tables.stored.TsvWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import tools.jackson.databind.json.JsonMapper;

/** Writes a run folder of any size, with invented numbers, and with one text in every place that users control. */
final class MadeUpRun {
    private final List<String> metrics =
            new ArrayList<>(List.of("auc", "warm-auc", "average-precision", "disease-auc", "degree-matched-auc"));

    private final SplittableRandom random = new SplittableRandom(1);
    private final Map<String, StringBuilder> tables = new HashMap<>();
    private final List<Map<String, Object>> predictors = new ArrayList<>();
    private final List<Map<String, Object>> results = new ArrayList<>();
    private final List<String> contenders = new ArrayList<>();
    private final List<String> points = new ArrayList<>();
    private final String text;

    /** Lists a predictor named {@code text}, that many others, and degree. */
    MadeUpRun(String text, int others) {
        this.text = text;
        contenders.add(text);
        IntStream.rangeClosed(1, others).forEach(i -> contenders.add("method-" + i));
        if (!text.equals("degree")) {
            contenders.add("degree");
        }
        contenders.forEach(name ->
                predictors.add(Map.of("name", name, "type", "made-up", "parameters", Map.of(text, List.of(text)))));
        header("summary", "metric mean sd n low high");
        header("comparisons", "other metric difference low high p p-holm");
        header("folds", "repeat fold seconds");
        header("curves", "curve x y");
        header("degrees", "low high pairs auc disease-auc");
        header("traces", "iteration objective");
        header("tuning", "repeat fold parameter value metric inner-score");
        header("leakage", "metric honest leaked inflation");
    }

    private void header(String table, String columns) {
        tables.put(table, new StringBuilder(("dataset protocol predictor " + columns).replace(' ', '\t') + "\n"));
    }

    MadeUpRun alsoMeasuring(String... more) {
        metrics.addAll(List.of(more));
        return this;
    }

    /** Adds a study with a parameter for each size. */
    MadeUpRun sweeping(String study, int... sizes) {
        int count = IntStream.of(sizes).reduce(1, Math::multiplyExact);
        for (int index = 0; index < count; index++) {
            Map<String, String> point = new LinkedHashMap<>();
            int rest = index;
            for (int key = 0; key < sizes.length; key++) {
                point.put("parameter-" + key, Double.toString((1 + rest % sizes[key]) / 8.0));
                rest /= sizes[key];
            }
            points.add(study + point);
            predictors.add(
                    Map.of("name", study + point, "type", "made-up", "sweep", Map.of("study", study, "point", point)));
        }
        return this;
    }

    /** Writes the folder; the last protocol has this many fits, and no intervals. */
    Path write(Path folder, List<String> datasets, List<String> protocols, int fits) throws IOException {
        for (String dataset : datasets) {
            for (String protocol : protocols) {
                boolean last = protocol.equals(protocols.get(protocols.size() - 1));
                contenders.forEach(name -> measure(List.of(dataset, protocol, name), last ? fits : 5, !last));
                points.forEach(name -> summarise(List.of(dataset, protocol, name), 0.8, !last));
            }
        }
        Map<String, Object> run = new HashMap<>(Map.of("format", 1, "name", text, "mda", "0.1.0", "complete", true));
        run.put("spec", Map.of("name", text));
        run.put("notes", List.of(text));
        run.put("inputs", List.of(Map.of("path", text, "sha256", "0f".repeat(32))));
        run.put(
                "plugins",
                List.of(Map.of(
                        "id",
                        "made-up",
                        "summary",
                        text,
                        "citation",
                        text,
                        "fidelity",
                        text,
                        "published",
                        List.of(Map.of("dataset", "made-up", "protocol", "5-fold", "metric", "auc", "value", 0.95)))));
        run.put(
                "datasets",
                datasets.stream()
                        .map(name ->
                                Map.of("name", name, "type", "made-up", "diseaseLabel", text, "mirnaLabel", "miRNA"))
                        .toList());
        run.put(
                "protocols",
                protocols.stream()
                        .map(name -> Map.of(
                                "name", name, "type", "k-fold", "design", "folds", "parameters", Map.of("folds", 5)))
                        .toList());
        run.put(
                "metrics",
                metrics.stream().map(id -> Map.of("name", id, "type", id)).toList());
        run.put("predictors", predictors);
        run.put("results", results);
        Files.createDirectories(folder);
        new JsonMapper().writeValue(folder.resolve("run.json"), run);
        for (Map.Entry<String, StringBuilder> table : tables.entrySet()) {
            Files.writeString(folder.resolve(table.getKey() + ".tsv"), table.getValue());
        }
        return folder;
    }

    private void summarise(List<String> key, double auc, boolean intervals) {
        for (String metric : metrics) {
            double mean = auc * (metric.equals("average-precision") ? 0.2 : 1) - random.nextDouble(0.03);
            row("summary", key, metric, mean, 0.01, 5, intervals ? mean - 0.01 : "", intervals ? mean + 0.01 : "");
        }
    }

    private void measure(List<String> key, int fits, boolean intervals) {
        double auc = random.nextDouble(0.75, 0.95);
        summarise(key, auc, intervals);
        for (String other : contenders.subList(contenders.indexOf(key.get(2)) + 1, contenders.size())) {
            for (String metric : metrics) {
                double difference = random.nextDouble(-0.05, 0.05);
                double p = Math.abs(difference) > 0.02 ? 0.002 : 0.4;
                row("comparisons", key, other, metric, difference, difference - 0.02, difference + 0.02, p, p);
            }
        }
        IntStream.rangeClosed(1, fits).forEach(fold -> row("folds", key, 1, fold, random.nextDouble(0.3)));
        for (int i = 0; i <= 200; i++) {
            row("curves", key, "roc", i / 200.0, Math.pow(i / 200.0, 1 / auc - 1));
            row("curves", key, "precision-recall", i / 200.0, auc * Math.exp(-i / (50 * auc)));
        }
        for (int bin = 0; bin < 8; bin++) {
            row("degrees", key, (1 << bin) / 2, (1 << bin) - 1, 100, auc - 0.3 / (bin + 1), auc);
        }
        IntStream.rangeClosed(1, 30).forEach(i -> row("traces", key, i, 2000 + 900.0 / i));
        row("tuning", key, 1, 1, text, text, "auc", auc);
        row("leakage", key, "auc", auc, auc + 0.02, 0.02);
        results.add(Map.of(
                "dataset", key.get(0),
                "protocol", key.get(1),
                "predictor", key.get(2),
                "notes", List.of(text),
                "similarities", List.of(text),
                "failure", key.get(2).equals("method-1") ? text : ""));
    }

    private void row(String table, List<String> key, Object... cells) {
        List<Object> row = new ArrayList<>(key);
        row.addAll(List.of(cells));
        tables.get(table).append(TsvWriter.line(row));
    }
}
