package io.mda.bench;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.IterationResultMetaData;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.SingleShotResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.Version;

/** Hands the samples to JMH's own writer, with the time of one call as each benchmark's score. */
final class JmhJson {
    private JmhJson() {}

    static String of(Collection<Measurement> measurements) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PrintStream out = new PrintStream(bytes, true, StandardCharsets.UTF_8)) {
            ResultFormatFactory.getInstance(ResultFormatType.JSON, out)
                    .writeOut(measurements.stream()
                            .filter(row -> !row.forks().isEmpty())
                            .map(JmhJson::result)
                            .toList());
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private static RunResult result(Measurement row) {
        WorkloadParams workload = new WorkloadParams();
        workload.put("data", row.of().data(), 0);
        workload.put("backend", row.of().backend().id(), 0);
        IterationParams warmUp = new IterationParams(IterationType.WARMUP, 0, TimeValue.NONE, 1);
        IterationParams samples = new IterationParams(
                IterationType.MEASUREMENT, row.forks().get(0).millis().size(), TimeValue.NONE, 1);
        // JMH takes a benchmark's name for that of a method, and does not escape it.
        String name = "mda." + row.of().id().replaceAll("[^\\w=-]+", "_");
        BenchmarkParams benchmark = new BenchmarkParams(
                name,
                name,
                false,
                1,
                new int[] {1},
                List.of(),
                row.forks().size(),
                0,
                warmUp,
                samples,
                Mode.SingleShotTime,
                workload,
                TimeUnit.MILLISECONDS,
                1,
                "java",
                List.of(),
                System.getProperty("java.version"),
                System.getProperty("java.vm.name"),
                System.getProperty("java.vm.version"),
                Version.getPlainVersion(),
                TimeValue.NONE);
        return new RunResult(
                benchmark,
                row.forks().stream()
                        .map(fork -> new BenchmarkResult(
                                benchmark,
                                fork.millis().stream()
                                        .map(millis -> {
                                            IterationResult iteration = new IterationResult(
                                                    benchmark, samples, new IterationResultMetaData(1, 1));
                                            iteration.addResult(new SingleShotResult(
                                                    ResultRole.PRIMARY,
                                                    name,
                                                    Math.round(millis * 1e6),
                                                    1,
                                                    TimeUnit.MILLISECONDS));
                                            return iteration;
                                        })
                                        .toList()))
                        .toList());
    }
}
