package io.mda.baselines;

import io.mda.api.Matrix;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * One side's network in {@code nimcgcn}: from a fixed random X, two graph layers {@code X <- relu(W X G + b)} with
 * {@code G = D^-1/2 S D^-1/2}, then dense layers of the whole, half and a quarter of the width.
 */
final class Encoder {
    /** The first layer's {@code X G}, which never changes. */
    final FloatMatrix input;

    final List<Layer> layers = new ArrayList<>();

    private final FloatMatrix graph;
    private final FloatMatrix spread;
    private final FloatMatrix spreadSlope;

    Encoder(Workspace work, Matrix similarity, int width, Random random) {
        int n = similarity.rows();
        graph = work.floats(MatrixScaling.bothWays(similarity));
        input = work.floats(width, n);
        input.setProduct(work.floats(Matrix.of(width, n, (k, i) -> random.nextGaussian())), graph);
        spread = work.floats(width, n);
        spreadSlope = work.floats(width, n);
        double glorot = Math.sqrt(6.0 / (width + width));
        layers.add(new Layer(work, input, width, glorot, 0, random));
        layers.add(new Layer(work, spread, width, glorot, 0, random));
        for (int units : new int[] {width, width / 2, width / 4}) {
            FloatMatrix below = top().output;
            double bound = 1 / Math.sqrt(below.rows());
            layers.add(new Layer(work, below, units, bound, bound, random));
        }
    }

    /** Returns the last layer, whose output embeds the entities. */
    Layer top() {
        return layers.get(layers.size() - 1);
    }

    void forward() {
        layers.get(0).forward();
        spread.setProduct(layers.get(0).output, graph);
        layers.subList(1, layers.size()).forEach(Layer::forward);
    }

    /** Sets every layer's gradients from the slope of the top one. */
    void backward() {
        for (int i = layers.size() - 1; i > 0; i--) {
            layers.get(i).backward();
            layers.get(i).passBack(i == 1 ? spreadSlope : layers.get(i - 1).slope);
        }
        layers.get(0).slope.setProduct(spreadSlope, graph);
        layers.get(0).backward();
    }

    void step(double rate) {
        layers.forEach(layer -> layer.step(rate));
    }
}
