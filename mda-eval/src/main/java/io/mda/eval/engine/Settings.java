package io.mda.eval.engine;

import io.mda.linalg.Backend;
import io.mda.spec.bind.BindingRules;
import java.nio.file.Path;

/**
 * What holds for all the work of a run.
 *
 * @param rules the plugins, and what may be bound
 * @param threads the most threads in all
 * @param seed the source of all randomness
 * @param folder the spec's folder
 */
public record Settings(BindingRules rules, Backend backend, int threads, long seed, Path folder) {}
