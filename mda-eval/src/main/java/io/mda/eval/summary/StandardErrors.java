package io.mda.eval.summary;

import io.mda.api.Associations;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.eval.guard.SplitCheck;
import io.mda.eval.metric.Influence;
import io.mda.eval.plan.Design;
import io.mda.eval.plan.Trial;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Says how sure a mean, or a difference of two means, is under one trial's splits. It is the one owner of that rule.
 *
 * <p>Pairs of one disease, or of one miRNA, are not independent. So the variance is that of a jackknife over each side, from the
 * entities' {@link Influence}. One split takes the larger of the two sides' variances. Where fits train on each other's test pairs, a
 * pair also moves the scores of its row and its column in the other folds, and the two are added. A metric that is known only by
 * disease counts the diseases' variance for both sides.
 *
 * <p>Where that is not valid, several folds give Student's t over their values, with Nadeau and Bengio's correction. One split gives nothing.
 */
final class StandardErrors {
    /** Fewer effective entities than this are too few to resample. */
    private static final int FEWEST = 5;

    private final Design design;
    private final Set<Side> hidesWhole;
    private final double foldsPerRepeat;
    private final double testOverTraining;

    /** The share of the smaller variance that is added to the larger. */
    private final double overlap;

    /** One side's jackknife variance, and Kish's effective number of entities, {@code 1 / sum of their squared shares}. */
    private record Jackknife(double variance, double entities) {
        static Jackknife of(double[] influences, double[] shares) {
            double concentration =
                    Arrays.stream(shares).map(share -> share * share).sum();
            // Leaving an entity out moves a mean by its influence over the share that is left.
            double squares = IntStream.range(0, shares.length)
                    .mapToDouble(i -> Math.pow(influences[i] / (1 - shares[i]), 2))
                    .sum();
            return new Jackknife(squares * (1 - concentration), 1 / concentration);
        }

        boolean enough() {
            return Double.isFinite(entities) && (float) entities >= FEWEST;
        }
    }

    /** A metric at a stated threshold always adds the two sides: how many cells reach it varies by miRNA too, but is counted only by disease. */
    StandardErrors(Trial trial, Associations known, boolean atAThreshold) {
        double tested = trial.splits().stream()
                .mapToDouble(split -> split.heldOut().size())
                .sum();
        double trained = trial.splits().stream()
                .mapToDouble(split -> SplitCheck.trainingSize(known, split))
                .sum();
        int splits = trial.splits().size();
        this.design = trial.design();
        this.hidesWhole = trial.hidesWhole();
        this.foldsPerRepeat = (double) splits
                / trial.splits().stream().map(Split::repeat).distinct().count();
        this.testOverTraining = tested / trained;
        this.overlap = design == Design.FOLDS || atAThreshold ? 1 : Math.min(1, (splits - 1) * testOverTraining);
    }

    /** Estimates one predictor's mean, given its value in each split. */
    Estimate ofMean(double[] values, Influence influence) {
        return estimate(values, influence.reach(), side -> Jackknife.of(influence.of(side), influence.shares(side)));
    }

    /** Estimates one predictor's mean less another's, given the difference in each split. */
    Estimate ofDifference(double[] differences, Influence first, Influence second) {
        return estimate(differences, Collections.max(List.of(first.reach(), second.reach())), side -> {
            double[] influences = first.of(side);
            double[] others = second.of(side);
            Arrays.setAll(influences, i -> influences[i] - others[i]);
            return Jackknife.of(influences, first.shares(side));
        });
    }

    /** Tells whether a metric's influence allows a jackknife. Diseases alone are no sample where whole miRNAs are tested. */
    boolean canResample(Influence.Reach reach) {
        return reach == Influence.Reach.BOTH_SIDES
                || (reach == Influence.Reach.DISEASES && !hidesWhole.contains(Side.MIRNA));
    }

    private Estimate estimate(double[] values, Influence.Reach reach, Function<Side, Jackknife> jackknife) {
        double mean = Arrays.stream(values).average().orElseThrow();
        OptionalDouble sd = design == Design.FOLDS ? sd(values) : OptionalDouble.empty();
        if (canResample(reach)) {
            Jackknife diseases = jackknife.apply(Side.DISEASE);
            Jackknife mirnas = reach == Influence.Reach.BOTH_SIDES ? jackknife.apply(Side.MIRNA) : diseases;
            if (diseases.enough() && (mirnas.enough() || !hidesWhole.contains(Side.MIRNA))) {
                return byEntities(
                        mean, diseases, mirnas.enough() ? mirnas : diseases, Math.pow(sd.orElse(0), 2) / values.length);
            }
        }
        return sd.isEmpty() ? Estimate.untested(mean) : byFolds(mean, sd.getAsDouble(), values.length);
    }

    /** A fit's own luck, such as a random start, shows only between folds, so their variance is the least that counts. */
    private Estimate byEntities(double mean, Jackknife diseases, Jackknife mirnas, double betweenFolds) {
        double variance = Math.max(diseases.variance(), mirnas.variance())
                + overlap * Math.min(diseases.variance(), mirnas.variance());
        return Estimate.byT(
                mean,
                Math.sqrt(Math.max(variance, betweenFolds)),
                Math.min(diseases.entities(), mirnas.entities()) - 1);
    }

    /**
     * With k folds a repeat, the variance is {@code s^2 (1/k + c test size / training size)}; repeats add no pair. Nadeau and Bengio have
     * c = 1, which holds where whole entities are tested. Otherwise c = 3: what is left of two predictors' difference rests on squares of four
     * pairs, each of which is tested against the other three.
     */
    private Estimate byFolds(double mean, double sd, int folds) {
        double factor = 1 / Math.min(folds, foldsPerRepeat) + (hidesWhole.isEmpty() ? 3 : 1) * testOverTraining;
        return Estimate.byT(mean, sd * Math.sqrt(factor), folds - 1);
    }

    /** Returns the sample standard deviation; nothing for fewer than two values. */
    static OptionalDouble sd(double[] values) {
        if (values.length < 2) {
            return OptionalDouble.empty();
        }
        double mean = Arrays.stream(values).average().orElseThrow();
        return OptionalDouble.of(Math.sqrt(Arrays.stream(values)
                        .map(value -> (value - mean) * (value - mean))
                        .sum()
                / (values.length - 1)));
    }
}
