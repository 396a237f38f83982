package io.mda.cli.options;

import io.mda.eval.Mda;
import io.mda.report.layout.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Where users' plugins are: the folders given, and {@code plugins} beside the launcher. */
public final class PluginOptions {
    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    private CommandLine.Model.CommandSpec command;

    @Option(
            names = "--plugins",
            paramLabel = "DIR",
            description = "A folder of plugin jars, or one jar. May be repeated.")
    private List<Path> given = new ArrayList<>();

    public List<Path> places() {
        List<Path> places = new ArrayList<>(given);
        String home = System.getProperty("mda.home");
        if (home != null && Files.isDirectory(Path.of(home, "plugins"))) {
            places.add(Path.of(home, "plugins"));
        }
        return places;
    }

    public Mda mda() {
        return mda(Mda.builder());
    }

    Mda mda(Mda.Builder builder) {
        places().forEach(builder::plugins);
        Mda mda = builder.build();
        mda.registry().notes().forEach(note -> command.commandLine().getErr().println(Terminal.printable(note)));
        return mda;
    }
}
