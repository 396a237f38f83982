package io.mda.bench;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What was measured of one case.
 *
 * @param of the case
 * @param dataDigest identifies the training pairs
 * @param steady the figures that no load on the machine changes, by name
 * @param forks the timed samples; none if only the steady figures were taken
 */
record Measurement(Case of, String dataDigest, Map<String, Double> steady, List<Timing.Fork> forks) {
    Measurement with(Timing.Fork fork) {
        return new Measurement(
                of,
                dataDigest,
                steady,
                Stream.concat(forks.stream(), Stream.of(fork)).toList());
    }
}
