package io.mda.bench;

import com.sun.management.ThreadMXBean;
import io.mda.api.InputException;
import io.mda.bench.order.Work;
import io.mda.bench.order.WorkOrder;
import io.mda.cache.Digest;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Takes the steady figures of all cases in one child JVM, and finds out which cases cannot run. Escape analysis is off
 * there, so the bytes that a call allocates do not depend on what has been compiled.
 */
final class Survey {
    private static final String[] FLAGS = {
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:-DoEscapeAnalysis",
        "-XX:-EliminateAutoBox",
        "-XX:-OptimizeStringConcat"
    };

    private static final int TRACE_POINTS = 100;

    enum CaseStatus {
        MEASURED,
        /** The plugin needs what the data or the machine lacks. */
        SKIPPED,
        FAILED
    }

    record CaseResult(CaseStatus status, String reason, Measurement.SteadyResult found) {
        static CaseResult none(CaseStatus status, String reason) {
            return new CaseResult(status, reason, new Measurement.SteadyResult("", Map.of(), List.of(), 0));
        }
    }

    record SurveyRequest(List<CaseJob> cases) {}

    private Survey() {}

    /** Returns a finding for each case. A plugin that ends its JVM fails alone: the rest go to a new one. */
    static List<CaseResult> of(List<CaseJob> cases) {
        List<CaseResult> findings = new ArrayList<>();
        while (findings.size() < cases.size()) {
            findings.addAll(inChild(new SurveyRequest(cases.subList(findings.size(), cases.size()))));
        }
        return findings;
    }

    private static List<CaseResult> inChild(SurveyRequest job) {
        ChildJvm.ChildOutcome child = ChildJvm.run(Survey.class, job, FLAGS);
        List<CaseResult> findings = new ArrayList<>();
        child.answers().forEach(line -> findings.add(Baseline.MAPPER.readValue(line, CaseResult.class)));
        if (findings.size() < job.cases().size()) {
            findings.add(CaseResult.none(CaseStatus.FAILED, child.ending()));
        }
        return findings;
    }

    /** Runs in the child. */
    public static void main(String[] arguments) throws IOException {
        for (CaseJob job : ChildJvm.job(arguments, SurveyRequest.class).cases()) {
            CaseResult finding;
            try {
                finding = new CaseResult(
                        CaseStatus.MEASURED, "", measure(job.open(), job.order().kind() == WorkOrder.WorkKind.PROGRAM));
            } catch (RuntimeException | LinkageError e) {
                finding = explained(e, job);
            }
            ChildJvm.answer(arguments, finding);
        }
        // A plugin may have left threads running.
        System.exit(0);
    }

    /** Another build has an InputException of its own, so the name decides. */
    private static CaseResult explained(Throwable thrown, CaseJob job) {
        if (thrown instanceof InputException || thrown.getClass().getName().equals(InputException.class.getName())) {
            return CaseResult.none(CaseStatus.SKIPPED, String.valueOf(thrown.getMessage()));
        }
        return CaseResult.none(
                CaseStatus.FAILED,
                thrown instanceof LinkageError && !job.classPath().isEmpty()
                        ? thrown + ". --versus needs mda 0.2.0 or later; with an earlier one, save a baseline."
                        : thrown.toString());
    }

    private static <T> Measurement.SteadyResult measure(Work<T> work, boolean program) {
        Map<String, Double> figures = new TreeMap<>();
        T result;
        if (program) {
            try (PeakMemory peak = PeakMemory.ofChildren()) {
                result = work.call().get();
                peak.bytes().ifPresent(bytes -> figures.put(Steady.PEAK, bytes));
            }
        } else {
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            // The first call loads classes and computes what is kept for a whole run.
            Objects.requireNonNull(work.call().get());
            long before = threads.getCurrentThreadAllocatedBytes();
            result = work.call().get();
            figures.put(Steady.BYTES, (double) (threads.getCurrentThreadAllocatedBytes() - before));
        }
        Work.Quality quality = work.quality().apply(result);
        figures.putAll(quality.figures());
        Digest digest = new Digest();
        work.pairs().forEach(index -> digest.add(index.intValue()));
        return new Measurement.SteadyResult(
                work.pairs().isEmpty() ? "" : digest.hex().substring(0, 12),
                figures,
                thinned(quality.trace()),
                work.cells());
    }

    /** Keeps evenly spaced points of a long trace, its ends among them, and as many digits as a figure can show. */
    private static List<Double> thinned(List<Double> trace) {
        int count = Math.min(trace.size(), TRACE_POINTS);
        return IntStream.range(0, count)
                .mapToObj(i -> trace.get((int) ((long) i * (trace.size() - 1) / Math.max(1, count - 1))))
                .map(value -> new BigDecimal(value, MathContext.DECIMAL32).doubleValue())
                .toList();
    }
}
