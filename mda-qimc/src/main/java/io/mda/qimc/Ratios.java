package io.mda.qimc;

import io.mda.api.Algebra;
import io.mda.api.Pair;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Sparse;
import io.mda.linalg.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** {@code A/Z}. It is zero but at the known pairs, so Z is computed there only, and between the {@link Hubs}. */
final class Ratios {
    /** Added to Z, which is 0 at a known pair that the similarities cannot reach. */
    private static final float SMALLEST_SCORE = 1e-30f;

    private static final int STRIP = 64;

    private final Algebra algebra;
    private final NonNegativeFactor w;
    private final NonNegativeFactor h;
    final GroupedPairs byDisease;
    final GroupedPairs byMirna;
    private final float[] values;

    private final Hubs hubs;
    private final int[] betweenHubs;
    private final int[] cells;
    private final FloatMatrix diseaseHubs;
    private final FloatMatrix mirnaHubs;
    private final FloatMatrix block;
    private final float[] blockValues;

    private final Dots fromDiseases;
    private final Dots fromMirnas;

    /** Pairs that take a dot product each, grouped by one of their ends. */
    private record Dots(GroupedPairs pairs, NonNegativeFactor own, NonNegativeFactor other, int longest) {
        Dots(GroupedPairs pairs, NonNegativeFactor own, NonNegativeFactor other) {
            this(pairs, own, other, pairs.largestDegree());
        }
    }

    Ratios(Workspace work, Algebra algebra, NonNegativeFactor w, NonNegativeFactor h, List<Pair> known) {
        this.algebra = algebra;
        this.w = w;
        this.h = h;
        int[] rows = known.stream().mapToInt(pair -> w.groupOf(pair.disease())).toArray();
        int[] columns = known.stream().mapToInt(pair -> h.groupOf(pair.mirna())).toArray();
        int[] all = IntStream.range(0, rows.length).toArray();
        byDisease = GroupedPairs.of(all, rows, columns, w.groups());
        byMirna = GroupedPairs.of(all, columns, rows, h.groups());
        values = new float[all.length];

        hubs = Hubs.of(byDisease, byMirna);
        int[] rowPlaces = Hubs.places(hubs.diseases(), w.groups());
        int[] columnPlaces = Hubs.places(hubs.mirnas(), h.groups());
        IntPredicate inside = pair -> rowPlaces[rows[pair]] >= 0 && columnPlaces[columns[pair]] >= 0;
        betweenHubs = those(all, inside);
        diseaseHubs = work.floats(w.rank, hubs.diseases().length);
        mirnaHubs = work.floats(w.rank, hubs.mirnas().length);
        block = work.floats(hubs.diseases().length, hubs.mirnas().length);
        blockValues = new float[block.rows() * block.columns()];
        cells = Arrays.stream(betweenHubs)
                .map(pair -> rowPlaces[rows[pair]] + columnPlaces[columns[pair]] * block.rows())
                .toArray();

        // Dot products that share an operand run faster, so each other pair goes to its better connected end.
        int[] outside = those(all, inside.negate());
        IntPredicate atDisease = pair -> byDisease.degree(rows[pair]) >= byMirna.degree(columns[pair]);
        fromDiseases = new Dots(GroupedPairs.of(those(outside, atDisease), rows, columns, w.groups()), w, h);
        fromMirnas = new Dots(GroupedPairs.of(those(outside, atDisease.negate()), columns, rows, h.groups()), h, w);
    }

    private static int[] those(int[] pairs, IntPredicate test) {
        return Arrays.stream(pairs).filter(test).toArray();
    }

    /** Copies the ratios of the pairs with these numbers. */
    void gather(int[] numbers, float[] target) {
        for (int p = 0; p < numbers.length; p++) {
            target[p] = values[numbers[p]];
        }
    }

    /** Takes Z from the two images as they are now. */
    void refresh() {
        copy(w, hubs.diseases(), diseaseHubs);
        copy(h, hubs.mirnas(), mirnaHubs);
        block.multiply(1, diseaseHubs, true, mirnaHubs, false, 0);
        block.read(blockValues);
        scoreHubs();
        score(fromDiseases);
        score(fromMirnas);
        invert(values);
    }

    private static void copy(NonNegativeFactor factor, int[] groups, FloatMatrix target) {
        for (int place = 0; place < groups.length; place++) {
            target.writeColumn(place, factor.rows[groups[place]]);
        }
    }

    private void scoreHubs() {
        for (int i = 0; i < cells.length; i++) {
            values[betweenHubs[i]] = blockValues[cells[i]];
        }
    }

    private void score(Dots dots) {
        ArrayMath.forEachStrip(algebra, dots.own().groups(), STRIP, (start, end) -> {
            float[] z = new float[dots.longest()];
            for (int g = start; g < end; g++) {
                int[] numbers = dots.pairs().numbers()[g];
                Sparse.dots(dots.own().rows[g], dots.pairs().partners()[g], dots.other().rows, z);
                for (int p = 0; p < numbers.length; p++) {
                    values[numbers[p]] = z[p];
                }
            }
        });
    }

    private static void invert(float[] z) {
        for (int pair = 0; pair < z.length; pair++) {
            z[pair] = 1 / (z[pair] + SMALLEST_SCORE);
        }
    }

    /** Returns the sum of {@code ln(A/Z)} over the known pairs, with one logarithm for each long product. */
    double sumOfLogs() {
        double logs = 0;
        double running = 1;
        for (float ratio : values) {
            running *= ratio;
            if (running < 1e-200 || running > 1e200) {
                logs += StrictMath.log(running);
                running = 1;
            }
        }
        return logs + StrictMath.log(running);
    }
}
