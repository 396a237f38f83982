package io.mda.baselines;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.linalg.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What {@code mschlmda} knows of an entity: its degree; the mean, a histogram and the largest of its similarities; its
 * neighbour count, PageRank and eigenvector centrality in the graph of above-mean similarities; and its factors.
 */
final class EntityTraits {
    private static final int BINS = 5;
    private static final int LARGEST = 10;
    private static final int ROUNDS = 100;
    private static final double DAMPING = 0.85;
    private static final double ROUNDING = 1e-12;

    private EntityTraits() {}

    /** Returns a row an entity, with each column scaled to [0, 1]. */
    static Matrix of(Algebra algebra, double[] degrees, Matrix similarity, Matrix factors) {
        int n = degrees.length;
        double[][] summaries =
                Arrays.stream(similarity.toColumns()).map(EntityTraits::summary).toArray(double[][]::new);
        double mean = similarity.sum() / n / n;
        Matrix graph = Matrix.of(n, n, (i, j) -> i != j && similarity.get(i, j) > mean + ROUNDING ? 1 : 0);
        List<double[]> columns = new ArrayList<>();
        columns.add(degrees);
        Collections.addAll(columns, Matrix.ofRows(summaries).toColumns());
        columns.add(graph.columnSums());
        columns.add(settled(
                algebra, MatrixScaling.byColumn(graph), rank -> rank.map(x -> DAMPING * x + (1 - DAMPING) / n)));
        // The added diagonal changes no eigenvector, and stops the rounds from swinging on a bipartite graph.
        columns.add(settled(algebra, graph.plusDiagonal(1), MatrixScaling::byColumn));
        Collections.addAll(columns, factors.toColumns());
        return Matrix.ofColumns(n, columns.stream().map(EntityTraits::scaled).toArray(double[][]::new));
    }

    /** Returns the mean, the counts in equal bins of [0, 1], and the largest values. */
    private static double[] summary(double[] similarities) {
        int n = similarities.length;
        Arrays.sort(similarities);
        double[] summary = new double[1 + BINS + LARGEST];
        for (double value : similarities) {
            summary[0] += value / n;
            summary[1 + Math.min(BINS - 1, (int) (value * BINS + ROUNDING))]++;
        }
        for (int place = 0; place < Math.min(LARGEST, n); place++) {
            summary[1 + BINS + place] = similarities[n - 1 - place];
        }
        return summary;
    }

    /** Repeats {@code x <- then(step x)} from an even start. */
    private static double[] settled(Algebra algebra, Matrix step, UnaryOperator<Matrix> then) {
        Matrix x = Matrix.of(step.rows(), 1, (i, j) -> 1.0 / step.rows());
        try (Workspace work = Workspace.on(algebra)) {
            UnaryOperator<Matrix> byStep = work.multiplierBy(step);
            for (int round = 0; round < ROUNDS; round++) {
                x = then.apply(byStep.apply(x));
            }
        }
        return x.toArray();
    }

    private static double[] scaled(double[] values) {
        DoubleSummaryStatistics all = Arrays.stream(values).summaryStatistics();
        double range = all.getMax() - all.getMin();
        return Arrays.stream(values)
                .map(value -> range < ROUNDING ? 0 : (value - all.getMin()) / range)
                .toArray();
    }
}
