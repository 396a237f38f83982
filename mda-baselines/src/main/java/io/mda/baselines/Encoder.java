package io.mda.baselines;

import io.mda.api.Matrix;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * One side's network in {@code nimcgcn}: from a fixed random X, two graph layers {@code X <- relu(G X W' + b)} with
 * {@code G = D^-1/2 S D^-1/2}, then dense layers of the whole, half and a quarter of the width. Its matrices have a row for each group of {@link EqualRows}.
 */
final class Encoder {
    final EqualRows groups;

    /** The first layer's {@code G X}, which never changes. */
    final FloatMatrix input;

    final List<Layer> layers = new ArrayList<>();
    /** G between the groups, with each column counted as often as its group has members. */
    private final FloatMatrix graph;

    /** Room for the second layer's input, and for its slope times G. */
    private final FloatMatrix spread;

    private final FloatMatrix spreadSlope;

    Encoder(Workspace work, Matrix similarity, int width, Random random) {
        groups = new EqualRows(similarity);
        int n = groups.count();
        Matrix g = MatrixScaling.bothWays(similarity);
        graph = work.floats(Matrix.of(n, n, (a, b) -> g.get(groups.first(a), groups.first(b)) * groups.size(b)));
        input = work.floats(n, width);
        input.multiply(
                1,
                work.floats(Matrix.of(g.rows(), n, (i, a) -> g.get(i, groups.first(a)))),
                true,
                work.floats(Matrix.of(width, g.rows(), (k, i) -> random.nextGaussian())),
                true,
                0);
        spread = work.floats(n, width);
        spreadSlope = work.floats(n, width);
        Layer.LayerShape ofGraph = new Layer.LayerShape(n, width, width, Math.sqrt(6.0 / (width + width)), 0);
        layers.add(new Layer(work, ofGraph, false, random));
        layers.add(new Layer(work, ofGraph, false, random));
        for (int units : new int[] {width, width / 2, width / 4}) {
            int inputs = top().biases.length;
            double bound = 1 / Math.sqrt(inputs);
            layers.add(
                    new Layer(work, new Layer.LayerShape(n, inputs, units, bound, bound), units == width / 4, random));
        }
    }

    /** Returns the last layer, whose output embeds the entities. */
    Layer top() {
        return layers.get(layers.size() - 1);
    }

    /** Returns the embedding, with a row for each group. */
    FloatMatrix forward() {
        Layer.Activity first = layers.get(0)
                .forward(new Layer.Activity(
                        input, IntStream.range(0, input.columns()).toArray()));
        Layer.Activity next = new Layer.Activity(spread.reshaped(spread.rows(), first.units().length), first.units());
        next.values().setProduct(graph, first.values());
        for (Layer layer : layers.subList(1, layers.size())) {
            next = layer.forward(next);
        }
        return next.values();
    }

    /** Sets every layer's gradients from the slope of the top one. */
    void backward() {
        for (int i = layers.size() - 1; i > 0; i--) {
            Layer layer = layers.get(i);
            Layer below = layers.get(i - 1);
            FloatMatrix slope = layer.backward();
            if (i == 1) {
                // G goes back over the slope, which has fewer live units than the layer's input.
                FloatMatrix spreadBack = spreadSlope.reshaped(slope.rows(), slope.columns());
                spreadBack.multiply(1, graph, true, slope, false, 0);
                slope = spreadBack;
            }
            layer.setWeightGradient(slope, below.output().values());
            layer.passBack(slope, below.slope());
        }
        layers.get(0).setWeightGradient(layers.get(0).backward(), input);
    }

    void step(double rate) {
        layers.forEach(layer -> layer.step(rate));
    }
}
