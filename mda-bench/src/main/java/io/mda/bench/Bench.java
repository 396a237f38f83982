package io.mda.bench;

import io.mda.api.InputException;
import io.mda.bench.order.WorkOrder;
import io.mda.tables.Packing;
import io.mda.tables.Phrases;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Measures what a {@link Request} names, compares it with a baseline or an older build, and stores the run. */
public final class Bench {
    private final Request request;
    private final Consumer<String> progress;
    private final Optional<Baseline> baseline;
    private final Profile profile;
    private final Subjects subjects;
    private final BeforeAndAfter table;
    private final List<String> notes = new ArrayList<>();
    private final List<String> regressions = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();

    private Bench(Request request, Consumer<String> progress) {
        this.request = request;
        this.progress = progress;
        baseline = request.comparison().against().map(Baseline::read);
        profile = request.profile().or(() -> baseline.map(Baseline::profile)).orElse(Profile.QUICK);
        BenchInputs given = request.inputs();
        // The baseline's own cases are those with its settings.
        List<String> settings = baseline.filter(
                        any -> given.settings().isEmpty() && request.ids().isEmpty())
                .map(Baseline::settings)
                .orElse(given.settings());
        baseline.filter(stored -> !stored.spec().isEmpty() && given.spec().isEmpty())
                .ifPresent(stored -> {
                    throw InputException.in(
                            request.comparison().against().orElseThrow(),
                            "was measured with a spec. Add --spec, with the path of " + stored.spec() + ".");
                });
        subjects = new Subjects(new BenchInputs(given.plugins(), given.spec(), settings, given.allowCommands()));
        table = new BeforeAndAfter(new LinkedHashMap<>(), new LinkedHashMap<>(), request.comparison());
        baseline.ifPresent(stored ->
                stored.measurements().forEach(was -> table.before().put(was.of(), was)));
    }

    /** Runs to the end, and tells {@code progress} a line at each step. */
    public static BenchResult run(Request request, Consumer<String> progress) {
        return new Bench(request, progress).run();
    }

    /** Refuses to write something else where a baseline or a history is stored, as their names may end in .json too. */
    public static void refuseToReplaceBaseline(Path file) {
        try {
            if (Files.isRegularFile(file)
                    && Files.readString(file, StandardCharsets.ISO_8859_1).contains("\"mdaBaseline\"")) {
                throw InputException.in(
                        file, "this holds a baseline, which --out will not replace. Use --save, or another name.");
            }
        } catch (IOException e) {
            throw Packing.fault(file, e);
        }
    }

    private BenchResult run() {
        boolean timed = !request.steadyOnly()
                && (request.save().isPresent()
                        || request.history().isPresent()
                        || baseline.map(Baseline::timed).orElse(true));
        baseline.ifPresent(stored -> checkComparable(stored, timed));
        request.save().ifPresent(Baseline::checkTarget);
        List<Baseline> history = new ArrayList<>(
                request.history().map(file -> new BenchHistory(file).runs()).orElse(List.of()));
        request.comparison().versus().ifPresentOrElse(old -> measureVersus(old, timed), () -> measureAlone(timed));
        table.now()
                .keySet()
                .forEach(measured -> table.verdict(measured).ifPresent(verdict -> report(measured, verdict)));
        Baseline run =
                Baseline.of(subjects.inputs(), profile, List.copyOf(table.now().values()));
        store(run);
        history.add(run);
        return new BenchResult(
                table,
                baseline,
                history,
                notes,
                regressions,
                failures,
                measured -> subjects.job(measured, subjects.build()));
    }

    private void checkComparable(Baseline stored, boolean timed) {
        if (timed && stored.timed() && stored.profile() != profile) {
            throw InputException.in(
                    request.comparison().against().orElseThrow(),
                    "was timed under another profile, with another warm-up. Leave out --profile.");
        }
        if (timed && stored.timed() && !stored.machine().equals(Baseline.thisMachine())) {
            notes.add(
                    "The baseline was timed on " + stored.machine() + ", and this is " + Baseline.thisMachine()
                            + ". Times can then be compared only roughly. --steady compares memory, iterations and AUC instead.");
        }
        if (!stored.settings().equals(subjects.inputs().settings())) {
            notes.add("The baseline has the settings " + stored.settings() + ", and this run "
                    + subjects.inputs().settings() + ".");
        }
    }

