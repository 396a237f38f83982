package io.mda.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One side of a comparison.
 *
 * @param classPath the jars of mda; none for the one that is running
 * @param plugins folders and jars of further plugins
 */
record MeasuredBuild(List<String> classPath, List<Path> plugins, Optional<Path> spec) {}
