package io.mda.eval.engine;

import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.api.SplitBy;
import io.mda.eval.metric.RankedFit;
import io.mda.eval.metric.SplitRanker;
import io.mda.spec.bind.BoundPlugin;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** One checked split of a {@link PreparedDataset}. Under a cut-off, its folds and their scores have only the entities in sight. */
public final class PreparedSplit {
    private final Stage stage;
    private final Split split;
    private final Split inSight;
    private final SplitBy splitBy;
    private final Associations training;
    private final Associations all;
    private @Nullable SplitRanker ranker;

    PreparedSplit(Stage stage, Associations all, Split split) {
        this.stage = stage;
        this.all = all;
        this.split = split;
        this.inSight = stage.inward(split);
        this.splitBy = SplitBy.of(split, all);
        this.training = stage.training(inSight);
    }

    /** Returns the split as it is applied, with its twins hidden. */
    public Split split() {
        return split;
    }

    /** Opens the training pairs afresh, for fits that may each use this many threads. */
    public Fold fold(int threads) {
        return stage.fold(training, splitBy, threads, false);
    }

    /** For the leakage audit alone: opens them with the similarities of all pairs. */
    public Fold leakingFold(int threads) {
        return stage.fold(training, splitBy, threads, true);
    }

    /** Ranks the held-out pairs by a fit's scores, with the numbers that the entities have in the whole dataset. */
    public RankedFit rank(Matrix scores, List<Double> thresholds) {
        return ranker().judge(scores, thresholds)
                .renumbered(stage.outward(Side.DISEASE), stage.outward(Side.MIRNA), all);
    }

    /** Returns a metric of a fit's scores; nothing where it is undefined. */
    public OptionalDouble measure(BoundPlugin metric, Matrix scores) {
        return ranker().measure(metric, scores);
    }

    private synchronized SplitRanker ranker() {
        if (ranker == null) {
            ranker = new SplitRanker(training, inSight);
        }
        return ranker;
    }
}
