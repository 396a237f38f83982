package io.mda.eval.engine;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Entities;
import io.mda.api.FeatureTable;
import io.mda.api.InputException;
import io.mda.api.LeakRisk;
import io.mda.api.Matrix;
import io.mda.api.Offer;
import io.mda.api.Prediction;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import io.mda.api.Split;
import io.mda.api.SplitBy;
import io.mda.api.Training;
import io.mda.command.Scores;
import io.mda.eval.guard.FixedInput;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.plugin.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;

/** A fold as one piece of work sees it. Every way to the training pairs passes through here and is recorded. */
final class TrainingView implements Training {
    final Fold fold;
    private final Usage usage;
    private final Algebra algebra;
    /** The shared work that is waiting for this work, to catch a cycle. */
    private final List<Object> callers;

    private record SimilarityKey(Side side, String id, Map<String, Object> parameters, boolean offered) {
        @Override
        public String toString() {
            return side.id() + " " + id;
        }
    }

    TrainingView(Fold fold, Usage usage, Algebra algebra, List<Object> callers) {
        this.fold = fold;
        this.usage = usage;
        this.algebra = algebra;
        this.callers = callers;
    }

    @Override
    public Associations associations() {
        usage.readAssociations();
        return fold.associations();
    }

    @Override
    public Entities entities(Side side) {
        return fold.associations().entities(side);
    }

    @Override
    public List<String> featureNames(Side side) {
        return List.copyOf(fold.sharedWork.offers.features(side).keySet());
    }

    @Override
    public Optional<FeatureTable> features(Side side, String name) {
        Optional<FeatureTable> table =
                Optional.ofNullable(fold.sharedWork.offers.features(side).get(name));
        table.ifPresent(found -> usage.usedSimilarity(entities(side).label() + " features " + name));
        table.ifPresent(
                found -> usage.usedFixed(FixedInput.of(side, name, found).key(), found.risk()));
        return table;
    }

    @Override
    public boolean lacks(Side side, SimilaritySpec spec) {
        return fold.sharedWork.offers.lacks(side, spec);
    }

    @Override
    public Similarity similarity(Side side, SimilaritySpec spec) {
        if (lacks(side, spec) && (spec.type().equals("semantic") || spec.type().equals("functional"))) {
            note("The dataset has no " + spec.type() + " " + entities(side).label()
                    + " similarity; cosine took its place.");
            return similarity(side, "cosine");
        }
        Offer offer = fold.sharedWork.offers.resolve(side, spec);
        if (offer instanceof Offer.Fixed fixed) {
            usage.usedFixed(FixedInput.of(side, spec.type(), fixed).key(), fixed.risk());
            return similarity(
                    new SimilarityKey(side, spec.type(), Map.of(), true),
                    training -> fixed.matrix().get());
        }
        BoundPlugin bound = fold.sharedWork.bind(Kind.SIMILARITY, ((Offer.Computed) offer).spec());
        if (!bound.measure().supports(side)) {
            throw new InputException("'" + bound.id() + "' is not defined for the "
                    + entities(side).label() + " side.");
        }
        usage.usedPlugin(bound.id());
        return similarity(
                new SimilarityKey(side, bound.id(), bound.plain(), false),
                training -> bound.measure().compute(training, side, bound.parameters()));
    }

    private Similarity similarity(SimilarityKey key, Function<Training, Similarity> work) {
        Fold source = fold.similaritySource();
        Settings settings = fold.sharedWork.settings;
        List<Object> chain = chainTo(key);
        String label = entities(key.side()).label() + " " + key.id();
        usage.usedSimilarity(label);
        // Other tasks wait for a first attempt, so it may use their threads.
        Supplier<Memo> first = () -> source.once(key, () -> {
            Supplier<Memo> afresh = () -> memo(source, work, settings.backend().open(settings.threads()), chain);
            return key.offered()
                    ? afresh.get()
                    : fold.sharedWork.keptOr(key.side(), new SimilaritySpec(key.id(), key.parameters()), afresh);
        });
        Similarity similarity =
                (Similarity) borrow(() -> fold.sharedWork.settle(key, first).orElseGet(() -> {
                    usage.usedRebuilt(label);
                    return source.once(key, () -> memo(source, work, algebra, chain));
                }));
        if (similarity.size() != entities(key.side()).size()) {
            throw new IllegalStateException("The similarity '" + key + "' is " + similarity.values()
                    + ", but the side has " + entities(key.side()).size() + " entities");
        }
        return similarity;
    }

    @Override
    public Matrix scores(PredictorSpec predictor) {
        return shared(new ScoresOf(predictor));
    }

    private record ScoresOf(PredictorSpec predictor) implements Derivation<Matrix> {
        @Override
        public Matrix derive(Training training) {
            return Predictions.of(training, predictor).scores();
        }
    }

    Prediction read(PredictorSpec spec, Path file, Map<String, LeakRisk> inputs) {
        BoundPlugin bound = fold.sharedWork.bind(Kind.PREDICTOR, spec);
        usage.usedPlugin(bound.id());
        inputs.forEach(usage::usedFixed);
        Matrix scores = ((Scores.Parameters) bound.parameters()).read(file, fold.associations());
        return Predictions.checked(bound.id(), Prediction.of(scores), this);
    }

    Prediction predict(PredictorSpec spec) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("Stopped before fitting " + spec.type());
        }
        BoundPlugin bound = fold.sharedWork.bind(Kind.PREDICTOR, spec);
        usage.usedPlugin(bound.id());
        return Predictions.checked(bound.id(), bound.predictor().predict(this, bound.parameters()), this);
    }

    @Override
    @SuppressWarnings("unchecked") // The value was made by an equal derivation.
    public <T> T shared(Derivation<T> derivation) {
        List<Object> chain = chainTo(derivation);
        return (T) borrow(() -> fold.once(derivation, () -> memo(fold, derivation::derive, algebra, chain)));
    }

    private static Memo memo(Fold on, Function<Training, ?> work, Algebra algebra, List<Object> chain) {
        Fold.WithUsage<?> done = on.measure(work, algebra, chain);
        return new Memo(done.value(), done.usage());
    }

    private Object borrow(Supplier<Memo> work) {
        long start = System.nanoTime();
        Memo memo = work.get();
        usage.include(memo.usage(), System.nanoTime() - start);
        return memo.value();
    }

    private List<Object> chainTo(Object key) {
        List<Object> chain = new ArrayList<>(callers);
        chain.add(key);
        if (callers.contains(key)) {
            throw new InputException("These need each other in a cycle: " + chain + ".");
        }
        return chain;
    }

    @Override
    public SplitBy splitBy() {
        usage.readAssociations();
        return fold.splitBy;
    }

    @Override
    public Training under(Split split) {
        return new TrainingView(fold.under(split), usage, algebra, List.of());
    }

    @Override
    public SplittableRandom random() {
        usage.readAssociations();
        return fold.random();
    }

    @Override
    public Algebra algebra() {
        return algebra;
    }

    @Override
    public Path folder() {
        return fold.sharedWork.settings.folder();
    }

    @Override
    public void note(String sentence) {
        usage.note(sentence);
    }

    @Override
    public void log(String text) {
        fold.log(text);
    }
}
