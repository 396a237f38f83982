package io.mda.cli;

import io.mda.cli.options.PluginOptions;
import io.mda.report.layout.Terminal;
import io.mda.spec.plugin.Installed;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Registry;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "list", description = "List the datasets, predictors and other plugins that are installed.")
final class ListCommand extends Subcommand implements Runnable {
    @Mixin
    private PluginOptions plugins;

    @Parameters(
            paramLabel = "KIND",
            arity = "0..*",
            description = "List only these kinds: dataset, similarity, predictor, protocol, metric.")
    private List<Kind> kinds = List.of();

    @Override
    public void run() {
        Registry registry = plugins.mda().registry();
        int width = registry.all().stream()
                .mapToInt(plugin -> plugin.id().length())
                .max()
                .orElse(0);
        for (Kind kind : kinds.isEmpty() ? List.of(Kind.values()) : kinds) {
            out().println(kind.id());
            for (Installed plugin : registry.all(kind)) {
                String jar = registry.jars().contains(plugin.origin().location())
                        ? " [" + plugin.origin().fileName() + "]"
                        : "";
                Terminal.paragraph(
                        out(),
                        "  " + plugin.id() + " ".repeat(width - plugin.id().length() + 2),
                        plugin.about().summary() + jar);
            }
            out().println();
        }
        err().println("'mda describe ID' shows one with its parameters.");
    }
}
