package io.mda.report;

import io.mda.eval.folder.Manifest;
import io.mda.report.Block.Tone;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A methods section that says what this run did, and only that, with numbered references. */
final class Methods {
    private static final String CORRECTED_T =
            "Nadeau C, Bengio Y (2003). Inference for the generalization error. Machine Learning 52."
                    + " doi:10.1023/A:1024068626366";
    private static final String HOLM = "Holm S (1979). A simple sequentially rejective multiple test procedure."
            + " Scandinavian Journal of Statistics 6(2):65–70.";

    private static final Set<String> CALLS = Set.of("accuracy", "f1", "mcc", "sensitivity", "specificity", "ppv");
    private static final String DEFAULT_THRESHOLD =
            "the top N pairs were predicted as positive, where N is the number of held-out pairs; ties were averaged. By this rule F1, sensitivity and PPV coincide and, with one negative for each pair, so do accuracy and specificity.";

    private final Manifest run;
    private final List<Evaluation> evaluations;
    private final List<String> references = new ArrayList<>();

    private Methods(Manifest run, List<Evaluation> evaluations) {
        this.run = run;
        this.evaluations = evaluations;
    }

    static List<Block> of(Manifest run, List<Evaluation> evaluations) {
        Methods methods = new Methods(run, evaluations);
        return List.of(
                paragraph(methods.data(), methods.protocols(), methods.predictors()),
                paragraph(methods.metrics(), methods.statistics(), methods.software()),
                methods.predictorTable(),
                new Block.Folded("Parameters", List.of(methods.parameterTable())),
                new Block.Section("References", List.of(new Block.References(List.copyOf(methods.references)))));
    }

    private static Block paragraph(String... parts) {
        return new Block.Paragraph(Tone.PLAIN, String.join(" ", parts));
    }

    /** Returns a work's number in brackets, after a space; nothing where there is no work. */
    private String cite(String work) {
        if (work.isBlank()) {
            return "";
        }
        if (!references.contains(work)) {
            references.add(work);
        }
        return " [" + (references.indexOf(work) + 1) + "]";
    }

    private String citePlugin(String id) {
        return cite(run.plugin(id).citation());
    }

    private String data() {
        List<String> datasets = new ArrayList<>();
        for (Manifest.DatasetFacts dataset : run.datasets()) {
            datasets.add(dataset.name() + citePlugin(dataset.type()) + " ("
                    + (dataset.synthetic() ? "synthetic data; " : "") + Words.size(dataset) + ")");
        }
        return "Predictors were evaluated on " + Words.list(datasets) + ".";
    }

    private String protocols() {
        // The points of a sweep have one description.
        Set<String> protocols = new LinkedHashSet<>();
        for (Manifest.ProtocolFacts protocol : run.protocols()) {
            protocols.add(describe(protocol)
                    + disturbance(protocol)
                    + citePlugin(protocol.type())
                    + citeSources(protocol)
                    + scope(protocol));
        }
        List<String> given = run.datasets().stream()
                .flatMap(dataset -> dataset.fixedMatrices().stream())
                .distinct()
                .toList();
        String sampling = sampling();
        return "Test pairs were chosen by " + String.join("; and by ", protocols)
                + ". Each was ranked against pairs that were"
                + " still unknown, " + (sampling.isEmpty() ? "with no sampling of negatives, " : "")
                + "by a fit whose training pairs did not include it." + sampling
                + " Where mda computed a similarity from associations, it did so from the training pairs of each fit."
                + (given.isEmpty()
                        ? ""
                        : " The " + Words.list(given) + " matrices came with the data. mda did not compute them,"
                                + " and cannot tell that they are free of the test pairs.")
                + (run.results().stream().anyMatch(Manifest.Result::inflated)
                        ? " Results marked † used a fixed matrix computed from associations, and may be inflated."
                        : "")
                + (run.results().stream().anyMatch(Manifest.Result::unverified)
                        ? " Results marked ? used a file of undeclared origin; if it was computed from the known associations, they may be too high."
                        : "")
                + (run.results().stream().anyMatch(Manifest.Result::nearPerfect)
                        ? " Results marked ! are almost perfect, which suggests a leak."
                        : "");
    }

