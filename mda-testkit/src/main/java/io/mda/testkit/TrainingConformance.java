package io.mda.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import io.mda.api.Dataset;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.Plugin;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.eval.engine.PreparedDataset;
import io.mda.spec.plugin.Kind;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The checks that predictors and similarities share, since both turn a {@link Training} into matrices. */
public abstract class TrainingConformance extends PluginConformance {
    /** By engine and number. Preparing one takes longer than most plugins do. */
    private final Map<List<Object>, PreparedDataset> inputs = new ConcurrentHashMap<>();

    TrainingConformance(Kind kind, Plugin<?> plugin) {
        super(kind, plugin);
    }

    /** Calls the plugin, checks the shape and values of its matrices, and returns them as they are. */
    abstract List<Matrix> compute(Mda mda, Training training);

    /** Returns a made-up dataset as the checks use it. Override it to add what the plugin cannot do without. */
    protected Dataset prepared(Dataset madeUp) {
        return madeUp;
    }

    private List<Matrix> compute(Mda mda, Dataset dataset) {
        return compute(mda, mda.training(prepared(dataset)));
    }

    @Override
    final Object outcome(Mda mda, int input) {
        PreparedDataset data =
                inputs.computeIfAbsent(List.of(mda, input), any -> mda.prepare(prepared(MadeUp.withBiology(input))));
        return copies(compute(mda, data.whole().training()));
    }

    private static List<Matrix> copies(List<Matrix> matrices) {
        return matrices.stream().map(matrix -> matrix.map(value -> value)).toList();
    }

    /** The result is finite and has the dataset's shape, which is not square. */
    @Test
    public void givesFiniteValuesOfTheRightShape() {
        compute(mda(), MadeUp.withBiology(1));
    }

    /** Every real fold has diseases and miRNAs with no pair. */
    @Test
    public void copesWithEmptyRowsAndColumns() {
        compute(mda(), MadeUp.withEmptyRowsAndColumns());
    }

    /** A user's dataset may have no similarity and no attribute. */
    @Test
    public void copesWithAssociationsAlone() {
        compute(mda(), MadeUp.associationsAlone());
    }

    /** A rank or a number of neighbours may exceed the data, and a fold of it may have one pair left. */
    @Test
    public void copesWithTwoByTwo() {
        compute(mda(), MadeUp.twoByTwo());
        compute(mda(), MadeUp.of(2, 2, List.of(new Pair(0, 1))));
    }

    /** What the plugin receives is shared with other plugins, so it is the same afterwards. */
    @Test
    public void leavesItsInputsUntouched() {
        Mda mda = mda();
        Dataset dataset = prepared(MadeUp.withBiology(1));
        Receipts receipts = new Receipts();
        compute(mda, receipts.watch(mda.training(dataset), mda.training(dataset)));
        receipts.assertUnchanged();
    }

    /** A later call does not write into an earlier result, which the engine may still hold. */
    @Test
    public void leavesItsResultsUntouched() {
        Mda mda = mda();
        List<Matrix> first = compute(mda, MadeUp.withBiology(0));
        List<Matrix> copies = copies(first);
        compute(mda, MadeUp.withBiology(1));
        assertSame(copies, first, "A later call changed an earlier result. Give Matrix.wrap a new array each time.");
    }

    /** The number of threads that one call may use changes no bit of its result. */
    @Test
    public void ignoresTheNumberOfThreads() {
        assertSame(
                outcome(mda(engine().threads(1)), 0),
                outcome(mda(engine().threads(4)), 0),
                "The result depends on the number of threads. Let each step of Algebra.forEach write its own cells.");
    }

    static void assertFinite(Matrix values, int rows, int columns) {
        assertThat(values.rows() + " x " + values.columns()).as("the shape").isEqualTo(rows + " x " + columns);
        double[] cells = values.toArray();
        IntStream.range(0, cells.length)
                .filter(i -> !Double.isFinite(cells[i]))
                .forEach(i -> fail("(%d, %d) is not finite: %s", i % rows, i / rows, cells[i]));
    }
}
