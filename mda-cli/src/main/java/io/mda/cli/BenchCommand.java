package io.mda.cli;

import io.mda.api.InputException;
import io.mda.bench.Bench;
import io.mda.bench.BenchInputs;
import io.mda.bench.BenchResult;
import io.mda.bench.Profile;
import io.mda.bench.Request;
import io.mda.cli.options.PluginOptions;
import io.mda.linalg.Backend;
import io.mda.report.layout.Terminal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bench",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = "%nExample: mda bench --plugins target --versus old.jar --out bench.html",
        description =
                "Measure predictors and similarities with JMH, and compare with an older build or a baseline. The exit code is 3 if something has regressed.")
final class BenchCommand extends Subcommand implements Callable<Integer> {
    private static final int REGRESSION = 3;

    @Mixin
    private PluginOptions plugins;

    @Parameters(
            paramLabel = "ID",
            description =
                    "What to measure: predictors, similarities, matrix-product or matrix-product-single; with --spec, its predictors' names. Default: all that the spec, the baseline or the old jar has, or else everything.")
    private List<String> ids = new ArrayList<>();

    @Option(
            names = "--versus",
            paramLabel = "OLD",
            description =
                    "Compare with an older plugin jar, zip of mda, or checkout. Old and new are timed in turn, so load on the machine cancels.")
    private Optional<Path> versus = Optional.empty();

    @Option(
            names = "--spec",
            paramLabel = "SPEC",
            description = "Measure a spec's predictors on its datasets, with their parameters.")
    private Optional<Path> spec = Optional.empty();

    @Option(names = "--allow-commands", description = "Let the spec run programs, through the 'command' predictor.")
    private boolean allowCommands;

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
            description =
                    "Set a parameter of the named plugins, as in rank=20, or change the spec, as in predictors.0.rank=20. May be repeated.")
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
            description = "Compare with this baseline, on its own cases unless you name others.")
    private Optional<Path> against = Optional.empty();

    @Option(
            names = "--threshold",
            paramLabel = "N%",
            description =
                    "How much the time, memory or iterations may grow before it counts as a regression. Default: 20%%, but 5%% for the time under --versus.")
    private Optional<String> threshold = Optional.empty();

    @Option(
            names = "--history",
            paramLabel = "FILE",
            description = "Add this run to a file of earlier ones, which the page of --out draws.")
    private Optional<Path> history = Optional.empty();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description =
                    "Also write a page (.html), a table for a pull request (.md), or JMH's own format (.json). May be repeated.")
    private List<Path> outputs = new ArrayList<>();

    @Option(
            names = "--flame-graph",
            description =
                    "Profile each case that you name, and write its flame graph beside --out, or else into the working folder.")
    private boolean flameGraph;

    @Override
    public Integer call() {
        Request request = new Request(
                ids,
                profile,
                data(),
                backends,
                new BenchInputs(plugins.places(), spec, settings, allowCommands),
                steady,
                new Request.Yardstick(against, versus, threshold.map(BenchCommand::share)),
                save,
                history);
        Map<OutputFile, Function<BenchResult, String>> files = files();
        if (flameGraph && ids.isEmpty() && spec.isEmpty()) {
            throw new InputException("--flame-graph needs the case to profile, as in: mda bench scmfmda --flame-graph");
        }
        BenchResult outcome = Bench.run(request, this::tell);
        Terminal.lines(outcome.table()).forEach(out()::println);
        outcome.regressions().forEach(regression -> out().println(Terminal.printable("Regression: " + regression)));
        out().flush();
        outcome.notes().forEach(this::tell);
        outcome.failures().forEach(this::tell);
        files.forEach((file, form) -> write(file, form.apply(outcome)));
        if (flameGraph) {
            Path beside = outputs.isEmpty() ? Path.of("") : outputs.get(0);
            outcome.flameGraphs(
                    (name, page) -> write(new OutputFile(beside.resolveSibling("flame-graph-" + name + ".html")), page),
                    this::tell);
        }
        if (!outcome.regressions().isEmpty()) {
            return REGRESSION;
        }
        return outcome.failures().isEmpty() ? 0 : Main.FAILED;
    }

    private void write(OutputFile file, String text) {
        file.write(out -> out.write(text));
        tell("Wrote " + file.path() + ".");
    }

    /** Returns each file of --out with what goes into it. None may be a file that the run reads or stores. */
    private Map<OutputFile, Function<BenchResult, String>> files() {
        List<Path> written = Stream.of(outputs.stream(), save.stream(), history.stream())
                .flatMap(paths -> paths)
                .map(path -> path.toAbsolutePath().normalize())
                .toList();
        if (Set.copyOf(written).size() < written.size()) {
            throw new InputException("--out, --save and --history each need a file of their own.");
        }
        Map<OutputFile, Function<BenchResult, String>> files = new LinkedHashMap<>();
        for (Path path : outputs) {
            OutputFile file = new OutputFile(path);
            file.refuse(Stream.of(against, save, history, spec)
                    .flatMap(Optional::stream)
                    .toList());
            if (file.endsWith(".html")) {
                files.put(file, BenchResult::page);
            } else if (file.endsWith(".md")) {
                files.put(file, BenchResult::markdown);
            } else if (file.endsWith(".json") && !steady) {
                Bench.refuseToReplaceBaseline(path);
                files.put(file, BenchResult::jmhJson);
            } else {
                throw InputException.in(
                        path,
                        steady && file.endsWith(".json")
                                ? "JMH's format holds times, which --steady leaves out. For a baseline, use --save."
                                : "--out writes .html, .md or .json.");
            }
        }
        return files;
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

    private static double share(String threshold) {
        // A bare number is refused: 0.5 could mean a half, or half of one percent.
        if (!threshold.matches("\\d+(\\.\\d+)? ?%")) {
            throw new InputException("--threshold takes a percentage, as in 20%, not '" + threshold + "'.");
        }
        return Double.parseDouble(threshold.replace("%", "")) / 100;
    }
}
