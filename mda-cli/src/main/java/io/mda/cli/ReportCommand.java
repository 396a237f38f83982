package io.mda.cli;

import io.mda.report.Report;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Rebuild the report, figures and tables from a run folder.")
final class ReportCommand implements Runnable {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec command;

    @Parameters(paramLabel = "DIR", description = "A folder that 'mda run' wrote.")
    private Path folder;

    @Override
    public void run() {
        command.commandLine().getOut().println(Report.write(folder));
    }
}
