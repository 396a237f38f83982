package io.mda.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Where the things to measure come from.
 *
 * @param plugins folders and jars of further plugins
 * @param spec a spec, whose predictors and datasets are measured
 * @param settings each {@code KEY=VALUE}: parameters of the named plugins, or changes to the spec
 * @param allowCommands whether the spec may start programs
 */
public record BenchInputs(List<Path> plugins, Optional<Path> spec, List<String> settings, boolean allowCommands) {}
