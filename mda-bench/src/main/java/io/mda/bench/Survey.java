package io.mda.bench;

import com.sun.management.ThreadMXBean;
import io.mda.api.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;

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

    enum CaseStatus {
        MEASURED,
        /** The plugin needs what the data or the machine lacks. */
        SKIPPED,
        FAILED
    }

    record CaseResult(CaseStatus status, String reason, String dataDigest, Map<String, Double> figures) {
        static CaseResult none(CaseStatus status, String reason) {
            return new CaseResult(status, reason, "", Map.of());
        }
    }

    record SurveyRequest(Plugins plugins, List<Case> cases) {}

    private Survey() {}

    /** Returns a finding for each case. A plugin that ends its JVM fails alone: the rest go to a new one. */
    static List<CaseResult> of(Plugins plugins, List<Case> cases) {
        List<CaseResult> findings = new ArrayList<>();
        try {
            while (findings.size() < cases.size()) {
                findings.addAll(inChild(new SurveyRequest(plugins, cases.subList(findings.size(), cases.size()))));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot run the JVM that measures: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The benchmark was stopped");
        }
        return findings;
    }

    /** The job is the first line of a file, and the child adds a line for each finding. */
    private static List<CaseResult> inChild(SurveyRequest job) throws IOException, InterruptedException {
        Path exchange = Files.createTempFile("mda-bench-", ".jsonl");
        Path log = Files.createTempFile("mda-bench-", ".log");
        exchange.toFile().deleteOnExit();
        log.toFile().deleteOnExit();
        Files.writeString(exchange, Baseline.MAPPER.writeValueAsString(job) + "\n");
        Process child = ChildJvm.start(Survey.class, exchange, log, FLAGS);
        try {
            int status = child.waitFor();
            List<CaseResult> findings = new ArrayList<>();
            Files.readAllLines(exchange).stream()
                    .skip(1)
                    .forEach(line -> findings.add(Baseline.MAPPER.readValue(line, CaseResult.class)));
            if (findings.size() < job.cases().size()) {
                List<String> said = new String(Files.readAllBytes(log), StandardCharsets.UTF_8)
                        .lines()
                        .toList();
                String last = String.join("\n", said.subList(Math.max(0, said.size() - 10), said.size()));
                findings.add(CaseResult.none(
                        CaseStatus.FAILED, ("its JVM ended with status " + status + ". " + last).strip()));
            }
            return findings;
        } finally {
            child.destroyForcibly();
        }
    }

    /** Runs in the child. */
    public static void main(String[] arguments) throws IOException {
        ChildJvm.endWithParent();
        Path exchange = Path.of(arguments[0]);
        SurveyRequest job = Baseline.MAPPER.readValue(Files.readString(exchange), SurveyRequest.class);
        for (Case measured : job.cases()) {
            CaseResult finding;
            try {
                finding = measure(Work.of(job.plugins(), measured));
            } catch (InputException e) {
                finding = CaseResult.none(CaseStatus.SKIPPED, String.valueOf(e.getMessage()));
            } catch (RuntimeException | LinkageError e) {
                finding = CaseResult.none(CaseStatus.FAILED, e.toString());
            }
            Files.writeString(exchange, Baseline.MAPPER.writeValueAsString(finding) + "\n", StandardOpenOption.APPEND);
        }
        // A plugin may have left threads running.
        System.exit(0);
    }

    private static <T> CaseResult measure(Work<T> work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The first call loads classes and computes what is kept for a whole run.
        Objects.requireNonNull(work.call().get());

        long before = threads.getCurrentThreadAllocatedBytes();
        T result = work.call().get();
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;

        Map<String, Double> figures = new TreeMap<>(work.figures().apply(result));
        figures.put(Steady.BYTES, (double) bytes);
        return new CaseResult(CaseStatus.MEASURED, "", work.dataDigest(), figures);
    }
}
