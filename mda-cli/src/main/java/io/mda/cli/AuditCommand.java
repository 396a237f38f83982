package io.mda.cli;

import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
import io.mda.cli.audit.AuditRequest;
import io.mda.cli.audit.AuditResult;
import io.mda.cli.audit.PaperAudit;
import io.mda.cli.options.FileOptions;
import io.mda.cli.options.PluginOptions;
import io.mda.cli.scaffold.Installation;
import io.mda.eval.Mda;
import io.mda.spec.Changes;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.plugin.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "audit",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = "%nExample: mda audit pairs.txt --first mirna --mirna-similarity functional=sim.txt --claim auc=0.95",
        description =
                "Check a paper's files for leaks, and put its claim beside popularity alone. The exit code is 3 if a file leaks.")
final class AuditCommand extends Subcommand implements Callable<Integer> {
    private static final int LEAK = 3;
    private static final String PROTOCOL = "protocol.";

    @Parameters(paramLabel = "FILE", description = "The paper's associations.")
    private Path associations;

    @Option(
            names = "--folds",
            arity = "1..*",
            paramLabel = "FILE",
            description =
                    "The paper's test pairs: one file with a column of folds, or a file for each fold. Default: 5-fold cross-validation.")
    private List<Path> folds = new ArrayList<>();

    @Option(
            names = "--training",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Each fold's training pairs, in the order of --folds, to look for test pairs in.")
    private List<Path> training = new ArrayList<>();

    @Option(
            names = "--claim",
            paramLabel = "METRIC=VALUE",
            description = "A figure of the paper, as in auc=0.95. May be repeated.")
    private Map<String, Double> claims = new LinkedHashMap<>();

    @Option(
            names = "--negatives",
            paramLabel = "N",
            description =
                    "Rank against N sampled unknown pairs for each test pair, as many papers do with 1. Default: against all.")
    private Optional<Integer> negatives = Optional.empty();

    @Option(names = "--out", paramLabel = "FILE", description = "The page to write. Default: audit.html.")
    private Path page = Path.of("audit.html");

    @Option(
            names = "--set",
            paramLabel = "K=V",
            description =
                    "Set an option of a file, as in disease-names.header=true, or of the protocol, as in protocol.folds=10. May be repeated.")
    private List<String> overrides = new ArrayList<>();

    @Mixin
    private FileOptions fileOptions;

    @Mixin
    private PluginOptions plugins;

    @Override
    public Integer call() throws IOException {
        Mda mda = plugins.mda();
        OutputFile file = new OutputFile(page);
        refuseFaultyOptions(mda, file);
        Changes changes = new Changes(
                mda.rules(),
                overrides.stream()
                        .filter(change -> !change.startsWith(PROTOCOL))
                        .toList());
        DatasetSpec given = fileOptions.spec(associations);
        BoundPlugin dataset = changes.bind(Kind.DATASET, given.type(), given.parameters(), "audit");
        changes.finish();
        List<String> protocol = Stream.concat(
                        overrides.stream()
                                .filter(change -> change.startsWith(PROTOCOL))
                                .map(change -> change.substring(PROTOCOL.length())),
                        negatives.stream().map(count -> "negatives=" + count))
                .toList();
        PaperAudit audit = new PaperAudit(mda, new AuditRequest(dataset.plain(), folds, training, protocol, claims));
        file.refuse(audit.inputs());
        AuditResult result = audit.run();
        result.print(out());
        file.write(text -> text.write(result.page(
                List.of(String.valueOf(associations.getFileName()), "mda " + Installation.runningVersion()))));
        tell("Wrote " + page + ".");
        return result.leaks().isEmpty() ? 0 : LEAK;
    }

    private void refuseFaultyOptions(Mda mda, OutputFile file) {
        if (!file.endsWith(".html")) {
            throw InputException.in(page, "--out writes a page. End the name in .html.");
        }
        if (folds.isEmpty() && !training.isEmpty()) {
            throw new InputException("--training needs the test pairs too. Give --folds.");
        }
        if (overrides.stream().anyMatch(change -> change.contains("from-associations"))) {
            throw new InputException("An audit takes nobody's word for a matrix. Leave 'from-associations' out.");
        }
        claims.forEach((metric, value) -> {
            if (mda.registry().find(Kind.METRIC, metric).isEmpty()) {
                throw new InputException("--claim: " + mda.registry().unknown(Kind.METRIC, metric));
            }
            if (!(Math.abs(value) <= 1)) {
                throw new InputException("--claim takes a share, as in auc=0.95, not " + value + ".");
            }
        });
    }
}