    private String sampling() {
        List<Manifest.ProtocolFacts> sampled = evaluations.stream()
                .filter(Evaluation::sampled)
                .map(Evaluation::protocol)
                .distinct()
                .toList();
        if (sampled.isEmpty()) {
            return "";
        }
        return sampled.stream()
                        .map(it ->
                                " Under " + it.name() + ", the negatives were " + SampledNegatives.negatives(it) + ".")
                        .collect(Collectors.joining())
                + " The all-candidates metrics rank the same fits with no sampling."
                + (sampled.size() < run.protocols().size() ? " No other protocol sampled negatives." : "");
    }

    /** Names the datasets of a protocol that did not run on all, as the default {@code by-study} may not. */
    private String scope(Manifest.ProtocolFacts protocol) {
        List<String> datasets = run.results().stream()
                .filter(result -> result.protocol().equals(protocol.name()))
                .map(Manifest.Result::dataset)
                .distinct()
                .toList();
        return datasets.isEmpty() || datasets.size() == run.datasets().size()
                ? ""
                : ", on " + Words.list(datasets) + " only";
    }

    /** Cites the datasets that a protocol's parameters name, such as a later release. */
    private String citeSources(Manifest.ProtocolFacts protocol) {
        return protocol.parameters().values().stream()
                .map(value -> String.valueOf(value instanceof Map<?, ?> named ? named.get("type") : value))
                .filter(id -> run.plugin(id).kind().equals("dataset"))
                .map(this::citePlugin)
                .collect(Collectors.joining());
    }

    private static String describe(Manifest.ProtocolFacts protocol) {
        Object folds = protocol.parameters().get("folds");
        String repeated = protocol.parameters().get("repeats") instanceof Number repeats && repeats.intValue() > 1
                ? " repeated " + repeats + " times"
                : "";
        String given = Words.parameters(protocol.parameters());
        return switch (protocol.type()) {
            case "k-fold" -> (folds == null ? "k" : folds) + "-fold cross-validation" + repeated;
            case "by-study" ->
                folds + "-fold cross-validation over whole studies, each pair going with the first to report it"
                        + (repeated.isEmpty() ? "" : "," + repeated);
            case "by-date" ->
                "training on the reports before " + year(protocol.parameters().get("before"))
                        + " and taking the pairs that were first reported later"
                        + (protocol.parameters().get("until") instanceof Number until
                                ? ", but before " + year(until)
                                : "")
                        + ", among entities that had a report in training";
            case "given-folds" -> "cross-validation on fixed folds";
            case "leave-one-out" ->
                "leave-one-out cross-validation with a full refit for each pair"
                        + (protocol.parameters().get("sample") instanceof Number sample
                                ? " of a random sample of at most " + Words.whole(sample.longValue())
                                : "");
            case "new-disease", "new-mirna" ->
                "holding out whole " + (protocol.type().equals("new-mirna") ? "miRNAs" : "diseases")
                        + (folds == null ? "" : " in " + folds + " folds");
            case "new-both" ->
                "holding out whole diseases and whole miRNAs together"
                        + (folds == null ? "" : " in " + folds + " folds") + repeated
                        + ", and testing the pairs of which neither member was seen in training";
            case "later-release" -> "taking the pairs that a later release adds (" + given + ")";
            default -> "the " + protocol.type() + " protocol" + (given.isEmpty() ? "" : " (" + given + ")");
        };
    }

    private static String year(@Nullable Object year) {
        return String.valueOf(year).replaceFirst("\\.0$", "");
    }

    private String disturbance(Manifest.ProtocolFacts protocol) {
        List<Manifest.ProtocolFacts> points = protocol.sweep()
                .map(sweep -> run.protocols().stream()
                        .filter(other -> other.sweep()
                                .filter(it -> it.study().equals(sweep.study()))
                                .isPresent())
                        .toList())
                .orElse(List.of(protocol));
        IntFunction<List<String>> levels = key -> points.stream()
                .map(point -> Words.significant(point.disturbance().get(key), 6))
                .distinct()
                .toList();
        List<String> others = protocol.sweep().stream()
                .flatMap(sweep -> sweep.point().keySet().stream())
                .filter(key -> !key.equals("train-share") && !key.equals("noise"))
                .toList();
        return (levels.apply(0).equals(List.of("1"))
                        ? ""
                        : ", training on a random share of " + Words.list(levels.apply(0)) + " of the training pairs")
                + (levels.apply(1).equals(List.of("0"))
                        ? ""
                        : ", with " + Words.list(levels.apply(1))
                                + " false pairs added to training for each true one (they were drawn by popularity, and left out of the candidates)")
                + (others.isEmpty() ? "" : ", at each " + Words.list(others) + " that the table of parameters lists");
    }

