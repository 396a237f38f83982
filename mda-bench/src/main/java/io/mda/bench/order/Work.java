package io.mda.bench.order;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A case made ready to be called again and again.
 *
 * @param <T> what a call returns
 * @param call the part that is measured
 * @param quality tells how good a call's result is
 * @param pairs the disease and the miRNA of each training pair, in turn
 * @param cells the size of the matrix
 */
public record Work<T>(Supplier<T> call, Function<T, Quality> quality, List<Integer> pairs, long cells) {
    /** A result's figures by name, and its objective after each iteration. */
    public record Quality(Map<String, Double> figures, List<Double> trace) {
        public static final Quality NONE = new Quality(Map.of(), List.of());
    }
}
