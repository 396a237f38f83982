package io.mda.bench;

import io.mda.api.InputException;
import io.mda.bench.order.WorkOrder;
import io.mda.report.layout.Markdown;
import io.mda.report.layout.ShownTable;
import io.mda.tables.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a run found, in each of its forms. */
public final class BenchResult {
    private final BeforeAndAfter table;
    private final Optional<Baseline> baseline;
    private final List<Baseline> history;
    private final List<String> notes;
    private final List<String> regressions;
    private final List<String> failures;
    private final Function<Case, CaseJob> jobs;

    /** Takes the earlier runs of the history, and this one last. */
    BenchResult(
            BeforeAndAfter table,
            Optional<Baseline> baseline,
            List<Baseline> history,
            List<String> notes,
            List<String> regressions,
            List<String> failures,
            Function<Case, CaseJob> jobs) {
        this.table = table;
        this.baseline = baseline;
        this.history = history;
        this.notes = notes;
        this.regressions = regressions;
        this.failures = failures;
        this.jobs = jobs;
    }

    /** Returns a row for each case. */
    public ShownTable table() {
        return MeasurementTable.of(table);
    }

    /** Returns what was skipped, saved or not comparable. */
    public List<String> notes() {
        return notes;
    }

    /** Returns a sentence for each case that is worse than before. */
    public List<String> regressions() {
        return regressions;
    }

    /** Returns a sentence for each other case that threw or crashed. */
    public List<String> failures() {
        return failures;
    }

    /** Says in a sentence what came of the comparison. */
    String headline() {
        long noisy = table.now().keySet().stream()
                .flatMap(measured -> table.verdict(measured).stream())
                .filter(verdict -> verdict.word().equals(Judgement.NOISY))
                .count();
        if (!regressions.isEmpty()) {
            return "Regressions in " + Phrases.count(regressions.size(), "case") + ".";
        }
        long compared = table.now().keySet().stream()
                .filter(table.before()::containsKey)
                .count();
        String cases = Phrases.count(table.compares() ? compared : table.now().size(), "case");
        return (table.compares() ? "No regression was found in " : "Measured ")
                + cases
                + (noisy == 0 ? "" : ", but the times of " + noisy + " were too noisy to tell")
                + (failures.isEmpty() ? "." : ". " + Phrases.count(failures.size(), "case") + " failed.");
    }

    /** Returns one page that needs no other file. */
    public String page() {
        return new BenchPage(table, baseline, history).html(this);
    }

    /** Returns the verdict and the table, for a pull request. */
    public String markdown() {
        return Markdown.paragraph(headline())
                + Markdown.list(
                        Stream.concat(regressions.stream(), failures.stream()).toList()) + Markdown.of(table()) + "\n"
                + Markdown.list(notes);
    }

    /** Returns the times as JMH writes them with {@code -rf json}. */
    public String jmhJson() {
        if (!table.now().isEmpty()
                && table.now().values().stream().allMatch(row -> row.millis().isEmpty())) {
            throw new InputException("JMH's format holds times, and this run took none, since its baseline has none.");
        }
        return JmhJson.of(table.now().values());
    }

    /** Profiles each case, and gives its flame graph as a page, with a name for it that is safe in a path. */
    public void flameGraphs(BiConsumer<String, String> receiver, Consumer<String> progress) {
        for (Case measured : table.now().keySet()) {
            CaseJob job = jobs.apply(measured);
            if (job.order().kind() == WorkOrder.WorkKind.PROGRAM) {
                progress.accept(measured + " is a program of its own, which Java cannot profile.");
            } else {
                progress.accept("Profiling " + measured);
                receiver.accept(
                        String.join(
                                        "-",
                                        measured.id(),
                                        measured.data(),
                                        measured.backend().id())
                                .replaceAll("[^\\w.-]+", "_"),
                        FlameGraphs.of(job));
            }
        }
    }
}
