package io.mda.cli;

import io.mda.api.InputException;
import io.mda.cli.scaffold.Installation;
import io.mda.cli.scaffold.Scaffold;
import io.mda.eval.Mda;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new-plugin", description = "Start a Maven project with a working predictor and its tests.")
final class NewPluginCommand implements Runnable {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec command;

    @Parameters(paramLabel = "NAME", description = "The predictor's id, such as my-method.")
    private String name;

    @Option(names = "--out", paramLabel = "DIR", description = "The project's folder, new or empty. Default: NAME.")
    private Optional<Path> out = Optional.empty();

    @Override
    public void run() {
        Scaffold scaffold = new Scaffold(name);
        Mda.create().registry().find(name).ifPresent(taken -> {
            throw new InputException(
                    "'" + name + "' is the id of a built-in " + taken.kind().id() + ". Choose another name.");
        });
        Path folder = out.orElse(Path.of(name));
        Path source = scaffold.write(folder, Installation.current());
        PrintWriter printer = command.commandLine().getOut();
        printer.println("Created " + Text.printable(folder.toString()) + ". Your predictor is " + source + ".");
        printer.println("In that folder, build and test it, then see it on a leaderboard:");
        printer.println();
        printer.println("    ./mvnw package");
        printer.println("    mda run experiment.yaml --plugins target");
    }
}