    private String predictors() {
        List<String> named = new ArrayList<>();
        for (Manifest.PredictorFacts predictor : run.contenders()) {
            if (!predictor.name().equals(Evaluation.BASELINE) && hasResults(predictor.name())) {
                String type = predictor.type().equals(predictor.listedAs()) ? "" : " (" + predictor.type() + ")";
                named.add(predictor.listedAs() + type + citePlugin(predictor.type()));
            }
        }
        List<String> tuned = listed().stream()
                .filter(it -> it.tuned() && hasResults(it.name()))
                .map(Manifest.PredictorFacts::listedAs)
                .toList();
        List<String> swept = run.predictors().stream()
                .filter(it -> it.sweep().isPresent() && hasResults(it.name()))
                .map(it -> it.type() + citePlugin(it.type()))
                .distinct()
                .toList();
        return (named.isEmpty() ? "The line to beat was" : "We compared " + Words.list(named) + " with")
                + " degree, a baseline that scores a pair from the numbers of training pairs of its two members alone."
                + run.against()
                        .filter(name -> !name.equals(Evaluation.BASELINE) && !named.isEmpty() && hasResults(name))
                        .map(name -> " Each was also compared with " + name + ".")
                        .orElse("")
                + (tuned.isEmpty()
                        ? ""
                        : " Parameters of " + Words.list(tuned) + " were tuned in each fit on inner folds of its"
                                + " training pairs only.")
                + (swept.isEmpty()
                        ? ""
                        : " Parameters of " + Words.list(swept)
                                + " were swept point by point on the test pairs, which shows sensitivity only.")
                + failures();
    }

    private boolean hasResults(String predictor) {
        return run.results().stream()
                .anyMatch(result ->
                        result.predictor().equals(predictor) && result.failure().isEmpty());
    }

    /** Says which predictors failed, and so were compared with nothing: everywhere, or in some places. */
    private String failures() {
        Map<String, List<String>> places = new LinkedHashMap<>();
        run.results().stream()
                .filter(result -> !result.failure().isEmpty())
                .forEach(result -> places.computeIfAbsent(result.predictor(), any -> new ArrayList<>())
                        .add(result.dataset() + " under " + result.protocol()));
        return places.entrySet().stream()
                .map(it -> " " + it.getKey() + " failed"
                        + (hasResults(it.getKey())
                                ? " on " + Words.list(it.getValue()) + ", and was not compared there."
                                : ", and was not compared."))
                .collect(Collectors.joining());
    }

    private String metrics() {
        List<String> sentences = new ArrayList<>(List.of("We report "
                + Words.list(run.metrics().stream().map(Words::phrase).toList())
                + ", where a protocol defines them."));
        for (Manifest.MetricFacts metric : run.metrics()) {
            String summary = run.plugin(metric.type()).summary();
            if (!summary.isBlank()) {
                sentences.add(Words.title(metric) + citePlugin(metric.type()) + ": " + Words.sentence(summary));
            }
        }
        sentences.addAll(thresholds());
        return String.join(" ", sentences);
    }

    /** Says, for the metrics that call each pair positive or negative, where they drew the line. */
    private List<String> thresholds() {
        Map<String, List<String>> byRule = new LinkedHashMap<>();
        for (Manifest.MetricFacts metric : run.metrics()) {
            Optional<String> stated =
                    threshold(metric).map(score -> "a pair was called positive at a score of at least " + score + ".");
            if (stated.isPresent() || CALLS.contains(metric.type())) {
                byRule.computeIfAbsent(stated.orElse(DEFAULT_THRESHOLD), any -> new ArrayList<>())
                        .add(Words.phrase(metric));
            }
        }
        return byRule.entrySet().stream()
                .map(it -> "For " + Words.list(it.getValue()) + ", " + it.getKey())
                .toList();
    }

    private Optional<Object> threshold(Manifest.MetricFacts metric) {
        List<?> written = run.spec().get("metrics") instanceof List<?> list ? list : List.of();
        for (Object item : written) {
            if (item instanceof Map<?, ?> keys && metric.name().equals(keys.get("name"))) {
                return Optional.ofNullable(keys.get("threshold"));
            }
        }
        return Optional.empty();
    }

