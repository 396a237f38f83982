package io.mda.baselines;

import io.mda.api.Matrix;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The entities of a side, grouped where their rows of a similarity are equal. A graph network cannot tell such entities apart, so it
 * need compute only one of them. A fifth of HMDD's miRNAs have the same few diseases as another.
 */
final class EqualRows {
    private final int[] groups;
    private final int[] firsts;
    private final int[] sizes;

    EqualRows(Matrix similarity) {
        Map<Matrix, Integer> byValues = new HashMap<>();
        int n = similarity.rows();
        groups = new int[n];
        int[] first = new int[n];
        int[] size = new int[n];
        for (int entity = 0; entity < n; entity++) {
            double[] row = new double[n];
            similarity.copyColumn(entity, row);
            int group = byValues.computeIfAbsent(Matrix.wrap(n, 1, row), any -> byValues.size());
            groups[entity] = group;
            if (size[group]++ == 0) {
                first[group] = entity;
            }
        }
        firsts = Arrays.copyOf(first, byValues.size());
        sizes = Arrays.copyOf(size, byValues.size());
    }

    int entities() {
        return groups.length;
    }

    /** Returns the number of groups. */
    int count() {
        return firsts.length;
    }

    int groupOf(int entity) {
        return groups[entity];
    }

    int first(int group) {
        return firsts[group];
    }

    int size(int group) {
        return sizes[group];
    }
}
