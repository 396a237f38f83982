package io.mda.cli;

import io.mda.cli.options.PluginOptions;
import io.mda.spec.SpecSchema;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "schema", description = "Print the JSON Schema of a spec, for an editor's completion and checks.")
final class SchemaCommand extends Subcommand implements Runnable {
    @Mixin
    private PluginOptions plugins;

    @Override
    public void run() {
        out().println(SpecSchema.of(plugins.mda().registry()));
    }
}
