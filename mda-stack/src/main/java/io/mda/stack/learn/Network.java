package io.mda.stack.learn;

import io.mda.api.Algebra;
import io.mda.linalg.Adam;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Workspace;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * {@code f(x) = b + w_0 x + sum_h v_h max(0, w_h x)}: a linear model and one hidden layer, fitted to the log loss on
 * noisy copies of the features. Several threads may apply it at once.
 */
public final class Network {
    /** With fewer examples of a class, it would fit only noise. */
    private static final int FEWEST_EXAMPLES = 10;

    private static final int BATCH = 256;
    private static final int FEWEST_STEPS = 300;
    private static final double RATE = 0.004;
    /** The precision of the weights' prior; the more examples, the less it counts. */
    private static final double PRIOR = 10;

    private final Algebra algebra;
    private final FeatureScaling scaling;
    private final double intercept;
    /** The features and a constant 1. */
    private final int inputs;
    /** Units by inputs, column-major. Unit 0 is the linear model. */
    private final float[] weights;
    /** The v of each unit; that of unit 0 is not used. */
    private final float[] outputs;

    /**
     * How a network is made.
     *
     * @param units how many are hidden
     * @param epochs the passes over the examples
     * @param noise the deviation of what is added to each scaled feature
     */
    public record NetworkSettings(int units, int epochs, double noise) {}

    private Network(Algebra algebra, Examples examples, int hidden, SplittableRandom random) {
        this.algebra = algebra;
        scaling = new FeatureScaling(
                examples.rows.stream().map(Examples.ExampleRow::features).toList());
        intercept = examples.intercept();
        inputs = examples.width() + 1;
        outputs = new float[hidden + 1];
        weights = new float[outputs.length * inputs];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = i % outputs.length == 0 ? 0 : (float) (centred(random) / Math.sqrt(inputs));
        }
    }

    /** Fits, unless a class has too few examples. Their features are scaled in place. */
    public static Optional<Network> fit(
            Algebra algebra, Examples examples, NetworkSettings settings, SplittableRandom random) {
        if (examples.fewest() < FEWEST_EXAMPLES) {
            return Optional.empty();
        }
        Network network = new Network(algebra, examples, settings.units(), random);
        examples.rows.forEach(row -> network.scaling.apply(row.features(), row.features()));
        try (Workspace work = Workspace.on(algebra)) {
            network.new Descent(work, examples, settings.noise(), random)
                    .run(Math.max(FEWEST_STEPS, (long) settings.epochs() * examples.size() / BATCH));
        }
        return Optional.of(network);
    }

    /** Draws uniformly, with mean 0 and deviation 1. */
    private static double centred(SplittableRandom random) {
        return (random.nextDouble() - 0.5) * Math.sqrt(12);
    }

    /** Returns, for each row of features, the log-odds to add to its offset. */
    public double[] apply(float[][] rows) {
        try (Workspace work = Workspace.on(algebra)) {
            FloatMatrix x = work.floats(inputs, rows.length);
            float[] input = new float[inputs];
            input[inputs - 1] = 1;
            for (int i = 0; i < rows.length; i++) {
                scaling.apply(rows[i], input);
                x.writeColumn(i, input);
            }
            FloatMatrix w = work.floats(outputs.length, inputs);
            w.write(weights);
            FloatMatrix sums = work.floats(outputs.length, rows.length);
            sums.setProduct(w, x);
            float[] units = new float[outputs.length];
            double[] values = new double[rows.length];
            for (int i = 0; i < rows.length; i++) {
                sums.readColumn(i, units);
                values[i] = activate(units);
            }
            return values;
        }
    }

    /** Turns each unit's sum into its activation, and returns f. */
    private double activate(float[] units) {
        float sum = units[0];
        for (int h = 0; h < units.length; h++) {
            units[h] = Math.max(units[h], 0);
        }
        for (int h = 1; h < units.length; h++) {
            sum += outputs[h] * units[h];
        }
        return intercept + sum;
    }

    /** Stochastic gradient descent, with a step that falls linearly to nothing. */
    private final class Descent {
        private final SplittableRandom random;
        private final Examples.ExampleRow[] order;
        private final float[][] noise = new float[1024][inputs];
        private final Examples.ExampleRow[] batch = new Examples.ExampleRow[BATCH];
        private final float[][] noisy = new float[BATCH][inputs];
        private final FloatMatrix x;
        private final FloatMatrix w;
        private final FloatMatrix sums;
        private int drawn;

        Descent(Workspace work, Examples examples, double deviation, SplittableRandom random) {
            this.random = random;
            order = new Examples.ExampleRow[examples.size()];
            Arrays.setAll(order, examples.rows::get);
            for (float[] row : noise) {
                for (int k = 0; k < inputs - 1; k++) {
                    row[k] = (float) (deviation * centred(random));
                }
            }
            x = work.floats(inputs, BATCH);
            w = work.floats(outputs.length, inputs);
            sums = work.floats(outputs.length, BATCH);
        }

        void run(long steps) {
            float penalty = (float) (PRIOR / order.length);
            Adam first = new Adam(weights, penalty);
            Adam second = new Adam(outputs, penalty);
            float[] weightSlopes = new float[weights.length];
            for (long step = 0; step < steps; step++) {
                Workspace.stopIfInterrupted();
                drawBatch();
                w.write(weights);
                sums.setProduct(w, x);
                float[] outputSlopes = backward();
                w.multiply(1, sums, false, x, true, 0);
                w.read(weightSlopes);
                double rate = RATE * (steps - step) / steps;
                first.step(weightSlopes, rate);
                second.step(outputSlopes, rate);
            }
        }

        /** Takes the next rows of a shuffle that starts again when it runs out. */
        private void drawBatch() {
            for (int i = 0; i < BATCH; i++) {
                int pick = random.nextInt(drawn, order.length);
                batch[i] = order[pick];
                order[pick] = order[drawn];
                order[drawn] = batch[i];
                drawn = (drawn + 1) % order.length;
            }
            // The rows lie all over the heap. In a loop that does nothing else, the waits for them overlap.
            for (int i = 0; i < BATCH; i++) {
                System.arraycopy(batch[i].features(), 0, noisy[i], 0, inputs - 1);
            }
            for (float[] input : noisy) {
                input[inputs - 1] = 1;
                ArrayMath.add(random.nextBoolean() ? 1 : -1, noise[random.nextInt(noise.length)], input);
            }
            x.write(noisy);
        }

        /** Replaces each unit's sum by the loss's slope there, and returns the slopes for v. */
        private float[] backward() {
            float[] outputSlopes = new float[outputs.length];
            float[] units = new float[outputs.length];
            for (int i = 0; i < BATCH; i++) {
                sums.readColumn(i, units);
                double chance = 1 / (1 + StrictMath.exp(-batch[i].offset() - activate(units)));
                float slope = (float) ((chance - (batch[i].positive() ? 1 : 0)) / BATCH);
                ArrayMath.add(slope, units, outputSlopes);
                for (int h = 0; h < units.length; h++) {
                    // 1 where the unit is active and 0 where not, with no branch to mispredict.
                    units[h] = slope * outputs[h] * Math.min(1, units[h] * 1e30f);
                }
                units[0] = slope;
                sums.writeColumn(i, units);
            }
            return outputSlopes;
        }
    }
}
