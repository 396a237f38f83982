package io.mda.bench;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What was measured of one case.
 *
 * @param of the case
 * @param version names the plugin's jar
 * @param dataDigest identifies the training pairs
 * @param cells the size of the matrix; 0 in a baseline of format 1
 * @param steady the figures that no load on the machine changes, by name
 * @param trace the objective as the iterations went by, at evenly spaced points
 * @param forks the timed samples; none if only the steady figures were taken
 */
record Measurement(
        Case of,
        String version,
        String dataDigest,
        long cells,
        Map<String, Double> steady,
        List<Double> trace,
        List<Timing.Fork> forks) {
    /** What a call shows with no clock. */
    record SteadyResult(String dataDigest, Map<String, Double> figures, List<Double> trace, long cells) {}

    static Measurement untimed(Case of, String version, SteadyResult found) {
        return new Measurement(
                of, version, found.dataDigest(), found.cells(), found.figures(), found.trace(), List.of());
    }

    Measurement with(Timing.Fork fork) {
        return new Measurement(
                of,
                version,
                dataDigest,
                cells,
                steady,
                trace,
                Stream.concat(forks.stream(), Stream.of(fork)).toList());
    }

    /** Returns the time of one call, if it was timed. */
    Optional<Timing> millis() {
        return forks.isEmpty() ? Optional.empty() : Optional.of(Timing.millis(forks));
    }
}
