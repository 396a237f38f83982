package io.mda.eval.predict.names;

import java.io.Serializable;
import java.util.BitSet;
import java.util.function.IntFunction;

/**
 * A square matrix without its zeros, which is quicker to read from the cache.
 *
 * @param present for each row, the bits of its columns that are not zero
 * @param values for each row, what stands there
 */
public record SparseRows(long[][] present, double[][] values) implements Serializable {
    static SparseRows of(int size, IntFunction<double[]> rows) {
        long[][] present = new long[size][];
        double[][] values = new double[size][];
        for (int i = 0; i < size; i++) {
            double[] row = rows.apply(i);
            BitSet columns = new BitSet(size);
            for (int j = 0; j < size; j++) {
                columns.set(j, row[j] != 0);
            }
            present[i] = columns.toLongArray();
            values[i] = columns.stream().mapToDouble(j -> row[j]).toArray();
        }
        return new SparseRows(present, values);
    }

    public double[] row(int i) {
        double[] row = new double[values.length];
        BitSet columns = BitSet.valueOf(present[i]);
        int j = -1;
        for (double value : values[i]) {
            j = columns.nextSetBit(j + 1);
            row[j] = value;
        }
        return row;
    }
}
