package io.mda.stack;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Split;
import io.mda.api.SplitBy;
import io.mda.api.Training;
import io.mda.stack.features.FeatureInputs;
import io.mda.stack.features.Features;
import io.mda.stack.learn.Examples;
import io.mda.stack.learn.Network;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Splits the training pairs as the outer protocol does, describes the hidden ones and a sample of unknown ones from the rest,
 * and teaches a small network to tell them apart. The scores come from all the training pairs.
 */
public final class Stack implements Predictor<Stack.Parameters> {
    /** The deviation of the noise on each scaled feature, which keeps the network from learning its examples by heart. */
    static final double NOISE = 0.25;

    /** The pairs of one study are hidden together and look alike, so they teach less than as many single pairs. */
    private static final double NOISE_FOR_STUDIES = 0.6;

    /** The parameters of {@code stack}. */
    public record Parameters(
            @Parameter(
                    doc = "The diseases' similarities; one that the dataset cannot give is left out.",
                    defaults = "[semantic, functional, name-parts]")
            List<SimilaritySpec> diseaseSimilarities,

            @Parameter(
                    doc = "The miRNAs' similarities; one that the dataset cannot give is left out.",
                    defaults = "[functional, sequence, family, k-mer, name-parts]")
            List<SimilaritySpec> mirnaSimilarities,

            @Parameter(
                    doc = "Predictors whose scores are features; each is refitted for every inner fold.",
                    defaults = "[]")
            List<PredictorSpec> predictors,

            @Parameter(
                    doc = "How many inner splits there are: of pairs, studies or dates, as in the outer protocol.",
                    defaults = "6",
                    min = 2,
                    max = 100)
            int folds,

            @Parameter(
                    doc = "About how many unknown pairs are sampled for each known one.",
                    defaults = "12",
                    min = 1,
                    max = 1000)
            int negatives,

            @Parameter(doc = "The network's hidden units; 0 makes it linear.", defaults = "63", min = 0, max = 4096)
            int units,

            @Parameter(doc = "The network's passes over the examples.", defaults = "8", min = 1, max = 1000)
            int epochs,

            @Parameter(
                    doc =
                            "Once it has so many hidden pairs to learn from, it uses no further inner split of pairs or studies.",
                    defaults = "20000",
                    min = 1)
            int enoughPairs) {}

    @Override
    public About about() {
        return About.of("stack", "A small neural network, taught by hiding some of the training pairs.")
                .withFidelity("mda's own method.");
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        SplittableRandom random = training.random();
        FeatureInputs inputs = new FeatureInputs(
                training, parameters.diseaseSimilarities(), parameters.mirnaSimilarities(), parameters.predictors());
        LogOdds scores = new LogOdds(training.algebra(), training.associations());
        Map<String, Double> diagnostics = scoreWarm(training, inputs, parameters, scores, random.split());
        for (Side side : Side.values()) {
            ColdStart.score(training, inputs, side, scores, random.split());
        }
        scores.fillCorner();
        return new Prediction(scores.chances(), List.of(), diagnostics);
    }

    /** Scores the cells whose disease and miRNA both have a pair, and returns the diagnostics. */
    private static Map<String, Double> scoreWarm(
            Training training, FeatureInputs inputs, Parameters parameters, LogOdds scores, SplittableRandom random) {
        List<Split> splits = training.splitBy().inner(training.associations(), parameters.folds(), random);
        SplitBy by = splits.isEmpty() ? SplitBy.PAIRS : SplitBy.of(splits.get(0), training.associations());
        if (by != SplitBy.PAIRS) {
            training.note("stack learned from inner splits by " + by.name().toLowerCase(Locale.ROOT) + ".");
        }
        Examples examples = examples(training, inputs, splits, parameters, random);
        Network.NetworkSettings settings = new Network.NetworkSettings(
                parameters.units(), parameters.epochs(), by == SplitBy.PAIRS ? NOISE : NOISE_FOR_STUDIES);
        Optional<Network> network = Network.fit(training.algebra(), examples, settings, random);
        if (network.isEmpty()) {
            training.note("There were too few pairs to learn from, so popularity alone ranks the pairs.");
        }
        Features features = Features.warm(training, inputs);
        scores.fill(new LogOdds.Rectangle(scores.warm(Side.DISEASE), scores.warm(Side.MIRNA)), features, network);
        return Map.of("features", (double) features.width(), "examples", (double) examples.size());
    }

    /**
     * A cell whose disease or miRNA has no pair in the inner matrix has weight 0. Such a row is sure to hide a pair, which
     * a learner would be glad to find out, and which is true of no real disease.
     */
    private static Examples examples(
            Training training,
            FeatureInputs inputs,
            List<Split> splits,
            Parameters parameters,
            SplittableRandom random) {
        Associations whole = training.associations();
        Examples examples = new Examples();
        for (Split split : splits) {
            // Random splits are alike, so on large data a few of them teach all. Each split by date shows other years.
            if (examples.positives() >= parameters.enoughPairs()
                    && !split.withheld().byDate()) {
                break;
            }
            Training inner = training.under(split);
            double[] diseases = ExampleSampling.popularity(inner.associations(), Side.DISEASE);
            double[] mirnas = ExampleSampling.mirnaPopularity(inner.associations(), split);
            ExampleSampling.add(
                    examples,
                    whole,
                    split.heldOut(),
                    Features.warm(inner, inputs),
                    side -> side == Side.DISEASE ? diseases : mirnas,
                    (double) parameters.negatives() * split.heldOut().size(),
                    random);
        }
        return examples;
    }

    /** The number of pairs is not given, so the examples are counted at HMDD's density of about 3%, and every entity as having a pair. */
    @Override
    public long memory(int diseases, int mirnas, Parameters parameters) {
        long views = 8L
                + parameters.diseaseSimilarities().size()
                + parameters.mirnaSimilarities().size();
        long width = 20 + 6 * views + parameters.predictors().size();
        long squares = (long) diseases * diseases + (long) mirnas * mirnas;
        long cells = (long) diseases * mirnas;
        long hidden = Math.min(cells * 3 / 100, parameters.enoughPairs() + cells * 3 / 100 / parameters.folds());
        long perCell = Float.BYTES * (2 * views + 6)
                + Double.BYTES * (1 + 2L * parameters.predictors().size());
        return squares * (Double.BYTES + Float.BYTES * (2 + views / 2))
                + perCell * cells
                + hidden * (parameters.negatives() + 1) * width * Float.BYTES;
    }
}
