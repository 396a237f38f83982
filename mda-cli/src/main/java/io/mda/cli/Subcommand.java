package io.mda.cli;

import io.mda.report.layout.Terminal;
import java.io.PrintWriter;
import picocli.CommandLine;

/** What every command has: a stream for its results, and one for all else that it says. */
abstract class Subcommand {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec command;

    final PrintWriter out() {
        return command.commandLine().getOut();
    }

    final PrintWriter err() {
        return command.commandLine().getErr();
    }

    /** Says something beside the results. It may quote a user's file. */
    final void tell(String message) {
        err().println(Terminal.printable(message));
    }

    final Main main() {
        return command.root().commandLine().getCommand();
    }
}
