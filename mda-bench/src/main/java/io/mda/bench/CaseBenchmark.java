package io.mda.bench;

import java.util.Arrays;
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
    static final int MOST_SAMPLES = 25;

    private static final int FEWEST_SAMPLES = 3;
    /** A call of seconds averages out its own noise, and so gets fewer samples still. */
    private static final double MOST_OVERRUN_MILLIS = 1000;

    private static final double KERNEL_WARM_SECONDS = 0.15;
    private static final int KERNEL_RUNS = 15;
    /** A call shorter than this is repeated, so that the clock's own cost does not count. */
    private static final double SAMPLE_SECONDS = 0.004;

    /** A {@link TimedCase}, as JSON. */
    @Param("")
    public String job;

    private Supplier<?> call;
    private Supplier<?> kernel;
    private double millisLeft;
    private int samples;

    record TimedCase(Plugins plugins, Case measured, double warmSeconds, double measureSeconds) {}

    /** What one iteration measured. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Sample {
        /** The time of one call. */
        public double callMillis;
        /** The time of the kernel, just before. */
        public double kernelMillis;
    }

    /** Warms up by {@link Clock}: JMH's warm-up goes by wall time, and would do less on a busy machine. */
    @Setup
    public void prepare(Blackhole sink) {
        ChildJvm.endWithParent();
        TimedCase given = Baseline.MAPPER.readValue(job, TimedCase.class);
        millisLeft = 1000 * given.measureSeconds();
        kernel = new Calibration()::run;
        call = Work.of(given.plugins(), given.measured()).call();
        warm(kernel, KERNEL_WARM_SECONDS, sink);
        warm(call, given.warmSeconds(), sink);
    }

    /** Goes call by call, so that the clock's own code is compiled too. */
    private static void warm(Supplier<?> work, double seconds, Blackhole sink) {
        double millis = 0;
        do {
            millis += millisEach(work, 0, sink);
        } while (millis < 1000 * seconds);
    }

    /** Takes one sample, or leaves zeros once a slow call has used up its time. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    public void sample(Sample sample, Blackhole sink) {
        if ((samples++ >= FEWEST_SAMPLES && millisLeft <= 0) || millisLeft <= -MOST_OVERRUN_MILLIS) {
            sample.callMillis = 0;
            sample.kernelMillis = 0;
            return;
        }
        // The median passes over the first run, whose data the plugin has pushed out of the cache.
        double[] runs = new double[KERNEL_RUNS];
        Arrays.setAll(runs, run -> millisEach(kernel, 0, sink));
        sample.kernelMillis = Timing.median(runs);
        sample.callMillis = millisEach(call, SAMPLE_SECONDS, sink);
        millisLeft -= sample.callMillis;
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
