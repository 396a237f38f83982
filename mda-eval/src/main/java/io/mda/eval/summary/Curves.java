package io.mda.eval.summary;

import io.mda.api.Metric;
import io.mda.api.NoParameters;
import io.mda.api.RankedPair;
import io.mda.api.Standing;
import io.mda.eval.metric.AveragePrecision;
import java.util.List;
import java.util.stream.IntStream;

/** ROC and precision-recall curves, averaged over folds at fixed values of x, so that their size is fixed too. */
public final class Curves {
    private static final int STEPS = 200;

    private final double[] recalls = new double[STEPS + 1];
    private final double[] precisions = new double[STEPS + 1];
    private int rocFolds;
    private int precisionFolds;

    /**
     * A point of a curve.
     *
     * @param x the false positive rate, or the recall
     * @param y the true positive rate, or the precision
     */
    public record Coordinates(double x, double y) {}

    /** Denser near zero, where a ROC curve is steep. */
    private static double falsePositiveRate(int step) {
        return (double) step * step / (STEPS * STEPS);
    }

    void add(List<RankedPair> heldOut, boolean commonRanking) {
        if (heldOut.get(0).overall().candidates() == 0) {
            return;
        }
        rocFolds++;
        for (RankedPair ranked : heldOut) {
            Standing standing = ranked.overall();
            for (int step = 0; step <= STEPS; step++) {
                // A tied pair is found gradually, as the candidates that it ties with are passed.
                double passed = falsePositiveRate(step) * standing.candidates() - standing.above();
                recalls[step] +=
                        (passed >= standing.tied() ? 1 : passed <= 0 ? 0 : passed / standing.tied()) / heldOut.size();
            }
        }
        if (commonRanking) {
            precisionFolds++;
            List<Metric.Term> bestFirst = new AveragePrecision().terms(heldOut, new NoParameters());
            for (int step = 0; step <= STEPS; step++) {
                precisions[step] += bestFirst
                        .get(Math.max(0, (step * bestFirst.size() + STEPS - 1) / STEPS - 1))
                        .value();
            }
        }
    }

    public List<Coordinates> roc() {
        return IntStream.rangeClosed(0, rocFolds == 0 ? -1 : STEPS)
                .mapToObj(step -> new Coordinates(falsePositiveRate(step), recalls[step] / rocFolds))
                .toList();
    }

    /** Returns the precision-recall curve; empty where there is no common ranking. */
    public List<Coordinates> precisionRecall() {
        return IntStream.rangeClosed(0, precisionFolds == 0 ? -1 : STEPS)
                .mapToObj(step -> new Coordinates((double) step / STEPS, precisions[step] / precisionFolds))
                .toList();
    }
}