    private String statistics() {
        if (run.statistics() == 0) {
            return earlierStatistics();
        }
        boolean folds = !protocolsWhere(true).isEmpty();
        return "Intervals (95%) and paired comparisons use Student's t with a linearised jackknife over diseases, which counts each one's candidates as well as its"
                + " test pairs. Except at a stated threshold, built-in metrics were also jackknifed over miRNAs; the larger variance was taken on one split, and the sum of both where fits"
                + " trained on each other's test pairs."
                + (folds
                        ? " Where no jackknife was valid, the corrected resampled t over folds" + cite(CORRECTED_T)
                                + " was used, with the variance s²(1/k + 3 test/training), or"
                                + " s²(1/k + test/training) where whole entities were held out."
                        : "")
                + " P-values are adjusted by Holm's method" + cite(HOLM)
                + " within each dataset, protocol and metric, separately for the comparisons with degree"
                + run.against()
                        .filter(name -> !name.equals(Evaluation.BASELINE) && hasResults(name))
                        .map(name -> ", for those with " + name)
                        .orElse("")
                + " and for all others.";
    }

    private String software() {
        List<String> similarities = new ArrayList<>();
        for (Manifest.PluginFacts plugin : run.plugins()) {
            if (plugin.kind().equals("similarity") && !plugin.citation().isBlank()) {
                similarities.add(plugin.id() + cite(plugin.citation()));
            }
        }
        return (similarities.isEmpty() ? "" : "Similarities included " + Words.list(similarities) + ". ")
                + "All results were computed with mda " + run.mda() + " and seed " + run.seed() + ".";
    }

    /** Returns the predictors as the spec lists them, with a sweep's first point standing for it. */
    private List<Manifest.PredictorFacts> listed() {
        Set<String> seen = new HashSet<>();
        return run.predictors().stream().filter(it -> seen.add(it.listedAs())).toList();
    }

    private Block predictorTable() {
        List<String> types = run.predictors().stream()
                .map(Manifest.PredictorFacts::type)
                .distinct()
                .toList();
        return new Block.Tabular(
                "predictors",
                "The predictors, and how closely each implementation follows its source.",
                new ShownTable.Builder<>(types)
                        .name("Predictor", Cell::of)
                        .prose("Method", type -> Cell.of(run.plugin(type).summary()))
                        .prose("Fidelity", type -> Cell.of(run.plugin(type).fidelity()))
                        .prose("Source", type -> Cell.of(run.plugin(type).citation())));
    }

    private Block parameterTable() {
        Stream<List<Cell>> predictors = listed().stream()
                .map(it -> List.of(Cell.of(it.listedAs()), Cell.of(Words.parameters(it.parameters()), varied(it))));
        Stream<List<Cell>> protocols =
                run.protocols().stream().map(it -> Cell.row(it.name(), Words.parameters(it.parameters())));
        return new Block.Tabular(
                "parameters",
                "Parameters of the predictors and protocols.",
                new ShownTable.Builder<>(Stream.concat(predictors, protocols).toList())
                        .name("Name", row -> row.get(0))
                        .prose("Parameters", row -> row.get(1)));
    }

    private static String varied(Manifest.PredictorFacts predictor) {
        return predictor
                .sweep()
                .map(sweep -> "the first point of a sweep over "
                        + Words.list(List.copyOf(sweep.point().keySet())))
                .orElse(predictor.tuned() ? "besides those that were tuned" : "");
    }

    /** Describes the tests of a run folder that mda 0.2.0, or an earlier release, wrote. */
    private String earlierStatistics() {
        List<String> ways = new ArrayList<>();
        List<String> overFolds = protocolsWhere(true);
        List<String> others = protocolsWhere(false);
        if (!overFolds.isEmpty()) {
            ways.add("the corrected resampled t over folds" + cite(CORRECTED_T)
                    + (run.mda().equals("0.1.0")
                            ? ""
                            : ", with the variance of a paired difference over k folds taken as s²(1/k + 3 test/training)")
                    + (others.isEmpty() ? "" : " for " + Words.list(overFolds)));
        }
        if (!others.isEmpty()) {
            ways.add("a paired bootstrap over diseases" + (overFolds.isEmpty() ? "" : " for " + Words.list(others)));
        }
        return "Intervals (95%) and paired comparisons use " + String.join(", and ", ways) + ". P-values are adjusted"
                + " by Holm's method" + cite(HOLM) + " within each dataset, protocol and metric.";
    }

    private List<String> protocolsWhere(boolean overFolds) {
        return run.protocols().stream()
                .filter(protocol -> protocol.design().equals("folds") == overFolds)
                .map(Manifest.ProtocolFacts::name)
                .toList();
    }
}
