package io.mda.bench;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times a case in a fresh JVM, through JMH. */
final class Timer {
    private static final MathContext DIGITS = new MathContext(4);

    static {
        // JMH's lock is one file for all users of a machine; the clock and the kernel allow for other work instead.
        System.setProperty("jmh.ignoreLock", "true");
        // Finding the best kind of blackhole would start one more JVM.
        System.setProperty("jmh.blackhole.autoDetect", "false");
    }

    private Timer() {}

    static Timing.Fork fork(CaseBenchmark.TimedCase job) {
        Options options = new OptionsBuilder()
                .include(Pattern.quote(CaseBenchmark.class.getName()))
                .param("job", Baseline.MAPPER.writeValueAsString(job))
                .forks(1)
                .jvmArgs(ChildJvm.flags("-XX:+AlwaysPreTouch").toArray(String[]::new))
                .warmupIterations(0)
                .measurementIterations(CaseBenchmark.MOST_SAMPLES)
                .timeout(TimeValue.hours(24))
                .shouldFailOnError(true)
                .build();
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        try (PrintStream out = new PrintStream(log, true, StandardCharsets.UTF_8)) {
            Collection<IterationResult> iterations = new Runner(
                            options, OutputFormatFactory.createFormatInstance(out, VerboseMode.NORMAL))
                    .runSingle()
                    .getAggregatedResult()
                    .getIterationResults();
            return new Timing.Fork(counter(iterations, "callMillis"), counter(iterations, "kernelMillis"));
        } catch (RunnerException e) {
            throw new IllegalStateException(
                    "JMH could not time " + job.measured() + ":\n" + log.toString(StandardCharsets.UTF_8), e);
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
