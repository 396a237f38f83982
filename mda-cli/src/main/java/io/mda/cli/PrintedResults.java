package io.mda.cli;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.Side;
import io.mda.eval.plan.Plan;
import io.mda.eval.run.Results;
import io.mda.eval.summary.Board;
import io.mda.eval.summary.Comparison;
import io.mda.eval.summary.Finding;
import io.mda.eval.summary.Literature;
import io.mda.eval.summary.Score;
import io.mda.eval.summary.Scorecard;
import io.mda.eval.summary.Verdict;
import io.mda.spec.SpecItem;
import io.mda.spec.bind.BoundPlugin;
import io.mda.tables.Phrases;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a run's results. */
record PrintedResults(Results results, PrintWriter out) {
    private static final String INDENT = "  ";

    void print() {
        for (Board board : results.boards()) {
            Dataset dataset = results.plan().datasets().get(board.trial().dataset());
            out.println();
            Text.paragraph(
                    out,
                    "",
                    title(board.dataset(), dataset) + "; " + board.protocol() + ", "
                            + Phrases.count(board.trial().splits().size(), "split"));
            out.println();
            List<String> metrics = results.plan().metrics().stream()
                    .map(SpecItem::name)
                    .filter(metric -> board.scores().stream()
                            .anyMatch(score -> score.metric().equals(metric)))
                    .toList();
            if (!metrics.isEmpty()) {
                ranking(board, metrics);
                results.plan().spec().against().ifPresent(other -> against(board, other, metrics));
                sweeps(board, metrics);
                leaks(board, metrics.get(0));
            }
            notes(board, metrics);
        }
        out.flush();
    }

    static String title(String name, Dataset dataset) {
        return name + (dataset.synthetic() ? " (synthetic data): " : ": ")
                + Phrases.count(
                        dataset.associations().diseases(),
                        dataset.entities(Side.DISEASE).label()) + ", "
                + Phrases.count(
                        dataset.associations().mirnas(),
                        dataset.entities(Side.MIRNA).label()) + ", "
                + Phrases.count(dataset.associations().pairs().size(), "pair");
    }

    private void ranking(Board board, List<String> metrics) {
        List<Scorecard> rivals = board.cards().stream()
                .filter(card -> card.contestant().sweep() == null)
                .sorted(Comparator.comparingDouble(card -> -board.score(card.name(), metrics.get(0))
                        .map(Score::mean)
                        .orElse(0.0)))
                .toList();
        table(board, rivals, metrics);
        Verdict verdict = new Verdict();
        rivals.forEach(card -> verdict.caution(card.name(), card.cautions()));
        for (Scorecard card : rivals) {
            for (String metric : metrics) {
                board.againstBaseline(card.name(), metric)
                        .ifPresent(one -> verdict.add(
                                card.name(),
                                metric,
                                one.gain(),
                                results.byStudy(board)
                                        .flatMap(other -> other.againstBaseline(card.name(), metric))
                                        .map(Comparison::gain)));
            }
        }
        if (!verdict.sentences().isEmpty()) {
            out.println();
            verdict.sentences().forEach(sentence -> Text.paragraph(out, INDENT, sentence));
            out.println(INDENT + "+ is better and - worse than degree on the same splits (Holm-adjusted p < 0.05).");
        }
    }

