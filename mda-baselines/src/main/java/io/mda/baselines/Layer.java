package io.mda.baselines;

import io.mda.linalg.Adam;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Workspace;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A network's layer {@code relu(X W' + b)}, in single precision. X and the output have a row for each entity. Some units give 0 for every entity, and so add nothing to any product: only the others, the live ones, get a column.
 */
final class Layer {
    /** W, a column for each input. */
    final float[] weights;

    final float[] biases;
    final float[] weightGradient;
    final float[] biasGradient;

    private final boolean keepsAll;
    private final FloatMatrix sums;
    private final FloatMatrix outputs;
    private final FloatMatrix slopes;
    private final FloatMatrix block;
    private final Adam weightSteps;
    private final Adam biasSteps;
    // A value for each entity: room for two units, and two constants.
    private final float[] column;
    private final float[] active;
    private final float[] silent;
    private final float[] ones;

    private final int[] everyUnit;
    private Activity input;
    private Activity output;

    /** The values of some units, a column for each. */
    record Activity(FloatMatrix values, int[] units) {}

    /** How a layer is made. Weights and biases are drawn uniformly, each within its bound of 0. */
    record LayerShape(int entities, int inputs, int units, double weightBound, double biasBound) {}

    /** The top layer {@code keepsAll} its units, since the two sides' must line up. */
    Layer(Workspace work, LayerShape shape, boolean keepsAll, Random random) {
        this.keepsAll = keepsAll;
        weights = uniform(shape.units() * shape.inputs(), shape.weightBound(), random);
        biases = uniform(shape.units(), shape.biasBound(), random);
        weightGradient = new float[weights.length];
        biasGradient = new float[biases.length];
        sums = work.floats(shape.entities(), biases.length);
        outputs = work.floats(shape.entities(), biases.length);
        slopes = work.floats(shape.entities(), biases.length);
        block = work.floats(biases.length, shape.inputs());
        column = new float[shape.entities()];
        active = column.clone();
        silent = column.clone();
        ones = column.clone();
        Arrays.fill(ones, 1);
        everyUnit = IntStream.range(0, biases.length).toArray();
        weightSteps = new Adam(weights, 0);
        biasSteps = new Adam(biases, 0);
        input = new Activity(outputs.reshaped(shape.entities(), 0), new int[0]);
        output = input;
    }

    private static float[] uniform(int count, double bound, Random random) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = (float) (bound * (2 * random.nextDouble() - 1));
        }
        return values;
    }

    Activity output() {
        return output;
    }

    /** Returns the loss's gradient by the output, which whoever reads the output sets before {@link #backward()}. */
    FloatMatrix slope() {
        return slopes.reshaped(slopes.rows(), output.units().length);
    }

    Activity forward(Activity below) {
        input = below;
        sums.multiply(1, below.values(), false, weightsOf(everyUnit), true, 0);

        int[] live = new int[biases.length];
        int count = 0;
        for (int unit = 0; unit < biases.length; unit++) {
            sums.readColumn(unit, column);
            rectify(column, biases[unit]);
            if (keepsAll || !Arrays.equals(column, silent)) {
                outputs.writeColumn(count, column);
                live[count++] = unit;
            }
        }
        output = new Activity(outputs.reshaped(sums.rows(), count), Arrays.copyOf(live, count));
        return output;
    }

    /** Returns the weights of some units on the live inputs. */
    private FloatMatrix weightsOf(int[] units) {
        FloatMatrix chosen = block.reshaped(units.length, input.units().length);
        float[] own = new float[units.length];
        for (int j = 0; j < chosen.columns(); j++) {
            int start = input.units()[j] * biases.length;
            for (int k = 0; k < units.length; k++) {
                own[k] = weights[start + units[k]];
            }
            chosen.writeColumn(j, own);
        }
        return chosen;
    }

    private static void rectify(float[] column, float bias) {
        for (int i = 0; i < column.length; i++) {
            column[i] = Math.max(column[i] + bias, 0);
        }
    }

    /** Sets the gradient of b, and returns the slope, which now is that of {@code X W' + b}. */
    FloatMatrix backward() {
        int[] live = output.units();
        FloatMatrix slope = slope();

        Arrays.fill(biasGradient, 0);
        for (int k = 0; k < live.length; k++) {
            slope.readColumn(k, column);
            outputs.readColumn(k, active);
            keepActive(column, active);
            biasGradient[live[k]] = (float) ArrayMath.dot(column, ones);
            slope.writeColumn(k, column);
        }
        return slope;
    }

    /** Sets the gradient of W from a slope and the input that it goes with. */
    void setWeightGradient(FloatMatrix slope, FloatMatrix below) {
        int[] live = output.units();
        FloatMatrix gradient = block.reshaped(live.length, input.units().length);
        gradient.multiply(1, slope, true, below, false, 0);
        Arrays.fill(weightGradient, 0);
        float[] own = new float[live.length];
        for (int j = 0; j < gradient.columns(); j++) {
            gradient.readColumn(j, own);
            int start = input.units()[j] * biases.length;
            for (int k = 0; k < live.length; k++) {
                weightGradient[start + live[k]] = own[k];
            }
        }
    }

    /** Multiplies by 1 where the output is positive and by 0 where it is 0, without a branch, so that it vectorises. */
    private static void keepActive(float[] slopes, float[] outputs) {
        for (int k = 0; k < slopes.length; k++) {
            slopes[k] *= Math.min(outputs[k] * Float.MAX_VALUE, 1);
        }
    }

    /** Writes the gradient by that input. */
    void passBack(FloatMatrix slope, FloatMatrix target) {
        target.setProduct(slope, weightsOf(output.units()));
    }

    void step(double rate) {
        weightSteps.step(weightGradient, rate);
        biasSteps.step(biasGradient, rate);
    }
}
