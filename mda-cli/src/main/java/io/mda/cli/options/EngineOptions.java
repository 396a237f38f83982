package io.mda.cli.options;

import io.mda.api.InputException;
import io.mda.eval.Mda;
import io.mda.linalg.Backend;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that fits something. */
public final class EngineOptions {
    private static final int MOST_THREADS = 4096;

    @Mixin
    private PluginOptions plugins;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The maximum number of threads. Results do not depend on it. Default: all cores.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            description =
                    "The linear algebra library: openblas (the default), or ojalgo, which is slower but runs anywhere.")
    private Optional<Backend> backend = Optional.empty();

    @Option(names = "--allow-commands", description = "Let the spec run programs, through the 'command' predictor.")
    private boolean allowCommands;

    public Mda mda() {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new InputException("--threads must be from 1 to " + MOST_THREADS + ", not " + threads + ".");
        }
        Mda.Builder builder = Mda.builder().threads(threads).allowCommands(allowCommands);
        backend.ifPresent(builder::backend);
        return plugins.mda(builder);
    }

    public List<Path> plugins() {
        return plugins.places();
    }
}
