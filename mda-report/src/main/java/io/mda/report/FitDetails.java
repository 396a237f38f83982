package io.mda.report;

import io.mda.eval.folder.Manifest;
import io.mda.eval.folder.Rows.TuningRow;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What happened in the fits: what tuning chose, how long they took, what they used and what they noted. */
final class FitDetails {
    private FitDetails() {}

    static List<Block> tuning(Evaluation evaluation) {
        List<List<TuningRow>> rows = evaluation.run().predictors().stream()
                .map(predictor -> evaluation.measured().choices().of(evaluation, predictor.name()))
                .flatMap(choices -> grouped(choices, TuningRow::parameter).values().stream())
                .toList();
        if (rows.isEmpty()) {
            return List.of();
        }
        return List.of(evaluation.table(
                "tuning",
                "What tuning chose on inner folds of each fit's training pairs, and in how many fits. The inner score"
                        + " is that of the winner, so it is optimistic.",
                new ShownTable.Builder<>(rows)
                        .name(
                                "Predictor",
                                made -> Cell.of(evaluation.label(made.get(0).predictor())))
                        .name("Parameter", made -> Cell.of(made.get(0).parameter()))
                        .prose("Tried", made -> Cell.of(String.join(", ", tried(evaluation.run(), made.get(0)))))
                        .prose(
                                "Chosen",
                                made -> Cell.of(tally(made) + edge(made, tried(evaluation.run(), made.get(0)))))
                        .number("Mean inner score", made -> Cell.of(innerScore(made))),
                rows.stream().map(made -> made.get(0).predictor()).toList()));
    }

    /** Lists the values that tuning tried, numbers in ascending order. */
    private static List<String> tried(Manifest run, TuningRow choice) {
        List<String> values = run.tuningPoints(choice.predictor()).stream()
                .map(point -> point.get(choice.parameter()))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return areNumbers(values)
                ? values.stream()
                        .sorted(Comparator.comparingDouble(value -> Double.parseDouble(value.replace("%", ""))))
                        .toList()
                : values;
    }

    private static boolean areNumbers(List<String> values) {
        return Stream.of("", "%")
                .anyMatch(unit ->
                        values.stream().allMatch(value -> value.matches("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?" + unit)));
    }

    /** A winner at the edge of the values that were tried suggests that a better one lies beyond. */
    private static String edge(List<TuningRow> made, List<String> tried) {
        String winner = Collections.max(grouped(made, TuningRow::value).values(), Comparator.comparingInt(List::size))
                .get(0)
                .value();
        int place = tried.indexOf(winner);
        return tried.size() > 1 && areNumbers(tried) && (place == 0 || place == tried.size() - 1)
                ? ". " + winner + " is the " + (place == 0 ? "lowest" : "highest")
                        + " value tried. If the parameter can go further, a better value may lie there."
                : "";
    }

    private static String tally(List<TuningRow> made) {
        return grouped(made, TuningRow::value).entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
                .map(entry -> entry.getKey() + " ("
                        + Words.whole(entry.getValue().size()) + " of " + Phrases.count(made.size(), "fit") + ")")
                .collect(Collectors.joining("; "));
    }

    private static String innerScore(List<TuningRow> made) {
        OptionalDouble mean = made.stream()
                .flatMapToDouble(choice -> choice.innerScore().stream())
                .average();
        return mean.isPresent() ? made.get(0).metric() + " " + Words.score(mean.getAsDouble()) : Cell.NONE.text();
    }

