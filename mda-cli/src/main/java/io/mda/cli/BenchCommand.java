package io.mda.cli;

import io.mda.api.InputException;
import io.mda.bench.Bench;
import io.mda.bench.Profile;
import io.mda.bench.Request;
import io.mda.cli.options.PluginOptions;
import io.mda.linalg.Backend;
import io.mda.report.layout.Terminal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bench",
        description =
                "Measure predictors and similarities with JMH, and compare with a baseline. The exit code is 3 if something has regressed.")
final class BenchCommand extends Subcommand implements Callable<Integer> {
    private static final int REGRESSION = 3;

    @Mixin
    private PluginOptions plugins;

    @Parameters(
            paramLabel = "ID",
            description =
                    "What to measure: predictors, similarities, matrix-product or matrix-product-single. Default: all.")
    private List<String> ids = new ArrayList<>();

    @Option(
            names = "--profile",
            paramLabel = "NAME",
            description =
                    "How thorough to be: quick (the default), or full, which measures two sizes on both back ends for longer.")
    private Optional<Profile> profile = Optional.empty();

    @Option(
            names = "--size",
            paramLabel = "DxM",
            split = ",",
            description = "Measure on synthetic data of these sizes, given as diseases by miRNAs, as in 383x495.")
    private List<String> sizes = new ArrayList<>();

    @Option(
            names = "--dataset",
            paramLabel = "ID",
            split = ",",
            description = "Measure on these datasets, as in hmdd-2.0.")
    private List<String> datasets = new ArrayList<>();

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            split = ",",
            description = "The linear algebra library: openblas, ojalgo, or both.")
    private List<Backend> backends = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "K=V",
            description = "Set a parameter of the named plugins, as in rank=20. May be repeated.")
    private List<String> settings = new ArrayList<>();

    @Option(
            names = "--steady",
            description =
                    "Skip the timing. Measure only what is the same on any machine: bytes allocated, iterations, objective and AUC.")
    private boolean steady;

    @Option(names = "--save", paramLabel = "FILE", description = "Write the measurements as a baseline.")
    private Optional<Path> save = Optional.empty();

    @Option(
            names = "--against",
            paramLabel = "FILE",
            description = "Compare with this baseline, on its data and back ends.")
    private Optional<Path> against = Optional.empty();

    @Option(
            names = "--threshold",
            paramLabel = "N%",
            description =
                    "How much the time, bytes or iterations may grow before it counts as a regression. Default: 20%%.")
    private String threshold = "20%";

    @Override
    public Integer call() {
        Bench.BenchResult outcome = Bench.run(
                new Request(ids, profile, data(), backends, settings, plugins.places(), steady, against, save, share()),
                this::tell);
        Terminal.table(out(), "", outcome.table());
        outcome.regressions().forEach(regression -> out().println(Terminal.printable("Regression: " + regression)));
        out().flush();
        outcome.notes().forEach(this::tell);
        outcome.failures().forEach(this::tell);
        if (!outcome.regressions().isEmpty()) {
            return REGRESSION;
        }
        return outcome.failures().isEmpty() ? 0 : Main.FAILED;
    }

    private List<String> data() {
        List<String> data = new ArrayList<>(datasets);
        for (String size : sizes) {
            String tidy = size.strip().replaceAll("\\s*[xX\u00d7]\\s*", "x");
            if (!tidy.matches("[1-9]\\d{0,8}x[1-9]\\d{0,8}")) {
                throw new InputException("--size takes diseases by miRNAs, as in 1200x1600, not '" + size + "'.");
            }
            data.add(tidy);
        }
        return data;
    }

    private double share() {
        // A bare number is refused: 0.5 could mean a half, or half of one percent.
        if (!threshold.matches("\\d+(\\.\\d+)? ?%")) {
            throw new InputException("--threshold takes a percentage, as in 20%, not '" + threshold + "'.");
        }
        return Double.parseDouble(threshold.replace("%", "")) / 100;
    }
}
