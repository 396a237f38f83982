package io.mda.cli;

import io.mda.api.Dataset;
import io.mda.api.Side;
import io.mda.cli.options.EngineOptions;
import io.mda.cli.options.SpecOptions;
import io.mda.eval.Mda;
import io.mda.eval.guard.FixedInput;
import io.mda.eval.guard.Memory;
import io.mda.eval.plan.Plan;
import io.mda.eval.plan.Trial;
import io.mda.report.layout.Terminal;
import io.mda.spec.Contestant;
import io.mda.spec.SpecItem;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "check",
        description =
                "Validate a spec against its data, and show the plan: its fits and its memory. Nothing is fitted.")
final class CheckCommand extends Subcommand implements Runnable {
    @Mixin
    private SpecOptions spec;

    @Mixin
    private EngineOptions engine;

    @Override
    public void run() {
        Mda mda = engine.mda();
        Plan plan = mda.plan(spec.read(mda));
        out().println(plan.spec().name() + " is valid (seed " + plan.spec().seed() + ").");
        out().println();
        for (int d = 0; d < plan.datasets().size(); d++) {
            Dataset dataset = plan.datasets().get(d);
            String name = plan.spec().datasets().get(d).name();
            Terminal.paragraph(
                    out(),
                    "dataset     ",
                    name
                            + (dataset.synthetic() ? " (synthetic data): " : ": ")
                            + Stream.of(Side.values())
                                    .map(side -> Phrases.count(
                                                    dataset.associations().size(side),
                                                    dataset.entities(side).label())
                                            + ", ")
                                    .collect(Collectors.joining())
                            + Phrases.count(dataset.associations().pairs().size(), "pair"));
            dataset.notes().forEach(note -> Terminal.paragraph(out(), "            ", note));
            FixedInput.question(dataset, key -> true)
                    .ifPresent(question -> Terminal.paragraph(out(), "unverified  ", question));
        }
        Map<String, List<Contestant>> listed = plan.contestants().stream()
                .collect(Collectors.groupingBy(Contestant::listedAs, LinkedHashMap::new, Collectors.toList()));
        Terminal.paragraph(
                out(), "predictors  ", joined(listed.values().stream().map(CheckCommand::label)));
        Terminal.paragraph(out(), "metrics     ", joined(plan.metrics().stream().map(SpecItem::name)));
        out().println();
        List<List<String>> rows = new ArrayList<>();
        long fits = 0;
        for (Trial trial : plan.trials()) {
            long here = trial.splits().size() * plan.fitsPerSplit();
            fits += here;
            rows.add(List.of(
                    plan.spec().datasets().get(trial.dataset()).name(),
                    plan.spec().protocols().get(trial.protocol()).name(),
                    Phrases.count(trial.splits().size(), "split"),
                    Phrases.count(here, "fit")));
        }
        Terminal.table(out(), "", rows);
        out().println();
        Memory memory = plan.memory();
        out().println(Phrases.count(fits, "fit") + " in all, " + Phrases.count(plan.tasksAtOnce(), "task")
                + " at once.");
        Terminal.paragraph(
                out(),
                "Memory: ",
                "about " + Memory.show(memory.shared() + plan.tasksAtOnce() * memory.perTask()) + " of the "
                        + Memory.show(Runtime.getRuntime().maxMemory()) + " that Java may use: "
                        + Memory.show(memory.shared()) + " shared, and "
                        + Memory.show(memory.perTask()) + " a task for " + memory.largest() + ".");
        for (Trial trial : plan.trials()) {
            String about = plan.spec().protocols().get(trial.protocol()).name() + " on "
                    + plan.spec().datasets().get(trial.dataset()).name() + ": ";
            trial.notes().forEach(note -> Terminal.paragraph(out(), "Note: ", about + note));
        }
    }

    private static String label(List<Contestant> points) {
        Contestant contestant = points.get(0);
        Contestant.Tuning tuning = contestant.tuning();
        List<String> details = new ArrayList<>();
        if (contestant.sweep() != null) {
            details.add("a sweep of " + Phrases.count(points.size(), "point"));
        }
        if (tuning != null) {
            details.add("tuned over " + Phrases.count(tuning.points().size(), "point") + " on " + tuning.folds()
                    + " inner folds");
        }
        return contestant.listedAs() + (details.isEmpty() ? "" : " (" + String.join("; ", details) + ")");
    }

    private static String joined(Stream<String> names) {
        return names.collect(Collectors.joining(", "));
    }
}
