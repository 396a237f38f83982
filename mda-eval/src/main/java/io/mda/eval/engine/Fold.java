package io.mda.eval.engine;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Pair;
import io.mda.api.Split;
import io.mda.api.SplitBy;
import io.mda.api.Training;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** One set of training pairs, and the work that the fits on it share. */
public final class Fold {
    final SharedWork sharedWork;
    private final Associations training;
    final SplitBy splitBy;
    private final Algebra algebra;
    /** For the leakage audit alone: the fold of all pairs, whose similarities this one then takes. */
    private final Optional<Fold> leakSource;
    /** Shared with the inner folds. */
    private final StringBuilder log;

    private final Map<Object, SimilaritySlot> slots = new ConcurrentHashMap<>();

    /**
     * A piece of work and what it drew on.
     *
     * @param <T> the result's type
     * @param usage what it drew on, and how long it took
     */
    public record WithUsage<T>(T value, Usage usage) {}

    /** Holds its work softly: a long sweep then recomputes a similarity rather than run out of memory. */
    private static final class SimilaritySlot {
        private SoftReference<Memo> memo = new SoftReference<>(null);

        synchronized Memo get(Supplier<Memo> work) {
            Memo found = memo.get();
            if (found == null) {
                found = work.get();
                memo = new SoftReference<>(found);
            }
            return found;
        }
    }

    Fold(
            SharedWork sharedWork,
            Associations training,
            SplitBy splitBy,
            Algebra algebra,
            Optional<Fold> leakSource,
            StringBuilder log) {
        this.log = log;
        this.splitBy = splitBy;
        this.sharedWork = sharedWork;
        this.training = training;
        this.algebra = algebra;
        this.leakSource = leakSource;
    }

    /** Returns the fold as a plugin sees it. */
    public Training training() {
        return new TrainingView(this, new Usage(), algebra, List.of());
    }

    /** Does work on the fold, and records what it draws on. */
    public <T> WithUsage<T> measure(Function<Training, T> work) {
        return measure(work, algebra, List.of());
    }

    <T> WithUsage<T> measure(Function<Training, T> work, Algebra with, List<Object> callers) {
        Usage usage = new Usage();
        long start = System.nanoTime();
        T value = work.apply(new TrainingView(this, usage, with, callers));
        usage.finish(System.nanoTime() - start);
        return new WithUsage<>(value, usage);
    }

    public Associations associations() {
        return training;
    }

    /** Returns what was logged since the last call. */
    public String takeLog() {
        synchronized (log) {
            String text = log.toString();
            log.setLength(0);
            return text;
        }
    }

    void log(String text) {
        synchronized (log) {
            log.append(text);
        }
    }

    Fold similaritySource() {
        return leakSource.orElse(this);
    }

    Fold under(Split given) {
        Split inner = given.hidingTwins(training);
        return new Fold(
                sharedWork, training.without(inner.heldOut(), inner.withheld()), splitBy, algebra, leakSource, log);
    }

    Memo once(Object key, Supplier<Memo> work) {
        return slots.computeIfAbsent(key, any -> new SimilaritySlot()).get(work);
    }

    SplittableRandom random() {
        long state = new SplittableRandom(sharedWork.settings.seed()).nextLong();
        for (Pair pair : training.pairs()) {
            state = new SplittableRandom(state ^ (((long) pair.disease() << 32) | pair.mirna())).nextLong();
        }
        return new SplittableRandom(state);
    }
}
