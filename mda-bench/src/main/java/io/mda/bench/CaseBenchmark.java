package io.mda.bench;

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
    private static final double KERNEL_WARM_SECONDS = 0.15;
    /** A call shorter than this is repeated, so that the clock's own cost does not count. */
    private static final double SAMPLE_SECONDS = 0.004;

    /** A {@link Job}, as JSON. */
    @Param("")
    public String job;

    private Supplier<?> call;
    private Supplier<?> kernel;

    record Job(Plugins plugins, Case measured, double warmSeconds) {}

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
        Job given = Json.MAPPER.readValue(job, Job.class);
        kernel = new Calibration()::run;
        call = Work.of(given.plugins(), given.measured()).call();
        millisEach(kernel, KERNEL_WARM_SECONDS, sink);
        millisEach(call, given.warmSeconds(), sink);
    }

    /** Takes one sample. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    public void sample(Sample sample, Blackhole sink) {
        // The last call has pushed the kernel's data out of the cache, by an amount that depends on the plugin.
        sink.consume(kernel.get());
        sample.kernelMillis = millisEach(kernel, SAMPLE_SECONDS, sink);
        sample.callMillis = millisEach(call, SAMPLE_SECONDS, sink);
    }

    private static double millisEach(Supplier<?> work, double atLeastSeconds, Blackhole sink) {
        double start = Clock.seconds();
        double taken;
        int calls = 0;
        do {
            // The clock reads a file, so it is asked only once as much wall time has passed as is still to go.
            long until = System.nanoTime() + (long) (1e9 * (atLeastSeconds - (Clock.seconds() - start)));
            do {
                sink.consume(work.get());
                calls++;
            } while (System.nanoTime() < until);
            taken = Clock.seconds() - start;
        } while (taken < atLeastSeconds);
        return 1000 * taken / calls;
    }
}
