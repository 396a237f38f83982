package io.mda.baselines;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edges that each join any number of vertices. Every vertex is in an edge. */
record Hypergraph(int[]... edges) {
    private static final int MOST_ROUNDS = 30;

    /** Joins each pair with its nearest. The squared distance of two pairs is their diseases' plus their miRNAs'. */
    static Hypergraph ofNeighbours(Algebra algebra, List<Pair> pairs, Matrix diseases, Matrix mirnas, int neighbours) {
        double[][] betweenDiseases =
                squaredDistances(algebra, diseases, diseases).toColumns();
        double[][] betweenMirnas = squaredDistances(algebra, mirnas, mirnas).toColumns();
        int[] disease = pairs.stream().mapToInt(Pair::disease).toArray();
        int[] mirna = pairs.stream().mapToInt(Pair::mirna).toArray();
        int[][] edges = new int[pairs.size()][Math.min(neighbours + 1, pairs.size())];
        ArrayMath.forEachRow(algebra, edges.length, v -> {
            Workspace.stopIfInterrupted();
            double[] toDisease = betweenDiseases[disease[v]];
            double[] toMirna = betweenMirnas[mirna[v]];
            int[] nearest = edges[v];
            double[] distances = new double[nearest.length];
            Arrays.fill(distances, Double.POSITIVE_INFINITY);
            int last = nearest.length - 1;
            for (int u = 0; u < disease.length; u++) {
                double distance = u == v ? -1 : toDisease[disease[u]] + toMirna[mirna[u]];
                if (distance < distances[last]) {
                    int place = last;
                    for (; place > 0 && distances[place - 1] > distance; place--) {
                        distances[place] = distances[place - 1];
                        nearest[place] = nearest[place - 1];
                    }
                    distances[place] = distance;
                    nearest[place] = u;
                }
            }
        });
        return new Hypergraph(edges);
    }

    /** Joins the rows of each k-means cluster. Centres start at random rows, and one that loses all its rows goes. */
    static Hypergraph ofClusters(Algebra algebra, Matrix x, int clusters, SplittableRandom random) {
        int[][] edges = random.ints(0, x.rows())
                .distinct()
                .limit(Math.min(clusters, x.rows()))
                .mapToObj(v -> new int[] {v})
                .toArray(int[][]::new);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Workspace.stopIfInterrupted();
            Matrix distances = squaredDistances(algebra, sums(edges, x, size -> size), x);
            IntStream.Builder[] members =
                    Stream.generate(IntStream::builder).limit(edges.length).toArray(IntStream.Builder[]::new);
            for (int v = 0; v < x.rows(); v++) {
                int best = 0;
                for (int c = 1; c < edges.length; c++) {
                    best = distances.get(c, v) < distances.get(best, v) ? c : best;
                }
                members[best].add(v);
            }
            int[][] next = Arrays.stream(members)
                    .map(rows -> rows.build().toArray())
                    .filter(rows -> rows.length > 0)
                    .toArray(int[][]::new);
            if (Arrays.deepEquals(next, edges)) {
                break;
            }
            edges = next;
        }
        return new Hypergraph(edges);
    }

    /**
     * Returns {@code fit (X'LX + fit X'X + I)^-1 X'y}, with {@code L = I - Dv^-1/2 H De^-1 H' Dv^-1/2}. L is never
     * formed: {@code X'LX = X'X - E'E}, where {@code E = De^-1/2 H' Dv^-1/2 X} has a row an edge.
     */
    Matrix projection(Algebra algebra, Matrix x, Matrix y, double fit) {
        double[] degrees = new double[x.rows()];
        Arrays.stream(edges).flatMapToInt(Arrays::stream).forEach(v -> degrees[v]++);
        Matrix e = sums(
                edges,
                x.scaleRows(Arrays.stream(degrees)
                        .map(degree -> 1 / Math.sqrt(degree))
                        .toArray()),
                Math::sqrt);
        Matrix system = algebra.transposeTimes(x, x)
                .times(1 + fit)
                .minus(algebra.transposeTimes(e, e))
                .plusDiagonal(1);
        return algebra.solve(system, algebra.transposeTimes(x, y)).times(fit);
    }

    /** Returns the sum of each edge's rows of X, over a function of its size. */
    private static Matrix sums(int[][] edges, Matrix x, IntToDoubleFunction divisor) {
        return Matrix.of(edges.length, x.columns(), (e, k) -> {
            double sum = 0;
            for (int v : edges[e]) {
                sum += x.get(v, k);
            }
            return sum / divisor.applyAsDouble(edges[e].length);
        });
    }

    /** Returns the squared distance between each row of A and each of B. */
    private static Matrix squaredDistances(Algebra algebra, Matrix a, Matrix b) {
        double[] left = a.map(value -> value * value).rowSums();
        double[] right = b.map(value -> value * value).rowSums();
        Matrix products = algebra.timesTranspose(a, b);
        return Matrix.of(a.rows(), b.rows(), (i, j) -> left[i] + right[j] - 2 * products.get(i, j));
    }
}