    static List<Block> timings(Evaluation evaluation) {
        List<List<Cell>> rows = new ArrayList<>();
        grouped(evaluation.run().predictors(), Manifest.PredictorFacts::listedAs)
                .forEach((name, predictors) -> {
                    double[] seconds = predictors.stream()
                            .flatMap(it -> evaluation.measured().seconds().of(evaluation, it.name()).stream())
                            .mapToDouble(Double::doubleValue)
                            .sorted()
                            .toArray();
                    int count = seconds.length;
                    if (count > 0) {
                        rows.add(Cell.row(
                                name,
                                Words.whole(count),
                                Words.duration((seconds[(count - 1) / 2] + seconds[count / 2]) / 2),
                                Words.duration(seconds[0]),
                                Words.duration(seconds[count - 1]),
                                Words.duration(Arrays.stream(seconds).sum())));
                    }
                });
        if (rows.isEmpty()) {
            return List.of();
        }
        ShownTable.Builder<List<Cell>> table = new ShownTable.Builder<>(rows).name("Predictor", row -> row.get(0));
        List<String> figures = List.of("Fits", "Median", "Fastest", "Slowest", "Total");
        figures.forEach(title -> table.number(title, row -> row.get(1 + figures.indexOf(title))));
        return List.of(evaluation.table(
                "timings",
                "The time of one fit, with its tuning and the similarities that it used, shared or not. The first fits include"
                        + " the JVM's warm-up.",
                table,
                List.of()));
    }

    /** Says each note of a run once, with the predictors that made it, and with its datasets and protocols unless it holds for all. */
    static List<String> notes(Manifest run, List<Evaluation> evaluations) {
        Map<String, Set<List<String>>> places = new LinkedHashMap<>();
        List<String> general = new ArrayList<>(run.notes());

        for (Evaluation evaluation : evaluations) {
            List<String> place =
                    List.of(evaluation.dataset().name(), evaluation.protocol().name());
            String lead = String.join(", ", place) + ": ";
            List<String> own = new ArrayList<>(general.stream()
                    .filter(note -> note.startsWith(lead))
                    .map(note -> note.substring(lead.length()))
                    .toList());
            general.removeIf(note -> note.startsWith(lead));
            speakers(evaluation, Manifest.Result::notes)
                    .forEach((note, names) -> own.add(String.join(", ", names) + ": " + note));
            own.forEach(note ->
                    places.computeIfAbsent(note, any -> new LinkedHashSet<>()).add(place));
        }
        List<String> notes = new ArrayList<>();
        places.forEach((note, where) ->
                notes.add(where.size() == evaluations.size() ? note : "(" + shortly(where, evaluations) + ") " + note));
        notes.addAll(general);
        return notes;
    }

    /** Names a dataset alone where a note holds under all its protocols, and leaves it out where the run has no other. */
    private static String shortly(Set<List<String>> places, List<Evaluation> all) {
        Map<String, Long> protocols =
                all.stream().collect(Collectors.groupingBy(it -> it.dataset().name(), Collectors.counting()));
        return grouped(List.copyOf(places), place -> place.get(0)).entrySet().stream()
                .map(dataset -> {
                    String listed = dataset.getValue().stream()
                            .map(place -> place.get(1))
                            .collect(Collectors.joining(", "));
                    return protocols.size() == 1
                            ? listed
                            : dataset.getKey()
                                    + (dataset.getValue().size() == protocols.getOrDefault(dataset.getKey(), 0L)
                                            ? ""
                                            : " under " + listed);
                })
                .collect(Collectors.joining("; "));
    }

    static List<Block> similarities(Evaluation evaluation) {
        List<String> inputs = new ArrayList<>();
        speakers(evaluation, Manifest.Result::similarities)
                .forEach((similarity, names) -> inputs.add(similarity + " (" + String.join(", ", names) + ")"));
        return inputs.isEmpty()
                ? List.of()
                : List.of(new Block.Folded("Similarities used, and by whom", Block.items(Block.Tone.PLAIN, inputs)));
    }

    /** Says each thing once, with the predictors that said it; a sweep's points speak as their study. */
    private static Map<String, Set<String>> speakers(
            Evaluation evaluation, Function<Manifest.Result, List<String>> said) {

        Map<String, Set<String>> speakers = new LinkedHashMap<>();
        for (Manifest.Result result : evaluation.results()) {
            for (String text : said.apply(result)) {
                speakers.computeIfAbsent(text, unused -> new LinkedHashSet<>())
                        .add(evaluation
                                .run()
                                .predictor(result.predictor())
                                .orElseThrow()
                                .listedAs());
            }
        }
        return speakers;
    }

    private static <T> Map<String, List<T>> grouped(List<T> items, Function<T, String> key) {
        return items.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
