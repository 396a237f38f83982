package io.mda.bench.order;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One case, in terms that any build of mda understands.
 *
 * @param id a plugin's id, or the name that the spec gives it
 * @param data the name of one of the spec's datasets, a dataset's id, or a size such as {@code 383x495}
 * @param places folders and jars of plugins
 * @param parameters those that the user has set; each build adds its own defaults
 * @param spec the spec's file, or empty
 * @param changes what {@code --set} changes in the spec
 */
public record WorkOrder(
        WorkKind kind,
        String id,
        String data,
        String backend,
        List<String> places,
        Map<String, Object> parameters,
        String spec,
        List<String> changes,
        boolean allowCommands) {
    /** What is called. */
    public enum WorkKind {
        PREDICTOR,
        /** A predictor that starts a program, whose memory is not Java's. */
        PROGRAM,
        SIMILARITY,
        /** The product of two square matrices in double precision, through the API that plugins use. */
        PRODUCT,
        /** The same in single precision, with the operands already in the back end's memory. */
        SINGLE_PRODUCT
    }

    /** Returns the diseases and the miRNAs of a size, and nothing for any other name of data. */
    public static List<Integer> size(String data) {
        return data.matches("\\d{1,9}x\\d{1,9}")
                ? Stream.of(data.split("x", 2)).map(Integer::valueOf).toList()
                : List.of();
    }
}
