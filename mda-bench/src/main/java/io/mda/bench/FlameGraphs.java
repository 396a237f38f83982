package io.mda.bench;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import jdk.jfr.Recording;
import one.convert.Arguments;
import one.convert.JfrToFlame;

/** Profiles a case in a child JVM with Java's flight recorder, and draws the samples as a flame graph. */
final class FlameGraphs {
    private static final Duration WARM_UP = Duration.ofSeconds(3);
    private static final Duration RECORDED = Duration.ofSeconds(5);
    private static final Duration EVERY = Duration.ofMillis(2);

    /** Without these, a sample inside a compiled loop would be counted for the nearest call, and deep stacks would be cut. */
    private static final String[] FLAGS = {
        "-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints", "-XX:FlightRecorderOptions=stackdepth=512"
    };

    private FlameGraphs() {}

    static String of(CaseJob job) {
        ChildJvm.ChildOutcome child = ChildJvm.run(FlameGraphs.class, job, FLAGS);
        return Baseline.MAPPER.readValue(
                child.answers().stream()
                        .findFirst()
                        .orElseThrow(() -> new IllegalStateException("Cannot profile " + job + ": " + child.ending())),
                String.class);
    }

    /** Runs in the child. */
    public static void main(String[] arguments) throws IOException {
        CaseJob job = ChildJvm.job(arguments, CaseJob.class);
        Supplier<?> call = job.open().call();
        repeat(call, WARM_UP);
        Path samples = Files.createTempFile("mda-bench-", ".jfr");
        samples.toFile().deleteOnExit();
        try (Recording recording = new Recording()) {
            recording.enable("jdk.ExecutionSample").withPeriod(EVERY);
            // The time in OpenBLAS.
            recording.enable("jdk.NativeMethodSample").withPeriod(EVERY);
            recording.start();
            repeat(call, RECORDED);
            recording.stop();
            recording.dump(samples);
        }
        Arguments options = new Arguments();
        // The converter puts the title into its page as it is.
        options.title = job.toString().replaceAll("[^\\p{L}\\p{N} .,=_-]", " ");
        options.include = Pattern.compile(".*FlameGraphs.repeat.*");
        // The root is at the top, where a page opens.
        options.inverted = true;
        options.dot = true;
        options.simple = true;
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        JfrToFlame.parse(samples.toString(), options).dump(page);
        ChildJvm.answer(arguments, page.toString(StandardCharsets.UTF_8));
        // A plugin may have left threads running.
        System.exit(0);
    }

    private static void repeat(Supplier<?> call, Duration time) {
        long end = System.nanoTime() + time.toNanos();
        do {
            Objects.requireNonNull(call.get());
        } while (System.nanoTime() < end);
    }
}
