package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.biology.DiseaseSources;
import io.mda.biology.Lazy;
import io.mda.eval.Fit;
import io.mda.eval.Mda;
import io.mda.eval.folder.DrewOn;
import io.mda.eval.guard.FixedInput;
import io.mda.eval.predict.backtest.Backtest;
import io.mda.eval.predict.backtest.BacktestLists;
import io.mda.eval.predict.backtest.ListRule;
import io.mda.eval.predict.backtest.TrackRecord;
import io.mda.eval.predict.backtest.TrackRecord.None;
import io.mda.eval.predict.names.Doubts;
import io.mda.eval.predict.names.Kinship;
import io.mda.eval.predict.names.Likeness;
import io.mda.eval.predict.names.Novelty;
import io.mda.eval.predict.names.Subject;
import io.mda.spec.Contestant;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A ranker's two fits: on all pairs, and on the past for the track record. Each is made once, and kept for later commands. */
final class Fits {
    private final Knowledge knowledge;
    private final Dataset dataset;
    private final Contestant predictor;
    private final Kept kept;
    private final Supplier<FittedScores> scores = new Lazy<>(this::fit);
    private @Nullable Backtest backtest;
    private @Nullable None obstacle;

    /** The score of every pair, and what the fit drew on. */
    record FittedScores(Matrix values, DrewOn usage) implements Serializable {}

    Fits(Mda mda, Knowledge knowledge, Contestant predictor) {
        this.knowledge = knowledge;
        this.dataset = knowledge.dataset();
        this.predictor = predictor;
        this.kept = new Kept(mda, it -> it.cacheKey(dataset, predictor));
    }

    FittedScores scores() {
        return scores.get();
    }

    private FittedScores fit() {
        return kept.once(FittedScores.class, List.of(), "Fitting " + predictor.name(), () -> {
            Fit fit = Fit.of(knowledge.prepared(), predictor);
            return new FittedScores(fit.scores(), fit.usage());
        });
    }

    TrackRecord trackRecord(Query query, Optional<Subject> asked) {
        Associations all = dataset.associations();
        if (!query.backtest()) {
            return new None("the backtest was skipped");
        }
        if (asked.isPresent() && !asked.get().hasPairs(all)) {
            return new None("it cannot be measured for a name with no known pair of its own");
        }
        Optional<String> lost = asked.filter(subject -> subject.side() == Side.MIRNA)
                .flatMap(mirna -> new Doubts(dataset).ofMirna(mirna.name()));
        if (lost.isPresent()) {
            return new None(lost.get() + ", so all of these pairs are unchecked, and many may be published");
        }
        if (backtest == null && obstacle == null) {
            prepare();
        }
        if (backtest == null) {
            return Objects.requireNonNull(obstacle);
        }
        OptionalInt bin = asked.stream()
                .mapToInt(subject -> Associations.degreeBin(
                        knowledge.novelty(query.rule().withSubtypes()).degree(subject)))
                .findFirst();
        return query.side().isEmpty()
                ? backtest.ofAllPairs(query.rule())
                : backtest.ofEach(query.side().get(), bin, query.rule());
    }

    /** Sets the backtest, or else the obstacle to it. Whatever a plugin throws, the answer that it gave stands. */
    private void prepare() {
        DrewOn usage = scores().usage();
        try {
            refuseLeaks(usage);
            backtest = kept.once(
                    Backtest.class,
                    List.of(),
                    "Fitting " + predictor.name() + " again, for its track record",
                    this::runBacktest);
        } catch (Exception | LinkageError | AssertionError | VirtualMachineError e) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("Stopped during the backtest");
            }
            String cause = e instanceof OutOfMemoryError
                    ? "it ran out of memory"
                    : Objects.requireNonNullElse(e.getMessage(), e.toString());
            obstacle = new None((e instanceof Impossible ? "" : "the backtest failed: ")
                    + cause.strip().replaceFirst("\\.$", ""));
        }
    }

    private Backtest runBacktest() {
        Associations all = dataset.associations();
        Split split = Backtest.split(all, knowledge.prepared().settings().seed())
                .orElseThrow(() -> new Impossible(
                        "a backtest needs to know when or by which study each pair was reported, and the data has "
                                + (all.reports().isEmpty() ? "no" : "too few") + " dates or studies"));
        Fit fit = Fit.of(knowledge.prepared(), split, predictor);
        refuseLeaks(fit.usage());
        Associations past = fit.dataset().associations();
        Kinship kinship = new Kinship(
                past,
                new Likeness(fit.dataset(), fit::training, Side.DISEASE),
                DiseaseSources.of(dataset),
                Supplier::get);
        Map<ListRule, Backtest.Lists> judged = new HashMap<>();
        for (boolean withSubtypes : List.of(true, false)) {
            BacktestLists lists = new BacktestLists(
                    all, split, fit, knowledge.novelty(withSubtypes), new Novelty(past, kinship, withSubtypes));
            for (Query.Filter filter : Query.Filter.values()) {
                ListRule rule = filter.rule(!withSubtypes);
                if (rule.withSubtypes() == withSubtypes) {
                    judged.put(rule, lists.judged(rule.admitted()));
                }
            }
        }
        return new Backtest(past.cutOff().orElse(Double.POSITIVE_INFINITY), judged);
    }

    private void refuseLeaks(DrewOn usage) {
        if (usage.inflated()) {
            throw new Impossible(
                    "the predictor uses a similarity that was computed from the known pairs, so a backtest would look too good");
        }
        FixedInput.question(dataset, usage.unverified()::contains).ifPresent(question -> {
            throw new Impossible("the predictor uses an unverified file. " + question);
        });
    }

    /** The data or the predictor allows no backtest. */
    private static final class Impossible extends RuntimeException {
        Impossible(String reason) {
            super(reason);
        }
    }
}
