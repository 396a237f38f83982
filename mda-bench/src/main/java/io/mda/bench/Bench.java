package io.mda.bench;

import io.mda.api.InputException;
import io.mda.spec.plugin.Installed;
import io.mda.spec.plugin.Kind;
import io.mda.tables.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Measures what a {@link Request} names, compares it with a baseline, and saves a new one. */
public final class Bench {
    /** A slow time counts only once this many JVMs have shown it. */
    private static final int FORKS_TO_CONFIRM = 3;
    /** Where the interval is still too wide to tell, forks are added up to this many. */
    private static final int MOST_FORKS = 7;

    private final Request request;
    private final Consumer<String> progress;
    private final Plugins plugins;
    private final Optional<Baseline> baseline;
    private final Profile profile;
    private final Map<Case, Measurement> measurements = new LinkedHashMap<>();

    private final List<String> notes = new ArrayList<>();
    private final List<String> regressions = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();

    /**
     * What a run found.
     *
     * @param table a header, and a row for each case
     * @param notes what was skipped, saved or not comparable
     * @param regressions a sentence for each case that is worse than its baseline
     * @param failures a sentence for each other case that threw or crashed
     */
    public record BenchResult(
            List<List<String>> table, List<String> notes, List<String> regressions, List<String> failures) {}

    private Bench(Request request, Consumer<String> progress) {
        this.request = request;
        this.progress = progress;
        baseline = request.against().map(Baseline::read);
        profile = request.profile().or(() -> baseline.map(Baseline::profile)).orElse(Profile.QUICK);
        Stream<Path> places = request.plugins().stream().map(Path::toAbsolutePath);
        plugins = new Plugins(places.map(Path::toString).toList(), request.settings());
    }

    /** Runs to the end, and tells {@code progress} a line at each step. */
    public static BenchResult run(Request request, Consumer<String> progress) {
        return new Bench(request, progress).run();
    }

    private BenchResult run() {
        boolean timed = !request.steadyOnly()
                && (request.save().isPresent() || baseline.map(Baseline::timed).orElse(true));
        baseline.ifPresent(stored -> checkComparable(stored, timed));
        List<Case> cases = new CaseSelection(request, plugins, profile, baseline).cases(notes::add);
        request.save().ifPresent(Baseline::checkTarget);
        survey(cases);
        if (timed) {
            time();
        }
        Map<Case, Judgement> verdicts = new LinkedHashMap<>();
        for (Case measured : measurements.keySet()) {
            verdict(measured).ifPresent(verdict -> verdicts.put(measured, verdict));
        }
        verdicts.forEach(this::report);
        request.save().ifPresent(file -> save(file, timed));
        return new BenchResult(MeasurementTable.of(measurements.values(), verdicts), notes, regressions, failures);
    }

    private void checkComparable(Baseline stored, boolean timed) {
        if (timed && stored.timed() && stored.profile() != profile) {
            throw InputException.in(
                    request.against().orElseThrow(),
                    "was timed under another profile, with another warm-up. Leave out --profile.");
        }
        if (timed && stored.timed() && !stored.machine().equals(machine())) {
            notes.add(
                    "The baseline was timed on " + stored.machine() + ", and this is " + machine()
                            + ". Times can then be compared only roughly. --steady compares memory, iterations and AUC instead.");
        }
        if (!stored.settings().equals(request.settings())) {
            notes.add("The baseline has the settings " + stored.settings() + ", and this run " + request.settings()
                    + ".");
        }
    }

    private static String machine() {
        return System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", "
                + Runtime.getRuntime().availableProcessors() + " cores, Java "
                + Runtime.version().feature();
    }

