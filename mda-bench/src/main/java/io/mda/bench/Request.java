package io.mda.bench;

import io.mda.api.InputException;
import io.mda.linalg.Backend;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What to measure and compare. What is left empty is taken from the baseline, or else from the spec or the profile.
 *
 * @param ids plugins and matrix products, or the names of a spec's predictors
 * @param profile how long to measure
 * @param data datasets' ids or names, and sizes of synthetic data such as {@code 383x495}
 * @param steadyOnly whether to leave out the times
 * @param comparison what to compare with
 * @param save where to write a new baseline
 * @param history the file to add this run to
 */
public record Request(
        List<String> ids,
        Optional<Profile> profile,
        List<String> data,
        List<Backend> backends,
        BenchInputs inputs,
        boolean steadyOnly,
        Yardstick comparison,
        Optional<Path> save,
        Optional<Path> history) {
    /**
     * What counts as "before".
     *
     * @param against a stored baseline
     * @param versus an older plugin jar, zip or checkout
     * @param threshold the share by which time, memory or iterations may grow, such as 0.2
     */
    public record Yardstick(Optional<Path> against, Optional<Path> versus, Optional<Double> threshold) {
        /** Refuses two at once, and a threshold for none. */
        public Yardstick {
            if (against.isPresent() && versus.isPresent()) {
                throw new InputException("--against and --versus each name what to compare with. Give one of them.");
            }
            if (threshold.isPresent() && against.isEmpty() && versus.isEmpty()) {
                throw new InputException("--threshold goes with --versus or --against.");
            }
        }

        /** Builds that take turns are timed so closely that a smaller change shows. */
        double timeThreshold() {
            return threshold.orElse(versus.isPresent() ? 0.05 : 0.2);
        }

        double steadyThreshold() {
            return threshold.orElse(0.2);
        }
    }
}
