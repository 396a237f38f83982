package io.mda.eval.run;

import io.mda.command.ProgramHistory;
import io.mda.eval.folder.Manifest;
import io.mda.eval.plan.FitOutcome;
import io.mda.eval.plan.Plan;
import io.mda.eval.plan.Task;
import io.mda.eval.plan.Trial;
import io.mda.eval.summary.Board;
import io.mda.eval.summary.Scorecard;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Runs what a folder lacks of a plan, then draws the tables from the stored fits alone, so resuming changes nothing. */
public final class Run implements TaskRunner.Sink {
    private final Plan plan;
    private final RunOptions options;
    private final FitStore store;
    private final NamedFiles named;
    private final ProgramHistory programs;
    private final Map<PendingFit, Failure> failures = new ConcurrentHashMap<>();
    private final AtomicLong computed = new AtomicLong();

    /** One contestant in one trial. */
    private record PendingFit(int dataset, int protocol, boolean leaked, int contestant) {
        PendingFit(Task task, int contestant) {
            this(task.dataset(), task.protocol(), task.leaked(), contestant);
        }
    }

    private Run(Plan plan, RunOptions options, RunFolder folder) {
        this.plan = plan;
        this.options = options;
        this.store = new FitStore(folder, plan.registry());
        this.named = new NamedFiles(plan, folder, store);
        this.programs = folder.beginPrograms(plan.programs(), options.resume());
    }

    /** Runs a plan. A predictor that fails is listed in the results; the others' results are whole. */
    public static Results of(Plan plan, RunOptions options) {
        if (options.keepScores()) {
            NamedFiles.requireRoomForScores(plan);
        }
        Provenance provenance = new Provenance(plan, Instant.now());
        try (RunFolder folder = RunFolder.open(options.folder(), plan.spec().name())) {
            folder.refuseToHold(plan.spec().namedFiles());
            folder.refuseToHold(plan.importedFiles());
            // An earlier run's record stays until the tables beside it are replaced.
            if (!Files.exists(folder.path().resolve(Manifest.FILE))) {
                folder.write(provenance.unfinished());
            }
            Results results = new Run(plan, options, folder).complete();
            folder.write(provenance.unfinished());
            new Tables(results, folder).write();
            folder.write(provenance.finished(results));
            options.reporter().accept(folder.path());
            return results;
        }
    }

    private Results complete() {
        if (programs.needsResume() && !options.resume()) {
            options.progress().needsResume();
        }
        List<Task> all = new ArrayList<>();
        for (boolean leaked : options.auditLeakage() ? List.of(false, true) : List.of(false)) {
            plan.trials().forEach(trial -> all.addAll(plan.tasks(trial, leaked)));
        }
        List<Task> unstored = lacking(all, store::has);
        programs.explain(unstored.stream()
                        .flatMap(task -> task.contestants().stream())
                        .collect(Collectors.toSet()))
                .forEach(options.progress()::programNote);
        List<Task> pending = options.keepScores() ? withScores(all) : unstored;
        if (options.keepScores() || named.any()) {
            for (Task task : all) {
                IntFunction<String> keys = keys(task);
                task.contestants().forEach(contestant -> named.show(task, contestant, keys.apply(contestant)));
            }
        }
        options.progress().planned(fits(all), fits(all) - fits(pending));
        try {
            options.runner().run(plan, pending, this);
        } finally {
            options.progress().finished();
        }
        List<Board> boards = plan.trials().stream()
                .map(trial -> Board.of(
                        plan,
                        trial,
                        cards(trial, false),
                        options.auditLeakage() ? Optional.of(cards(trial, true)) : Optional.empty()))
                .toList();
        List<Failure> failed = failures.values().stream()
                .sorted(Comparator.comparing(Failure::message))
                .toList();
        return new Results(plan, options.folder(), boards, failed, computed.get());
    }

    private static long fits(List<Task> tasks) {
        return tasks.stream().mapToLong(task -> task.contestants().size()).sum();
    }

    private IntFunction<String> keys(Task task) {
        IntFunction<String> planned = plan.keys(task);
        return contestant -> programs.key(contestant, planned.apply(contestant));
    }

    /** Returns the tasks with only the fits whose keys are not done. */
    private List<Task> lacking(List<Task> tasks, Predicate<String> done) {
        return tasks.stream()
                .map(task -> {
                    IntFunction<String> keys = keys(task);
                    return task.with(task.contestants().stream()
                            .filter(contestant -> !done.test(keys.apply(contestant)))
                            .toList());
                })
                .filter(task -> !task.contestants().isEmpty())
                .toList();
    }

    /** Returns what is to be fitted if scores are kept: also the fits that were stored without them. */
    private List<Task> withScores(List<Task> tasks) {
        List<Task> honest = tasks.stream()
                .filter(task -> !task.leaked())
                .map(Task::keepingScores)
                .toList();
        List<Task> pending = new ArrayList<>(
                lacking(honest, key -> store.beside(key, FitStore.SCORES).isPresent()));
        pending.addAll(lacking(tasks.stream().filter(Task::leaked).toList(), store::has));
        return pending;
    }

    @Override
    public Task stillWanted(Task task) {
        Task wanted = withoutFailed(task);
        options.progress()
                .advanced(task.contestants().size() - wanted.contestants().size());
        return wanted;
    }

    private Task withoutFailed(Task task) {
        return task.with(task.contestants().stream()
                .filter(contestant -> !failures.containsKey(new PendingFit(task, contestant)))
                .toList());
    }

    @Override
    public void accept(Task task, FitOutcome outcome) {
        String key = keys(task).apply(outcome.contestant());
        if (outcome instanceof FitOutcome.Failed failed) {
            store.save(key, failed);
            Failure failure = new Failure(
                    plan.spec().datasets().get(task.dataset()).name(),
                    plan.spec().protocols().get(task.protocol()).name(),
                    plan.contestants().get(outcome.contestant()).name(),
                    task.split().repeat(),
                    task.split().fold(),
                    task.leaked(),
                    failed);
            Comparator<Failure> order = Comparator.comparingInt(Failure::repeat).thenComparingInt(Failure::fold);
            failures.merge(
                    new PendingFit(task, outcome.contestant()), failure, (a, b) -> order.compare(a, b) <= 0 ? a : b);
        } else {
            store.save(key, (FitOutcome.Finished) outcome);
            computed.incrementAndGet();
        }
        if (task.keepScores() || !outcome.log().isEmpty() || named.any()) {
            named.show(task, outcome.contestant(), key);
        }
        options.progress().advanced(1);
    }

    private List<Scorecard> cards(Trial trial, boolean leaked) {
        List<Task> tasks = plan.tasks(trial, leaked);
        List<IntFunction<String>> keys = tasks.stream().map(this::keys).toList();
        List<Integer> finished = withoutFailed(tasks.get(0)).contestants();

        List<Scorecard> cards = finished.stream()
                .map(contestant -> new Scorecard(plan, trial, contestant))
                .toList();
        plan.settings().backend().open(plan.threads()).forEach(cards.size(), c -> {
            for (int i = 0; i < tasks.size(); i++) {
                cards.get(c)
                        .add(
                                tasks.get(i).split(),
                                store.find(keys.get(i).apply(finished.get(c)))
                                        .orElseThrow(() -> new IllegalStateException("A stored fit of "
                                                + cards.get(c).name() + " has gone from " + options.folder()
                                                + ". Run the same command again.")));
            }
        });
        return cards;
    }
}