    private void measureAlone(boolean timed) {
        List<Case> cases = new CaseSelection(request, subjects, profile, baseline, Optional.empty()).cases(notes::add);
        baseline.ifPresent(stored -> refuseToShrink(stored, cases, timed));
        survey(cases, subjects.build());
        if (timed) {
            timeAlone(worthTiming(), subjects.build());
        }
    }

    /** Later comparisons would silently leave out what the baseline loses. */
    private void refuseToShrink(Baseline stored, List<Case> cases, boolean timed) {
        Path file = request.comparison().against().orElseThrow();
        if (request.save().filter(target -> OldBuild.isSame(target, file)).isPresent()
                && ((stored.timed() && !timed)
                        || !stored.measurements().stream().map(Measurement::of).allMatch(cases::contains))) {
            throw InputException.in(
                    file,
                    "holds cases or times that this run leaves out, and --save would drop them. Measure all of it, or save under another name.");
        }
    }

    private Rounds rounds() {
        return new Rounds(table, profile, progress, Timer::inTurn);
    }

    private void timeAlone(List<Case> cases, MeasuredBuild build) {
        rounds().alone(cases, measured -> subjects.job(measured, build))
                .forEach((measured, failure) -> failed(measured, failure.getMessage()));
    }

    private void timeInTurn(Case measured, OldBuild old) {
        CaseJob before = subjects.job(measured, old.before());
        try {
            rounds().inTurn(measured, before, subjects.job(measured, old.now()));
        } catch (Timer.TimingFailure e) {
            if (e.job().equals(before)) {
                oldFailed(measured, e.getMessage());
            } else {
                failed(measured, e.getMessage());
            }
        }
    }

    private void failed(Case measured, @Nullable String reason) {
        table.now().remove(measured);
        if (table.before(measured).isPresent()) {
            regressions.add(measured + " no longer runs: " + reason);
        } else {
            failures.add(measured + " failed: " + reason);
        }
    }

    private void oldFailed(Case measured, @Nullable String reason) {
        failures.add("The old build fails on " + measured + ", so the two cannot be compared: " + reason);
    }

    private void measureVersus(Path path, boolean timed) {
        try (OldBuild old = OldBuild.open(path, subjects, progress)) {
            List<Case> cases =
                    new CaseSelection(request, subjects, profile, baseline, Optional.of(old)).cases(notes::add);
            surveyOld(cases, old.before(), path);
            survey(cases, old.now());
            for (Case measured : timed ? worthTiming() : List.<Case>of()) {
                if (table.before(measured).isPresent()) {
                    timeInTurn(measured, old);
                } else {
                    timeAlone(List.of(measured), old.now());
                }
            }
        }
    }

    /** A case that the old build lacks is new. If it lacks all, nothing would be checked, and that must not pass for success. */
    private void surveyOld(List<Case> cases, MeasuredBuild old, Path path) {
        progress.accept("Measuring memory, iterations and AUC of the old build");
        List<Survey.CaseResult> findings = Survey.of(
                cases.stream().map(measured -> subjects.job(measured, old)).toList());
        List<String> missing = new ArrayList<>();
        for (int i = 0; i < cases.size(); i++) {
            Survey.CaseResult finding = findings.get(i);
            if (finding.status() == Survey.CaseStatus.MEASURED) {
                table.before().put(cases.get(i), Measurement.untimed(cases.get(i), "", finding.found()));
            } else if (finding.status() == Survey.CaseStatus.FAILED) {
                oldFailed(cases.get(i), finding.reason());
            } else {
                missing.add("The old build cannot run " + cases.get(i) + ": " + finding.reason());
            }
        }
        if (table.before().isEmpty()) {
            throw InputException.in(
                    path,
                    "there is nothing to compare.\n"
                            + String.join(
                                    "\n",
                                    Stream.of(failures, notes, missing)
                                            .flatMap(List::stream)
                                            .limit(3)
                                            .toList()));
        }
        notes.addAll(missing);
    }