    private void against(Board board, String other, List<String> metrics) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of("less " + other), metrics.stream()).toList());
        for (Scorecard card : board.cards()) {
            List<String> cells = metrics.stream()
                    .map(metric -> board.against(other, card.name(), metric))
                    .map(one -> one.map(it -> String.format(
                                            Locale.ROOT,
                                            "%+.4f",
                                            it.difference().mean()))
                                    .orElse("")
                            + mark(one))
                    .toList();
            if (!String.join("", cells).isEmpty()) {
                rows.add(Stream.concat(Stream.of(label(card)), cells.stream()).toList());
            }
        }
        if (rows.size() > 1) {
            out.println();
            Text.table(out, INDENT, rows);
        }
    }

    private void sweeps(Board board, List<String> metrics) {
        List<Scorecard> points = board.cards().stream()
                .filter(card -> card.contestant().sweep() != null)
                .toList();
        if (!points.isEmpty()) {
            out.println();
            Text.paragraph(
                    out,
                    INDENT,
                    "Sweeps show sensitivity. The best point is picked on the test pairs, so its score is no estimate; 'tune' gives one.");
            out.println();
            table(board, points, metrics);
        }
    }

    private void table(Board board, List<Scorecard> cards, List<String> metrics) {
        boolean published = cards.stream()
                .anyMatch(card -> published(board, card, metrics.get(0)).isPresent());
        List<String> header = new ArrayList<>(List.of("predictor", metrics.get(0), "95% interval"));
        header.addAll(published ? List.of("published") : List.of());
        header.addAll(metrics.subList(1, metrics.size()));
        header.add("s/fit");
        List<List<String>> rows = new ArrayList<>(List.of(header));
        for (Scorecard card : cards) {
            List<String> row = new ArrayList<>(List.of(label(card)));
            metrics.forEach(metric -> row.add(board.score(card.name(), metric)
                            .map(score -> figure(score.mean()))
                            .orElse("")
                    + mark(board.againstBaseline(card.name(), metric))));
            row.add(
                    2,
                    board.score(card.name(), metrics.get(0))
                            .flatMap(score -> score.estimate().spread())
                            .map(spread -> figure(spread.low()) + " to " + figure(spread.high()))
                            .orElse(""));
            if (published) {
                row.add(
                        3,
                        published(board, card, metrics.get(0))
                                .map(it -> String.valueOf(it.value()))
                                .orElse(""));
            }
            row.add(String.format(
                    Locale.ROOT, "%.3f", card.seconds() / card.folds().size()));
            rows.add(row);
        }
        Text.table(out, INDENT, rows);
    }

    private Optional<About.Published> published(Board board, Scorecard card, String metric) {
        Plan plan = results.plan();
        String dataset =
                plan.spec().datasets().get(board.trial().dataset()).plugin().id();
        BoundPlugin protocol =
                plan.spec().protocols().get(board.trial().protocol()).plugin();
        About about = plan.registry().get(card.contestant().spec().type()).about();
        return Literature.figure(
                        about.published(), dataset, Literature.protocol(protocol.id(), protocol.plain()), metric)
                .filter(figure -> card.contestant().sweep() == null);
    }

    /** Groups the predictors by the source of their published figure. */
    private Map<String, List<String>> sources(Board board, String metric) {
        Map<String, List<String>> sources = new LinkedHashMap<>();
        for (Scorecard card : board.cards()) {
            published(board, card, metric)
                    .ifPresent(figure -> sources.computeIfAbsent(Literature.source(figure), any -> new ArrayList<>())
                            .add(card.name()));
        }
        return sources;
    }

    private static String mark(Optional<Comparison> comparison) {
        return switch (comparison.map(Comparison::finding).orElse(Finding.UNTESTED)) {
            case BETTER -> " +";
            case WORSE -> " -";
            case UNCLEAR, UNTESTED -> "";
        };
    }

    private static String label(Scorecard card) {
        return card.name()
                + card.cautions().stream()
                        .map(caution -> " " + caution.mark("*"))
                        .collect(Collectors.joining());
    }

    private void leaks(Board board, String metric) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("predictor", "as run", "leaked", "inflation")));
        board.audit().leaks().stream()
                .filter(leak -> leak.metric().equals(metric))
                .forEach(leak -> rows.add(List.of(
                        leak.predictor(),
                        figure(leak.honest()),
                        figure(leak.leaked()),
                        String.format(Locale.ROOT, "%+.4f", leak.inflation()))));
        if (rows.size() > 1) {
            out.println();
            Text.paragraph(
                    out,
                    INDENT,
                    "Leakage audit: " + metric
                            + " with similarities built before splitting. The leaked figures are no results. The audit covers only the similarities that mda rebuilds for each fold.");
            out.println();
            Text.table(out, INDENT, rows);
        }
        if (!board.audit().notAudited().isEmpty()) {
            out.println();
        }
        board.audit()
                .notAudited()
                .forEach((predictor, reason) ->
                        Text.paragraph(out, INDENT, predictor + " is not audited: " + reason + "."));
    }

    private void notes(Board board, List<String> metrics) {
        List<Map.Entry<String, String>> notes = new ArrayList<>();
        board.cards().stream()
                .flatMap(card -> card.cautions().stream())
                .distinct()
                .sorted()
                .forEach(caution -> notes.add(Map.entry(caution.mark("*") + " ", caution.legend())));
        Map<String, Set<String>> noters = new LinkedHashMap<>();
        for (Scorecard card : board.cards()) {
            String name = card.contestant().listedAs();
            card.sources()
                    .notes()
                    .forEach(note -> noters.computeIfAbsent(note, any -> new LinkedHashSet<>())
                            .add(name));
        }
        if (!metrics.isEmpty()) {
            sources(board, metrics.get(0))
                    .forEach((source, names) ->
                            notes.add(Map.entry("Published: ", String.join(", ", names) + " from " + source + ".")));
        }
        board.notes().forEach(note -> notes.add(Map.entry("Note: ", note)));
        noters.forEach((note, names) -> notes.add(Map.entry("Note: ", String.join(", ", names) + ": " + note)));
        results.failures().stream()
                .filter(failure -> failure.dataset().equals(board.dataset())
                        && failure.protocol().equals(board.protocol())
                        && !failure.leaked())
                .forEach(failure -> notes.add(Map.entry("Failed: ", failure.predictor())));
        if (!notes.isEmpty()) {
            out.println();
        }
        notes.forEach(note -> Text.paragraph(out, INDENT + note.getKey(), note.getValue()));
    }

    private static String figure(double value) {
        return String.format(Locale.ROOT, "%.4f", Math.abs(value) < 5e-5 ? 0 : value);
    }
}
