package io.mda.report;

import io.mda.api.Side;
import io.mda.eval.folder.Manifest;
import io.mda.report.Block.Section;
import io.mda.report.Block.Tone;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Decides what the report holds, and in what order. A section with nothing to say is left out. */
final class Contents {
    private static final int FAILURES_SHOWN = 3;

    private Contents() {}

    static List<Block> of(Manifest run, Measurements measured) {
        List<Evaluation> evaluations = Evaluation.all(run, measured);
        List<Block> blocks = new ArrayList<>(alerts(run));
        if (run.statistics() < Manifest.STATISTICS) {
            blocks.add(
                    new Block.Paragraph(
                            Tone.CAUTION,
                            "An earlier release of mda made this run. Its significance tests could report false differences, above all for average precision on a single split, and it did not mark files that may hold the test pairs. Run the spec again before you rely on a mark or an interval."));
        }
        List<Evaluation> withResults =
                evaluations.stream().filter(it -> !it.ranked().isEmpty()).toList();
        if (withResults.size() > 1
                && (run.contenders().size() > 1 || run.predictors().size() == 1)) {
            add(blocks, "Overview", List.of(Leaderboard.overview(run, withResults)));
        }
        add(blocks, "Ranks over datasets", OverallRanks.of(run, measured, evaluations));
        add(blocks, "Robustness", ProtocolSweeps.of(evaluations));
        evaluations.forEach(evaluation -> add(blocks, evaluation.title(), results(evaluation)));
        add(blocks, "Notes", notes(run, evaluations));
        add(blocks, "Methods", Methods.of(run, evaluations));
        add(blocks, "Provenance", provenance(run));
        return blocks;
    }

    private static void add(List<Block> blocks, String title, List<Block> content) {
        if (!content.isEmpty()) {
            blocks.add(new Section(title, content));
        }
    }

    private static List<Block> alerts(Manifest run) {
        List<String> failures = run.results().stream()
                .map(Manifest.Result::failure)
                .filter(failure -> !failure.isEmpty())
                .toList();
        if (failures.size() <= FAILURES_SHOWN) {
            return Block.items(Tone.FAILURE, failures);
        }
        List<String> rest = failures.subList(FAILURES_SHOWN, failures.size());
        return List.of(
                new Block.Items(Tone.FAILURE, failures.subList(0, FAILURES_SHOWN)),
                new Block.Folded(Phrases.count(rest.size(), "more failure"), Block.items(Tone.FAILURE, rest)));
    }

    private static List<Block> results(Evaluation evaluation) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Paragraph(Tone.PLAIN, Words.size(evaluation.dataset()) + "."));
        if (evaluation.dataset().synthetic()) {
            blocks.add(new Block.Paragraph(Tone.CAUTION, Evaluation.SYNTHETIC));
        }
        blocks.addAll(SampledNegatives.explained(evaluation));
        List<Block> sweeps = Study.all(evaluation).stream()
                .flatMap(study -> study.blocks().stream())
                .toList();
        boolean sweepsAlone = evaluation.run().contenders().size() == 1;
        add(blocks, "Parameter sweeps", sweepsAlone ? sweeps : List.of());
        add(blocks, "Leaderboard", new Leaderboard(evaluation).of());
        add(blocks, "Curves", new LineFigures(evaluation).ranking());
        add(
                blocks,
                "By " + evaluation.dataset().diseaseLabel() + " degree",
                new LineFigures(evaluation).byDegree(Side.DISEASE));
        add(
                blocks,
                "By " + evaluation.dataset().mirnaLabel() + " degree",
                new LineFigures(evaluation).byDegree(Side.MIRNA));
        add(blocks, "Paired comparisons", new Comparisons(evaluation).paired());
        add(blocks, "Measured and published", new Comparisons(evaluation).published());
        add(blocks, "Parameter sweeps", sweepsAlone ? List.of() : sweeps);
        add(blocks, "Tuning", FitDetails.tuning(evaluation));
        add(blocks, "Convergence", new LineFigures(evaluation).convergence());
        add(blocks, "Leakage audit", new Comparisons(evaluation).leakage());
        add(blocks, "Timings", FitDetails.timings(evaluation));
        add(blocks, "Inputs", FitDetails.similarities(evaluation));
        return blocks;
    }

    private static List<Block> notes(Manifest run, List<Evaluation> evaluations) {
        List<String> notes = new ArrayList<>(FitDetails.notes(run, evaluations));
        run.datasets().forEach(dataset -> dataset.notes().forEach(note -> notes.add(dataset.name() + ": " + note)));
        return Block.items(Tone.PLAIN, notes);
    }

    private static List<Block> provenance(Manifest run) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("mda", run.mda());
        facts.put("seed", run.seed());
        facts.put("started", run.started());
        facts.put("took", Words.duration(run.seconds()));
        facts.putAll(run.environment());
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Tabular(
                "environment",
                "Where and when this run was made. Stored fits may come from earlier runs into the same folder. The run folder's run.json has the whole resolved spec.",
                new ShownTable.Builder<>(List.copyOf(facts.keySet()))
                        .name("Fact", Cell::of)
                        .prose("Value", key -> Cell.of(String.valueOf(facts.get(key))))));
        if (!run.inputs().isEmpty()) {
            blocks.add(new Block.Tabular(
                    "inputs",
                    "The files that were read.",
                    new ShownTable.Builder<>(run.inputs())
                            .prose("File and SHA-256", it -> Cell.of(it.path(), it.sha256()))));
        }
        blocks.add(new Block.Folded("Plugins", List.of(plugins(run))));
        blocks.add(new Block.Folded("The resolved spec", List.of(new Block.Code(run.specAsText()))));
        return blocks;
    }

    private static Block plugins(Manifest run) {
        return new Block.Tabular(
                "plugins",
                "The plugins of this run.",
                new ShownTable.Builder<>(run.plugins())
                        .name("Plugin", it -> Cell.of(it.id()))
                        .name("Kind", it -> Cell.of(it.kind()))
                        .name("Version", it -> Cell.of(it.version()))
                        .prose("Jar and SHA-256", it -> Cell.of(it.jar(), it.sha256())));
    }
}