    private void survey(List<Case> cases, MeasuredBuild build) {
        progress.accept("Measuring memory, iterations and AUC for " + Phrases.count(cases.size(), "case"));
        List<Survey.CaseResult> findings = Survey.of(
                cases.stream().map(measured -> subjects.job(measured, build)).toList());
        for (int i = 0; i < cases.size(); i++) {
            Case measured = cases.get(i);
            Survey.CaseResult finding = findings.get(i);
            Optional<Measurement> before = table.before(measured);
            if (finding.status() == Survey.CaseStatus.MEASURED) {
                before.ifPresent(was -> requireSameData(was, finding.found()));
                table.now()
                        .put(measured, Measurement.untimed(measured, subjects.version(measured.id()), finding.found()));
            } else if (before.isPresent() || finding.status() == Survey.CaseStatus.FAILED) {
                failed(measured, finding.reason());
            } else if (request.ids().isEmpty() && subjects.spec().isEmpty()) {
                notes.add("Skipped " + measured + ": " + finding.reason());
            } else if (request.ids().isEmpty()) {
                failures.add("Cannot measure " + measured + ": " + finding.reason());
            } else {
                throw new InputException("Cannot measure " + measured + ": " + finding.reason());
            }
        }
    }

    private void requireSameData(Measurement before, Measurement.SteadyResult now) {
        if (!before.dataDigest().equals(now.dataDigest())) {
            Request.Yardstick yardstick = request.comparison();
            throw InputException.in(
                    yardstick.against().or(yardstick::versus).orElseThrow(),
                    baseline.isPresent()
                            ? "was measured on other pairs than " + before.of().data()
                                    + " has now. Save a new baseline."
                            : "gives " + before.of().data()
                                    + " other pairs than it has now, so the two cannot be compared on it.");
        }
    }

    /** Each case costs JVMs, so a quick run of everything times similarities only as part of the predictors' folds. */
    private List<Case> worthTiming() {
        List<Case> cases = new ArrayList<>(table.now().keySet());
        Predicate<Case> optional = one -> subjects.kind(one.id()) == WorkOrder.WorkKind.SIMILARITY
                && !subjects.registry()
                        .jars()
                        .contains(subjects.plugin(one.id()).origin().location())
                && table.before(one).flatMap(Measurement::millis).isEmpty();
        if (profile == Profile.QUICK && request.ids().isEmpty() && cases.removeIf(optional)) {
            notes.add("To time a built-in similarity, name it, or use --profile full.");
        }
        return cases;
    }

    private void report(Case measured, Judgement verdict) {
        if (!verdict.regressions().isEmpty()) {
            regressions.add(measured + ": " + String.join("; ", verdict.regressions()) + ".");
        } else if (verdict.noisy()) {
            notes.add("The times of " + measured + " scatter too much to rule out a slowdown. "
                    + (baseline.isPresent()
                            ? "--versus gives a far narrower interval."
                            : "Use a quieter machine, smaller data, or --profile full."));
        }
    }

    private void store(Baseline run) {
        try {
            if (request.history().isPresent() && !run.measurements().isEmpty()) {
                new BenchHistory(request.history().get()).add(run);
            }
            if (request.save().isPresent() && (!regressions.isEmpty() || !failures.isEmpty())) {
                notes.add(
                        request.save().get()
                                + " was not written, as a baseline should not hold a failure or a regression. To accept a regression, save without --against or --versus.");
            } else if (request.save().isPresent()) {
                run.write(request.save().get());
                notes.add("Saved the baseline " + request.save().get() + ".");
            }
        } catch (IOException e) {
            failures.add("Cannot store the run: " + e);
        }
    }
}