    private void survey(List<Case> cases) {
        progress.accept("Measuring memory, iterations and AUC for " + Phrases.count(cases.size(), "case"));
        List<Survey.CaseResult> findings = Survey.of(plugins, cases);
        for (int i = 0; i < cases.size(); i++) {
            Case measured = cases.get(i);
            Survey.CaseResult finding = findings.get(i);
            Optional<Measurement> before = before(measured);
            if (finding.status() == Survey.CaseStatus.MEASURED) {
                if (before.isPresent() && !before.get().dataDigest().equals(finding.dataDigest())) {
                    throw InputException.in(
                            request.against().orElseThrow(),
                            "was measured on other pairs than " + measured.data() + " has now. Save a new baseline.");
                }
                measurements.put(
                        measured, new Measurement(measured, finding.dataDigest(), finding.figures(), List.of()));

            } else if (before.isPresent()) {
                regressions.add(measured + " no longer runs: " + finding.reason());
            } else if (finding.status() == Survey.CaseStatus.FAILED) {
                failures.add(measured + " failed: " + finding.reason());
            } else if (request.ids().isEmpty()) {
                notes.add("Skipped " + measured + ": " + finding.reason());
            } else {
                throw new InputException("Cannot measure " + measured + ": " + finding.reason());
            }
        }
    }

    /** Forks go round the cases in turn, so that a spell of noise falls on one fork of each, not on all of one. */
    private void time() {
        List<Case> cases = toTime();
        int planned = profile.forks(cases.size());
        for (int round = 1; round <= MOST_FORKS; round++) {
            List<Case> due = new ArrayList<>();
            for (Case measured : cases) {
                Optional<Judgement> suspect = verdict(measured).filter(Judgement::suspect);
                if (round <= planned
                        || (suspect.isPresent()
                                && (round <= FORKS_TO_CONFIRM || !suspect.get().slower()))) {
                    due.add(measured);
                }
            }
            for (Case measured : due) {
                progress.accept((round <= planned ? "Timing " : "Confirming ") + measured + ", "
                        + (due.indexOf(measured) + 1) + " of " + due.size() + " in round " + round);
                Timing.Fork fork = Timer.fork(
                        new CaseBenchmark.TimedCase(plugins, measured, profile.warmSeconds, profile.measureSeconds));
                measurements.computeIfPresent(measured, (key, so) -> so.with(fork));
            }
        }
    }

    /** Each case costs a JVM, so a quick run of everything times similarities only as part of the predictors' folds. */
    private List<Case> toTime() {
        List<Case> cases = new ArrayList<>(measurements.keySet());
        if (profile == Profile.QUICK && request.ids().isEmpty()) {
            List<String> similarities = plugins.builder().build().registry().all(Kind.SIMILARITY).stream()
                    .map(Installed::id)
                    .toList();
            if (cases.removeIf(one -> similarities.contains(one.id())
                    && before(one).filter(it -> !it.forks().isEmpty()).isEmpty())) {
                notes.add("To time a similarity, name it, or use --profile full.");
            }
        }
        return cases;
    }

    private Optional<Measurement> before(Case measured) {
        return baseline.flatMap(stored -> stored.find(measured));
    }

    private Optional<Judgement> verdict(Case measured) {
        return before(measured)
                .flatMap(before -> Optional.ofNullable(measurements.get(measured))
                        .map(now -> Judgement.of(before, now, request.threshold())));
    }

    private void report(Case measured, Judgement verdict) {
        if (!verdict.regressions().isEmpty()) {
            regressions.add(measured + ": " + String.join("; ", verdict.regressions()) + ".");
        } else if (verdict.suspect()) {
            notes.add(measured + " may be slower, but its times scatter too much to tell. Save a baseline of it alone,"
                    + " or with --profile full, for a narrower interval.");
        }
    }

    private void save(Path file, boolean timed) {
        if (!regressions.isEmpty() || !failures.isEmpty()) {
            notes.add(file + " was not written, as a baseline should not hold a failure or a regression. To accept a"
                    + " regression, save without --against.");
            return;
        }
        try {
            List<Measurement> all = List.copyOf(measurements.values());
            new Baseline(Baseline.FORMAT, profile, timed ? machine() : "", request.settings(), all).write(file);
            notes.add("Saved the baseline " + file + ".");
        } catch (IOException e) {
            failures.add("Cannot write " + file + ": " + e.getMessage());
        }
    }
}
