package io.mda.cli;

import io.mda.api.About;
import io.mda.api.InputException;
import io.mda.cli.options.PluginOptions;
import io.mda.eval.summary.Literature;
import io.mda.report.layout.Terminal;
import io.mda.spec.bind.ParameterDoc;
import io.mda.spec.plugin.Installed;
import io.mda.spec.plugin.Registry;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "describe",
        description = "Show a plugin's parameters, its citation, and where it differs from its paper.")
final class DescribeCommand extends Subcommand implements Runnable {

    @Mixin
    private PluginOptions plugins;

    @Parameters(paramLabel = "ID", arity = "0..*", description = "The id of a plugin, as 'mda list' shows it.")
    private List<String> ids = List.of();

    @Option(
            names = "--markdown",
            description = "Print a reference page in Markdown. Without an ID, it covers everything that is installed.")
    private boolean markdown;

    @Override
    public void run() {
        PrintWriter out = out();
        Registry registry = plugins.mda().registry();
        List<Installed> chosen = ids.stream().map(registry::get).toList();
        if (markdown) {
            out.print(ReferencePage.of(chosen.isEmpty() ? registry.all() : chosen));
        } else if (chosen.isEmpty()) {
            throw new InputException("Name what to describe, as in 'mda describe scmfmda'. 'mda list' shows the ids.");
        } else {
            chosen.forEach(plugin -> describe(plugin, out));
        }
    }

    private static void describe(Installed plugin, PrintWriter out) {
        About about = plugin.about();
        out.println(about.id() + " (" + plugin.kind().id() + ", from "
                + plugin.origin().fileName() + ")");
        Terminal.paragraph(out, "", about.summary());
        out.println();
        if (!about.citation().isEmpty()) {
            Terminal.paragraph(out, "Cite:      ", about.citation());
        }
        if (!about.fidelity().isEmpty()) {
            Terminal.paragraph(out, "Fidelity:  ", about.fidelity());
        }
        about.published()
                .forEach(figure -> Terminal.paragraph(
                        out,
                        "Published: ",
                        figure.metric() + " " + figure.value() + " on " + figure.dataset() + ", " + figure.protocol()
                                + ", from " + Literature.source(figure)));
        List<ParameterDoc> parameters = ParameterDoc.of(plugin);
        out.println(parameters.isEmpty() ? "No parameters." : "Parameters:");
        for (ParameterDoc parameter : parameters) {
            String fallback = parameter.required()
                    ? "required"
                    : parameter.defaults().isEmpty() ? "optional" : "default " + parameter.defaults();
            Terminal.paragraph(out, "  " + parameter.key() + ": ", parameter.accepts() + "; " + fallback);
            Terminal.paragraph(out, "      ", parameter.doc());
        }
        out.println();
    }
}
