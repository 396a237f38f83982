package io.mda.cli;

import io.mda.api.InputException;
import io.mda.cli.scaffold.Installation;
import io.mda.cli.scaffold.Scaffold;
import io.mda.eval.Mda;
import io.mda.report.layout.Terminal;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new-plugin", description = "Start a Maven project with a working predictor and its tests.")
final class NewPluginCommand extends Subcommand implements Runnable {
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
        out().println("Created " + Terminal.printable(folder.toString()) + ". Your predictor is " + source + ".");
        out().println("In that folder, build and test it, then see it on a leaderboard:");
        out().println();
        out().println("    ./mvnw package");
        out().println("    mda run experiment.yaml --plugins target");
    }
}
