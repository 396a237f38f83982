package io.mda.cli;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
import io.mda.api.Offer;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.cli.options.DatasetOptions;
import io.mda.cli.options.FileOptions;
import io.mda.cli.options.PluginOptions;
import io.mda.data.files.Companion;
import io.mda.data.files.FileDataset;
import io.mda.eval.Mda;
import io.mda.report.layout.Terminal;
import io.mda.spec.Changes;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.plugin.Kind;
import io.mda.tables.Phrases;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.json.JsonMapper;

@Command(
        name = "inspect",
        description = "Show how a file or a dataset is read: what was found, merged and skipped.",
        sortOptions = false)
final class InspectCommand extends Subcommand implements Runnable {
    private static final int BUSIEST = 3;

    @Parameters(paramLabel = "FILE|ID", description = "A file of associations or similarities, or the id of a dataset.")
    private String input;

    @Option(names = "--json", description = "Print the findings as JSON.")
    private boolean json;

    @Option(
            names = "--set",
            paramLabel = "K=V",
            description =
                    "Set an option for reading one of the files, as in disease-names.header=true. May be repeated.")
    private List<String> overrides = new ArrayList<>();

    @Mixin
    private FileOptions fileOptions;

    @Mixin
    private PluginOptions plugins;

    @Override
    public void run() {
        Mda mda = plugins.mda();
        boolean known = mda.registry().find(Kind.DATASET, input).isPresent();
        if (known && !Files.isRegularFile(Path.of(input))) {
            if (fileOptions.given()) {
                throw new InputException("'" + input + "' is a dataset, not a file, so a file's options do not apply.");
            }
            show(mda.dataset(DatasetOptions.specOf(bind(mda, DatasetSpec.of(input)))));
            return;
        }
        Path file = Path.of(input);
        if (!Files.exists(file) && !DatasetOptions.isFile(input)) {
            boolean pathLike = file.getNameCount() > 1 || input.matches(".*\\.[a-zA-Z]+");
            throw InputException.in(
                    file,
                    "no such file." + (pathLike ? "" : " " + mda.registry().unknown(Kind.DATASET, input)));
        }
        BoundPlugin dataset = bind(mda, fileOptions.spec(file));
        Companion.of((FileDataset.Parameters) dataset.parameters())
                .ifPresentOrElse(this::show, () -> show(mda.dataset(DatasetOptions.specOf(dataset))));
    }

    private BoundPlugin bind(Mda mda, DatasetSpec dataset) {
        Changes changes = new Changes(mda.rules(), overrides);
        BoundPlugin bound = changes.bind(Kind.DATASET, dataset.type(), dataset.parameters(), "inspect");
        changes.finish();
        return bound;
    }

    private void show(Companion companion) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("kind", companion.kind());
        facts.put("entities", companion.entities());
        String headline = companion.kind().equals("names")
                ? "a list of " + Phrases.count(companion.entities(), "name")
                : "a similarity, " + companion.entities() + " x " + companion.entities();
        print(headline + "; no associations", List.of(), facts, companion.notes());
    }

    private void show(Dataset dataset) {
        Associations associations = dataset.associations();
        int pairs = associations.pairs().size();
        double density = pairs / ((double) associations.diseases() * associations.mirnas());
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("kind", "associations");
        facts.put("diseases", associations.diseases());
        facts.put("mirnas", associations.mirnas());
        facts.put("associations", pairs);
        facts.put("density", density);
        facts.put("synthetic", dataset.synthetic());
        List<List<String>> rows = new ArrayList<>();
        StringBuilder headline = new StringBuilder(dataset.synthetic() ? "synthetic data, " : "");
        for (Side side : Side.values()) {
            String label = dataset.entities(side).label();
            List<String> offers = dataset.offers(side).entrySet().stream()
                    .map(offer -> offer.getKey() + origin(offer.getValue()))
                    .toList();
            facts.put(side.id() + "-label", label);
            facts.put(side.id() + "-similarities", dataset.offers(side).keySet());
            headline.append(Phrases.count(associations.size(side), label)).append(", ");
            rows.add(List.of(label + "s with most pairs:", busiest(associations, side)));
            rows.add(List.of(label + " similarities:", offers.isEmpty() ? "none" : String.join(", ", offers)));
        }
        rows.add(List.of("reports:", describeReports(associations.reports(), facts)));
        headline.append(Phrases.count(pairs, "association"))
                .append(String.format(Locale.ROOT, " (%.3g%% of all pairs)", 100 * density));
        print(headline.toString(), rows, facts, dataset.notes());
    }

    /** Counts the reports and their studies, in words and among the facts. */
    private static String describeReports(List<Report> reports, Map<String, Object> facts) {
        long studies = reports.stream()
                .filter(Report::named)
                .map(Report::study)
                .distinct()
                .count();
        long unnamed = reports.stream().filter(report -> !report.named()).count();
        List<Period> periods =
                reports.stream().map(Report::period).filter(Period::known).toList();
        int undated = reports.size() - periods.size();
        facts.put("reports", reports.size());
        facts.put("studies", studies);
        facts.put("reports-without-study", unnamed);
        facts.put("reports-without-date", undated);
        if (reports.isEmpty()) {
            return "none, so no studies or dates";
        }
        String text = String.format(
                Locale.ROOT, "%,d from %,d %s", reports.size(), studies, studies == 1 ? "study" : "studies");
        if (!periods.isEmpty()) {
            int first = periods.stream().mapToInt(Period::firstYear).min().orElseThrow();
            int last = periods.stream().mapToInt(Period::lastYear).max().orElseThrow();
            facts.put("first-year", first);
            facts.put("last-year", last);
            text += first == last ? ", in " + first : ", " + first + " to " + last;
        }
        return text
                + (unnamed == 0 ? "" : String.format(Locale.ROOT, "; %,d with no study", unnamed))
                + (undated == 0 ? "" : String.format(Locale.ROOT, "; %,d with no date", undated));
    }

    private static String origin(Offer offer) {
        if (offer instanceof Offer.Computed computed) {
            return " (computed by the plugin '" + computed.spec().type() + "')";
        }
        return switch (((Offer.Fixed) offer).risk()) {
            case NONE -> "";
            case UNVERIFIED -> " (unverified: it has no 'from-associations')";
            case FROM_ASSOCIATIONS -> " (from associations: may inflate results)";
        };
    }

    private static String busiest(Associations associations, Side side) {
        return IntStream.range(0, associations.size(side))
                .boxed()
                .sorted(Comparator.comparingInt(entity -> -associations.degree(side, entity)))
                .limit(BUSIEST)
                .map(entity ->
                        associations.entities(side).name(entity) + " (" + associations.degree(side, entity) + ")")
                .collect(Collectors.joining("; "));
    }

    private void print(String headline, List<List<String>> rows, Map<String, Object> facts, List<String> notes) {
        if (json) {
            facts.put("notes", notes);
            out().println(JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(facts));
            return;
        }
        out().println(Terminal.printable(input + ": " + headline));
        Terminal.table(out(), "  ", rows);
        if (!notes.isEmpty()) {
            out().println();
            notes.forEach(note -> Terminal.paragraph(out(), "- ", note));
        }
    }
}
