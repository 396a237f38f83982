package io.mda.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Starts JVMs that are like this one, so that a plugin is measured as the launcher would run it. */
final class ChildJvm {
    private ChildJvm() {}

    /** Returns this JVM's flags and some more, without those that claim a port or a file. */
    static List<String> flags(String... more) {
        List<String> flags =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        flags.removeIf(flag -> flag.startsWith("-agentlib:jdwp") || flag.startsWith("-XX:ArchiveClassesAtExit"));
        flags.addAll(List.of(more));
        return flags;
    }

    /** In a child: ends it when the parent ends, however that comes about. */
    static void endWithParent() {
        Thread watcher = new Thread(() -> {
            ProcessHandle.current().parent().ifPresent(parent -> parent.onExit().join());
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            Runtime.getRuntime().halt(1);
        });
        watcher.setDaemon(true);
        if (ProcessHandle.current().parent().isPresent()) {
            watcher.start();
        }
    }

    /**
     * What a child left behind.
     *
     * @param answers a line of JSON for each call of {@link #answer}
     * @param ending its exit status, and the last that it printed
     */
    record ChildOutcome(List<String> answers, String ending) {}

    /** Runs a class to its end. The job is the first line of a file, to which the child adds its answers. */
    static ChildOutcome run(Class<?> main, Object job, String... flags) {
        try {
            Path exchange = Files.createTempFile("mda-bench-", ".jsonl");
            Path log = Files.createTempFile("mda-bench-", ".log");
            exchange.toFile().deleteOnExit();
            log.toFile().deleteOnExit();
            Files.writeString(exchange, Baseline.MAPPER.writeValueAsString(job) + "\n");
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString()));
            command.addAll(flags(flags));
            command.addAll(List.of(main.getName(), exchange.toString()));
            ProcessBuilder builder =
                    new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
            builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
            Process child = builder.start();
            try {
                int status = child.waitFor();
                return new ChildOutcome(
                        Files.readAllLines(exchange).stream().skip(1).toList(),
                        ("its JVM ended with status " + status + ". "
                                        + lastLines(new String(Files.readAllBytes(log), StandardCharsets.UTF_8)))
                                .strip());
            } finally {
                child.destroyForcibly();
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot run the JVM that measures: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The benchmark was stopped");
        }
    }

    static String lastLines(String output) {
        List<String> lines = output.lines().toList();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - 10), lines.size()));
    }

    /** In a child: reads its job. */
    static <T> T job(String[] arguments, Class<T> type) throws IOException {
        endWithParent();
        // Threads that a plugin has left running would otherwise keep the child alive after an Error.
        Thread.currentThread().setUncaughtExceptionHandler((thread, thrown) -> {
            System.err.println(thrown);
            System.exit(1);
        });
        return Baseline.MAPPER.readValue(Files.readString(Path.of(arguments[0])), type);
    }

    /** In a child: hands a value to the parent. */
    static void answer(String[] arguments, Object value) throws IOException {
        Files.writeString(
                Path.of(arguments[0]), Baseline.MAPPER.writeValueAsString(value) + "\n", StandardOpenOption.APPEND);
    }
}
