package io.mda.bench;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.CompilerHints;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times cases in fresh JVMs, through JMH. */
final class Timer {
    private static final MathContext DIGITS = new MathContext(4);

    /**
     * With -Xbatch a call waits for the compiler, so what is compiled depends on the calls so far and not on how busy the machine is.
     * Without it, two JVMs with the same code differ by several percent.
     */
    private static final String[] FLAGS = {"-XX:+AlwaysPreTouch", "-Xbatch"};

    private static final int FEWEST_SAMPLES = 3;

    /** A call of seconds averages out its own noise, and so gets fewer samples still. */
    private static final double MOST_OVERRUN_MILLIS = 1000;

    static { // JMH's lock is one file for all users of a machine; the clock and the kernel allow for other work
        // instead.
        System.setProperty("jmh.ignoreLock", "true");
        // Finding the best kind of blackhole would start one more JVM.
        System.setProperty("jmh.blackhole.autoDetect", "false");
        // JMH works these out at their first use, which two runners must not reach at once.
        CompilerHints.addCompilerHints(new ArrayList<>());
    }

    private Timer() {}

    /** How long a JVM warms up, and how long it is sampled unless it has enough samples before that. */
    record Effort(double warmSeconds, double measureSeconds, int mostSamples) {}

    /** A case that ran before has failed while it was being timed. */
    static final class TimingFailure extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final transient CaseJob job;

        TimingFailure(CaseJob job, String reason, Throwable cause) {
            super(reason, cause);
            this.job = job;
        }

        CaseJob job() {
            return job;
        }
    }

    /** Starts a JVM for each job. Once all are warm they take turns, so that all get the same number of samples. */
    static List<Timing.Fork> inTurn(List<CaseJob> jobs, Effort effort) {
        List<Turns> turns = new ArrayList<>();
        List<CompletableFuture<Collection<IterationResult>>> forks = new ArrayList<>();
        Optional<IOException> lost = Optional.empty();
        try {
            for (CaseJob job : jobs) {
                turns.add(new Turns());
                CaseBenchmark.TimedCase timed =
                        new CaseBenchmark.TimedCase(job, turns.get(forks.size()).port());
                forks.add(CompletableFuture.supplyAsync(
                        () -> fork(timed, effort.mostSamples()), task -> new Thread(task, "mda-bench").start()));
            }
            conduct(turns, forks, effort);
        } catch (IOException e) {
            lost = Optional.of(e);
        } finally {
            turns.forEach(IOUtils::closeQuietly);
        }
        // A child that broke off has the better account of it.
        try {
            List<Collection<IterationResult>> timed =
                    forks.stream().map(CompletableFuture::join).toList();
            lost.ifPresent(e -> {
                throw new UncheckedIOException("Cannot reach the JVM that measures: " + e.getMessage(), e);
            });
            return timed.stream()
                    .map(iterations ->
                            new Timing.Fork(counter(iterations, "callMillis"), counter(iterations, "kernelMillis")))
                    .toList();
        } catch (CompletionException e) {
            throw e.getCause() instanceof TimingFailure failure ? failure : e;
        }
    }

    private static void conduct(
            List<Turns> turns, List<CompletableFuture<Collection<IterationResult>>> forks, Effort effort)
            throws IOException {
        for (int i = 0; i < turns.size(); i++) {
            turns.get(i).admit(forks.get(i)::isDone);
        }
        List<Turns> ready = turns.stream().filter(Turns::isReady).toList();
        warmUp(ready, effort.warmSeconds());
        double millisLeft = 1000 * effort.measureSeconds();
        for (int taken = 0;
                taken < effort.mostSamples() && millisLeft > (taken < FEWEST_SAMPLES ? -MOST_OVERRUN_MILLIS : 0);
                taken++) {
            for (Turns next : ready) {
                next.tell(Turns.SAMPLE);
                millisLeft -= next.answer() / ready.size();
            }
        }
    }

    /**
     * Warms all JVMs side by side, for the same number of calls: as many as fit the time at their usual speed. Neither load nor a
     * wait for the compiler then shortens the warm-up.
     */
    private static void warmUp(List<Turns> jvms, double seconds) throws IOException {
        List<Double> millis = new ArrayList<>();
        do {
            for (Turns jvm : jvms) {
                jvm.tell(Turns.WARM_UP);
            }
            double slowest = 1000 * CaseBenchmark.SAMPLE_SECONDS;
            for (Turns jvm : jvms) {
                slowest = Math.max(slowest, jvm.answer());
            }
            millis.add(slowest);
        } while (millis.size()
                        * Timing.median(
                                millis.stream().mapToDouble(Double::doubleValue).toArray())
                < 1000 * seconds);
        for (Turns jvm : jvms) {
            jvm.tell(Turns.READY);
        }
    }

    private static Collection<IterationResult> fork(CaseBenchmark.TimedCase job, int samples) {
        Options options = new OptionsBuilder()
                .include(Pattern.quote(CaseBenchmark.class.getName()))
                .param("job", Baseline.MAPPER.writeValueAsString(job))
                .forks(1)
                .jvmArgs(ChildJvm.flags(FLAGS).toArray(String[]::new))
                .warmupIterations(0)
                .measurementIterations(samples)
                .timeout(TimeValue.hours(24))
                .shouldFailOnError(true)
                .build();
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        try (PrintStream out = new PrintStream(log, true, StandardCharsets.UTF_8)) {
            return new Runner(options, OutputFormatFactory.createFormatInstance(out, VerboseMode.NORMAL))
                    .runSingle()
                    .getAggregatedResult()
                    .getIterationResults();
        } catch (RunnerException e) {
            List<String> lines = log.toString(StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank())
                    .toList();
            // JMH prints what was thrown below a line of its own.
            throw new TimingFailure(
                    job.job(),
                    lines.stream()
                            .dropWhile(line -> !line.endsWith("<failure>"))
                            .skip(1)
                            .findFirst()
                            .orElseGet(() -> ChildJvm.lastLines(String.join("\n", lines))),
                    e);
        }
    }

    private static List<Double> counter(Collection<IterationResult> iterations, String name) {
        return iterations.stream()
                .flatMap(iteration -> iteration.getRawSecondaryResults().get(name).stream())
                .filter(result -> result.getScore() > 0)
                .map(result -> new BigDecimal(result.getScore(), DIGITS).doubleValue())
                .toList();
    }
}
