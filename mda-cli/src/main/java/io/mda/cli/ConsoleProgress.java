package io.mda.cli;

import io.mda.command.CallerFunction;
import io.mda.eval.run.RunOptions;
import io.mda.report.layout.Terminal;
import io.mda.tables.Phrases;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Optional;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.nativ.Kernel32;

/** A run's progress bar, redrawn on a terminal and a line now and then in a log; and what to say on Ctrl-C. */
final class ConsoleProgress implements RunOptions.Progress, AutoCloseable {
    private static final int WIDTH = 79;

    private final String name;
    private final PrintWriter err;
    private final boolean terminal = Boolean.getBoolean("mda.terminal") || onWindowsConsole();
    private final Thread farewell = new Thread(this::stopped);
    private volatile Optional<ProgressBar> bar = Optional.empty();
    private volatile boolean silent;
    private volatile String goOn = "run the same command";
    private String drawn = "";

    ConsoleProgress(String name, PrintWriter err) {
        this.name = name;
        this.err = err;
        Runtime.getRuntime().addShutdownHook(farewell);
    }

    /** A shell script tells mda where standard error goes, but a batch file cannot find out. */
    private static boolean onWindowsConsole() {
        try {
            return System.getProperty("os.name").startsWith("Windows")
                    && Kernel32.GetConsoleMode(Kernel32.GetStdHandle(Kernel32.STD_ERROR_HANDLE), new int[1]) != 0;
        } catch (LinkageError e) {
            // A machine that forbids native code still runs, with its progress in lines.
            return false;
        }
    }

    @Override
    public void programNote(String explanation) {
        // In Python there is neither 'watch' nor --resume, and calling a function again needs no explanation.
        if (!CallerFunction.hasCaller()) {
            err.println(Terminal.printable(explanation));
        }
    }

    @Override
    public void needsResume() {
        goOn = CallerFunction.hasCaller()
                ? "call mda.evaluate again with reuse=True"
                : "run the same command with --resume";
    }

    @Override
    public void planned(long fits, long stored) {
        if (stored > 0) {
            err.println("Reusing " + stored + " of " + Phrases.count(fits, "fit") + " from the run folder.");
        }
        if (stored < fits) {
            bar = Optional.of(new ProgressBarBuilder()
                    .setTaskName(name.length() > 24 ? "fits" : name)
                    .setInitialMax(fits)
                    .startsFrom(stored, Duration.ZERO)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(terminal ? 200 : 15_000)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build());
        }
    }

    private synchronized void draw(String line) {
        if (!silent && !line.isBlank() && !line.equals(drawn)) {
            drawn = line;
            err.print(terminal ? "\r" + line : line + System.lineSeparator());
            err.flush();
        }
    }

    @Override
    public void advanced(int fits) {
        bar.ifPresent(shown -> shown.stepBy(fits));
    }

    @Override
    public void finished() {
        bar.ifPresent(shown -> {
            shown.close();
            if (terminal) {
                err.println();
            }
        });
    }

    private void stopped() {
        silent = true;
        err.println(
                (terminal ? System.lineSeparator() : "") + "Stopped. Finished fits are kept: " + goOn + " to go on.");
        err.flush();
    }

    @Override
    public void close() {
        if (!silent) {
            Runtime.getRuntime().removeShutdownHook(farewell);
        }
    }
}
