package io.mda.stack.features;

import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.linalg.ArrayMath;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * How much attention an entity's neighbours in one {@link View} have had with each partner. A neighbour counts by its
 * squared similarity, and its pair by the pair's weight in {@link Coverage}.
 */
final class Echo {
    private static final double PSEUDO_WEIGHT = 0.1;

    private final Margin margin;

    /** By partner and entity. */
    private final float[][] received;

    private final float[] totals;

    /** Each partner's share of all attention. */
    private final double[] shares;

    /** Takes a view whose targets are all entities, with the numbers of its voters. */
    Echo(Margin margin, View view, int[] voters, Map<Pair, Double> attention) {
        this.margin = margin;
        int[] places = PairsAmong.places(voters, margin.size);
        float[][] weights = Arrays.stream(view.values()).map(Votes::squares).toArray(float[][]::new);
        received = new float[margin.members.length][margin.size];
        totals = new float[margin.size];
        shares = new double[received.length];
        double all =
                attention.values().stream().mapToDouble(Double::doubleValue).sum();
        attention.forEach((pair, weight) -> {
            int partner = pair.on(margin.side.other());
            ArrayMath.add(weight.floatValue(), weights[places[pair.on(margin.side)]], received[partner]);
            shares[partner] += weight / all;
        });
        Arrays.stream(received).forEach(column -> ArrayMath.add(1, column, totals));
    }

    /** Returns the attention over what the partner's share of all attention would give. */
    Matrix.Cells lift() {
        // One lambda for both sides, so that the compiler can inline it where a row is put together.
        return (d, m) -> margin.side == Side.DISEASE ? lift(d, m) : lift(m, d);
    }

    private double lift(int entity, int partner) {
        return Votes.lift(received[partner][entity], totals[entity] * shares[partner]);
    }

    /** Returns the log of the neighbours' attention, with any partner. */
    Matrix.Cells total() {
        return margin.ofEntities(IntStream.range(0, totals.length)
                .mapToDouble(i -> StrictMath.log(totals[i] + PSEUDO_WEIGHT))
                .toArray());
    }
}
