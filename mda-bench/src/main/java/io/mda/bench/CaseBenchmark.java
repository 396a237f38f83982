package io.mda.bench;

import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The one JMH benchmark: any {@link Case}, timed in turn with the calibration kernel. Public for JMH alone. */
@State(Scope.Thread)
public class CaseBenchmark {

    private static final int KERNEL_WARM_RUNS = 200;
    private static final int KERNEL_RUNS = 5;

    /** A call shorter than this is repeated, so that the clock's own cost does not count. */
    static final double SAMPLE_SECONDS = 0.004;

    /** A {@link TimedCase}, as JSON. */
    @Param("")
    public String job;

    private Supplier<?> call;
    private Supplier<?> kernel;
    private Turns.Player turns;

    /** A case, with the port at which its JVM asks for its turns. */
    record TimedCase(CaseJob job, int port) {}

    /** What one iteration measured. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Sample {
        /** The time of one call. */
        public double callMillis;
        /** The time of the kernel, just before. */
        public double kernelMillis;
    }

    /** Warms up for as many calls as {@link Timer} asks. JMH's own warm-up goes by wall time, and would do less on a busy machine. */
    @Setup
    public void prepare(Blackhole sink) throws IOException {
        ChildJvm.endWithParent();
        TimedCase given = Baseline.MAPPER.readValue(job, TimedCase.class);
        kernel = new Calibration()::run;
        call = given.job().open().call();
        // Call by call, so that the clock's own code is compiled too.
        for (int run = 0; run < KERNEL_WARM_RUNS; run++) {
            millisEach(kernel, 0, sink);
        }
        turns = new Turns.Player(given.port());
        Optional<CompilationMXBean> compiler = Optional.ofNullable(ManagementFactory.getCompilationMXBean());
        LongSupplier compiling =
                () -> compiler.map(CompilationMXBean::getTotalCompilationTime).orElse(0L);
        while (turns.await() == Turns.WARM_UP) {
            long before = compiling.getAsLong();
            double millis = millisEach(call, SAMPLE_SECONDS, sink);
            // The wait for the compiler says nothing of how long a call takes.
            turns.done(millis - (double) (compiling.getAsLong() - before));
        }
    }

    /** Takes one sample, or leaves zeros once there are no more turns. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    public void sample(Sample sample, Blackhole sink) throws IOException {
        if (turns.await() != Turns.SAMPLE) {
            sample.callMillis = 0;
            sample.kernelMillis = 0;
            return;
        }
        // The median passes over the first run, whose data the plugin has pushed out of the cache.
        double[] runs = new double[KERNEL_RUNS];
        Arrays.setAll(runs, run -> millisEach(kernel, 0, sink));
        sample.kernelMillis = Timing.median(runs);
        sample.callMillis = millisEach(call, SAMPLE_SECONDS, sink);
        turns.done(sample.callMillis);
    }

    private static double millisEach(Supplier<?> work, double atLeastSeconds, Blackhole sink) {
        double start = Clock.seconds();
        double taken = 0;
        int calls = 0;
        do {
            // The clock reads a file, so it is asked only once as much wall time has passed as is still to go.
            long until = System.nanoTime() + (long) (1e9 * (atLeastSeconds - taken));
            do {
                sink.consume(work.get());
                calls++;
            } while (System.nanoTime() < until);
            taken = Clock.seconds() - start;
        } while (taken < atLeastSeconds);
        return 1000 * taken / calls;
    }
}
