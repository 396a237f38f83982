package io.mda.cli;

import io.mda.api.InputException;
import io.mda.cli.scaffold.Installation;
import io.mda.eval.run.LocalRunner;
import io.mda.eval.run.TaskRunner;
import io.mda.report.layout.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code mda} command. */
@Command(
        name = "mda",
        description =
                "Predicts which microRNAs are involved in which diseases, and measures how far a predictor can be trusted.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.VersionText.class,
        usageHelpWidth = 100,
        subcommands = {
            RunCommand.class,
            PredictCommand.class,
            KnownCommand.class,
            EnrichCommand.class,
            ServeCommand.class,
            InspectCommand.class,
            AuditCommand.class,
            SimilarityCommand.class,
            CheckCommand.class,
            ExportCommand.class,
            ListCommand.class,
            DescribeCommand.class,
            SchemaCommand.class,
            ReportCommand.class,
            NewPluginCommand.class,
            BenchCommand.class,
            CommandLine.HelpCommand.class
        })
public final class Main {
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    final TaskRunner runner;

    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Show stack traces.")
    boolean verbose;

    private Main(TaskRunner runner) {
        this.runner = runner;
    }

    /** Runs a command and exits with its status. */
    public static void main(String[] args) {
        System.exit(run(args, new LocalRunner()));
    }

    /** Runs a command, with another way to run tasks, and returns its status. */
    public static int run(String[] args, TaskRunner runner) {
        Charset charset = StandardCharsets.UTF_8;
        PrintWriter out =
                new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), charset), true);
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, charset), true);
        // What a plugin or a library prints must not land among the results.
        System.setOut(System.err);
        int status = execute(commandLine(new Main(runner)), out, err, args);
        return out.checkError() && status == 0 ? FAILED : status;
    }

    /** Returns the parser with every command, for shell completion and tests. */
    public static CommandLine commandLine() {
        return commandLine(new Main(new LocalRunner()));
    }

    private static CommandLine commandLine(Main main) {
        return new CommandLine(main)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((fault, args) -> misuse(fault))
                .setExecutionExceptionHandler((thrown, command, parsed) -> main.explain(thrown, command.getErr()));
    }

    static int execute(CommandLine commandLine, PrintWriter out, PrintWriter err, String... args) {
        try {
            SystemEncoding.requireIntact(args);
            return commandLine.setOut(out).setErr(err).execute(args);
        } catch (InputException | VirtualMachineError | LinkageError e) {
            return commandLine.<Main>getCommand().explain(e, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int misuse(ParameterException fault) {
        CommandLine command = fault.getCommandLine();
        if (command.getParent() == null && !(fault instanceof UnmatchedArgumentException)) {
            command.usage(command.getErr());
            return BAD_INPUT;
        }
        command.getErr().println(fault.getMessage());
        UnmatchedArgumentException.printSuggestions(fault, command.getErr());
        command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return BAD_INPUT;
    }

    private int explain(Throwable thrown, PrintWriter err) {
        if (verbose) {
            thrown.printStackTrace(err);
        }
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof InvalidPathException invalid) {
                err.println(Terminal.printable(
                        thrown instanceof InputException
                                ? String.valueOf(thrown.getMessage())
                                : "'" + invalid.getInput() + "' cannot be a path here."));
                err.println(SystemEncoding.reason(invalid));
                return BAD_INPUT;
            }
        }
        if (thrown instanceof OutOfMemoryError) {
            err.println("Out of memory. Give Java more, as in MDA_JAVA_OPTS=-Xmx16g.");
        } else if (thrown instanceof InputException || thrown instanceof UncheckedIOException) {
            err.println(Terminal.printable(String.valueOf(thrown.getMessage())));
        } else {
            boolean worded = thrown.getClass() == IllegalStateException.class && thrown.getMessage() != null;
            err.println(Terminal.printable(worded ? String.valueOf(thrown.getMessage()) : thrown.toString()));
            if (!verbose) {
                err.println("Add --verbose for the stack trace.");
            }
        }
        return thrown instanceof InputException ? BAD_INPUT : FAILED;
    }

    /** Reads the version from the jar. */
    static final class VersionText implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"mda " + Installation.runningVersion()};
        }
    }
}
