package io.mda.cli;

import io.mda.cli.options.EngineOptions;
import io.mda.cli.options.SpecOptions;
import io.mda.eval.Mda;
import io.mda.eval.guard.Memory;
import io.mda.eval.plan.Plan;
import io.mda.eval.run.Failure;
import io.mda.eval.run.Results;
import io.mda.eval.run.Run;
import io.mda.eval.run.RunOptions;
import io.mda.report.RunReport;
import io.mda.report.RunText;
import io.mda.report.layout.Terminal;
import io.mda.tables.Phrases;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        description =
                "Evaluate a spec, print the leaderboard and write the run folder. After an interruption, run it again to continue.")
final class RunCommand extends Subcommand implements Callable<Integer> {
    @Mixin
    private SpecOptions spec;

    @Mixin
    private EngineOptions engine;

    @Option(names = "--out", paramLabel = "DIR", description = "The run folder. Default: results/NAME.")
    private Optional<Path> folder = Optional.empty();

    @Option(
            names = "--audit-leakage",
            description =
                    "Also evaluate with similarities built from all pairs, test pairs included, and show how much that leak inflates the results.")
    private boolean auditLeakage;

    @Option(
            names = "--resume",
            description =
                    "For 'command' predictors with no 'watch' list: reuse their fits from the latest run. Use it only if their code has not changed. Other fits are reused without it.")
    private boolean resume;

    @Option(
            names = "--keep-scores",
            description = "Also write every fit's scores, with their names, under scores/ in the run folder.")
    private boolean keepScores;

    @Override
    public Integer call() {

        Mda mda = engine.mda();
        Plan plan = mda.plan(spec.read(mda));
        for (int d = 0; d < plan.datasets().size(); d++) {
            String lead = plan.spec().datasets().get(d).name() + ": ";
            plan.datasets().get(d).notes().forEach(note -> Terminal.paragraph(err(), lead, note));
        }
        if (plan.tasksAtOnce() < plan.threads()) {
            tell("Memory allows " + Phrases.count(plan.tasksAtOnce(), "task") + " at once, of about "
                    + Memory.show(plan.memory().perTask()) + " each.");
        }
        Results results;
        try (ConsoleProgress progress = new ConsoleProgress(plan.spec().name(), err())) {
            Path into = folder.orElse(Path.of("results", plan.spec().name()));
            results = Run.of(
                    plan,
                    new RunOptions(into, auditLeakage, main().runner, progress, RunReport::write, resume, keepScores));
        }
        RunText.print(results.folder(), out());
        tell("Report: " + results.folder().resolve("report.html"));
        if (keepScores) {
            tell("Scores: " + results.folder().resolve("scores"));
        }
        for (Failure failure : results.failures()) {
            tell(failure.message() + (main().verbose ? "\n" + failure.cause().stackTrace() : ""));
        }
        if (results.failures().isEmpty()) {
            return 0;
        }
        return results.failures().stream().allMatch(failure -> failure.cause().badInput())
                ? Main.BAD_INPUT
                : Main.FAILED;
    }
}
