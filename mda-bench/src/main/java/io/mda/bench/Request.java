package io.mda.bench;

import io.mda.linalg.Backend;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What to measure and compare. What is left empty is taken from the baseline, or else from the profile.
 *
 * @param ids plugins and matrix products; all if empty
 * @param profile how long to measure
 * @param data datasets' ids, and sizes of synthetic data such as {@code 383x495}
 * @param settings parameters of the named plugins, each {@code KEY=VALUE}
 * @param plugins folders and jars of further plugins
 * @param steadyOnly whether to leave out the times
 * @param against the baseline to compare with
 * @param save where to write a new baseline
 * @param threshold the share by which time, bytes or iterations may grow, such as 0.2
 */
public record Request(
        List<String> ids,
        Optional<Profile> profile,
        List<String> data,
        List<Backend> backends,
        List<String> settings,
        List<Path> plugins,
        boolean steadyOnly,
        Optional<Path> against,
        Optional<Path> save,
        double threshold) {}
