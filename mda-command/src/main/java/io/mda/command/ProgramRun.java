package io.mda.command;

import io.mda.api.InputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * A temporary folder and the processes that work in it. Closing it, or the JVM's exit, ends them and removes it. The
 * program's output goes to files there, so no amount of it can fill a pipe.
 */
final class ProgramRun implements AutoCloseable {
    private static final long WATCH_MILLIS = 200;
    private static final int SHOWN_BYTES = 4000;
    private static final int SHOWN_LINES = 25;
    private static final int KEPT_BYTES = 1 << 20;
    private static final Set<ProgramRun> OPEN = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(ProgramRun::close), "mda-command-exit"));
    }

    private final Path root;
    private final Set<ProcessHandle> processes = new LinkedHashSet<>();

    private ProgramRun(Path root) {
        this.root = root;
    }

    static ProgramRun open() throws IOException {
        ProgramRun program =
                new ProgramRun(Files.createTempDirectory("mda-command-").toAbsolutePath());
        Files.createDirectory(program.fold());
        OPEN.add(program);
        return program;
    }

    Path fold() {
        return root.resolve("fold");
    }

    /** Runs a program to a successful end. */
    void run(List<String> arguments, Path folder, int seed, TimeLimit limit) throws IOException, InterruptedException {
        Process process = start(arguments, folder, seed);
        process.getOutputStream().close();
        long start = System.nanoTime();
        while (!process.waitFor(Math.min(WATCH_MILLIS, limit.millis()), TimeUnit.MILLISECONDS)) {
            noteDescendants();
            if (TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) >= limit.millis()) {
                throw new ProgramFailure("was stopped after " + limit + ". Raise time-limit if it needs longer.");
            }
        }
        if (process.exitValue() != 0) {
            throw new ProgramFailure("ended with status " + process.exitValue() + ".");
        }
    }

    private synchronized Process start(List<String> arguments, Path folder, int seed) throws InterruptedException {
        if (!OPEN.contains(this)) {
            throw new InterruptedException();
        }
        List<String> command = new ArrayList<>(arguments);
        File named = new File(command.get(0));
        File local = named.isAbsolute() ? named : new File(folder.toFile(), command.get(0));
        // Windows would look for ./model.exe from mda's own working folder.
        if (named.getParent() != null) {
            command.set(0, local.getAbsolutePath());
        }
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toAbsolutePath().toFile())
                .redirectOutput(root.resolve("output").toFile())
                .redirectError(root.resolve("error").toFile());
        Map<String, String> environment = builder.environment();
        environment.put(Command.FOLD_VARIABLE, fold().toString());
        environment.putIfAbsent("PYTHONHASHSEED", Integer.toString(seed));
        // Folds already run side by side, one a core.
        environment.putIfAbsent("OMP_NUM_THREADS", "1");
        try {
            Process process = builder.start();
            processes.add(process.toHandle());
            return process;
        } catch (IOException e) {
            throw new InputException("Cannot start '" + arguments.get(0) + "'. " + advice(arguments, local), e);
        }
    }

    private static String advice(List<String> arguments, File local) {
        if (local.isFile()) {
            return "Name its interpreter first, as in [python3, model.py], or make it executable and write "
                    + (new File(arguments.get(0)).isAbsolute() ? "" : "./")
                    + Path.of(arguments.get(0)).normalize() + ".";
        }
        return arguments.size() == 1 && arguments.get(0).contains(" ")
                ? "No shell splits it: list the arguments one by one, as in [python3, model.py]."
                : "Install it on the PATH, or give its full path.";
    }

    /** Remembers children while their parents live: an orphan can no longer be traced to the program. */
    private synchronized void noteDescendants() {
        processes.removeIf(process -> !process.isAlive());
        for (ProcessHandle process : List.copyOf(processes)) {
            if (process.parent().filter(processes::contains).isEmpty()) {
                process.descendants().forEach(processes::add);
            }
        }
    }

    /** Returns the end of standard error, or of standard output where MATLAB and others report errors there. */
    String lastOutput() throws IOException {
        for (String stream : List.of("error", "output")) {
            List<String> lines = tail(stream, SHOWN_BYTES).strip().lines().toList();
            if (!lines.isEmpty()) {
                return " Its standard " + stream + " ends:\n    "
                        + String.join("\n    ", lines.subList(Math.max(0, lines.size() - SHOWN_LINES), lines.size()));
            }
        }
        return "";
    }

    /** Returns what the program printed, under a heading; nothing if it was silent. */
    String output(String heading) throws IOException {
        StringBuilder text = new StringBuilder();
        for (String stream : List.of("output", "error")) {
            String printed = tail(stream, KEPT_BYTES);
            if (!printed.isBlank()) {
                String cut = Files.size(root.resolve(stream)) > KEPT_BYTES ? ", its last megabyte" : "";
                text.append("--- standard ")
                        .append(stream)
                        .append(cut)
                        .append('\n')
                        .append(printed.stripTrailing())
                        .append('\n');
            }
        }
        return text.isEmpty() ? "" : heading + "\n" + text;
    }

    /** Returns the end of a stream, without what would steer a terminal. */
    private String tail(String stream, int bytes) throws IOException {
        Path file = root.resolve(stream);
        if (Files.notExists(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Math.max(0, Files.size(file) - bytes));
            return new String(in.readNBytes(bytes), StandardCharsets.UTF_8)
                    .replaceAll("\\e\\[[0-9;]*[A-Za-z]|[\\p{Cc}&&[^\\n\\r\\t]]", "");
        }
    }

    @Override
    public synchronized void close() {
        noteDescendants();
        processes.forEach(ProcessHandle::destroyForcibly);
        // A dying process may still hold or add a file, and the system cannot always tell when an orphan has ended.
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(2);
        while (!delete() && System.nanoTime() < deadline) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        }
        OPEN.remove(this);
    }

    private boolean delete() {
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
            return true;
        } catch (IOException | UncheckedIOException e) {
            return Files.notExists(root);
        }
    }
}
