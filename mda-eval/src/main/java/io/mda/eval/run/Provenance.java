package io.mda.eval.run;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.eval.folder.Caution;
import io.mda.eval.folder.DrewOn;
import io.mda.eval.folder.Manifest;
import io.mda.eval.plan.Plan;
import io.mda.eval.plan.Trial;
import io.mda.eval.summary.Board;
import io.mda.eval.summary.Scorecard;
import io.mda.spec.Contestant;
import io.mda.spec.Spec;
import io.mda.spec.SpecItem;
import io.mda.spec.plugin.Installed;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gathers a run's {@link Manifest}: the data, settings, code and machine behind its tables. */
record Provenance(Plan plan, Instant started) {
    /** Returns a manifest that claims the folder for this spec, and keeps its tables from being read. */
    Manifest unfinished() {
        return manifest(false, List.of(), List.of());
    }

    Manifest finished(Results results) {
        return manifest(true, results.boards(), results.failures());
    }

    private Manifest manifest(boolean complete, List<Board> boards, List<Failure> failures) {
        Spec spec = plan.spec();
        return new Manifest(
                Manifest.FORMAT,
                spec.name(),
                Objects.requireNonNullElse(Provenance.class.getPackage().getImplementationVersion(), "unversioned"),
                spec.seed(),
                complete,
                spec.resolved(),
                started.truncatedTo(ChronoUnit.SECONDS).toString(),
                Duration.between(started, Instant.now()).toMillis() / 1000.0,
                environment(),
                plan.checksums().entrySet().stream()
                        .map(file -> new Manifest.InputFile(file.getKey(), file.getValue()))
                        .toList(),
                plugins(boards),
                IntStream.range(0, spec.datasets().size())
                        .mapToObj(this::dataset)
                        .toList(),
                plan.trials().stream()
                        .collect(Collectors.toMap(
                                Trial::protocol, this::protocol, (first, other) -> first, TreeMap::new))
                        .values()
                        .stream()
                        .toList(),
                plan.contestants().stream().map(Provenance::predictor).toList(),
                plan.metrics().stream()
                        .map(metric -> new Manifest.MetricFacts(
                                metric.name(), metric.plugin().id()))
                        .toList(),
                results(boards, failures),
                notes(boards, failures),
                Manifest.STATISTICS);
    }

    private Map<String, Object> environment() {
        return new TreeMap<>(Map.of(
                "java", System.getProperty("java.vm.name") + " " + Runtime.version(),
                "os", System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                "processors", Runtime.getRuntime().availableProcessors(),
                "backend", plan.settings().backend().id(),
                "threads", plan.threads()));
    }

    private List<Manifest.PluginFacts> plugins(List<Board> boards) {
        Set<String> ids = new HashSet<>(plan.sources());
        plan.metrics().forEach(item -> ids.add(item.plugin().id()));
        plan.spec().items().forEach(item -> ids.add(item.plugin().id()));
        boards.forEach(
                board -> board.cards().forEach(card -> ids.addAll(card.sources().plugins())));
        return plan.registry().all().stream()
                .filter(plugin -> ids.contains(plugin.id()))
                .map(Provenance::plugin)
                .toList();
    }

    private static Manifest.PluginFacts plugin(Installed plugin) {
        About about = plugin.about();
        return new Manifest.PluginFacts(
                about.id(),
                plugin.kind().id(),
                about.summary(),
                about.citation(),
                about.fidelity(),
                plugin.version(),
                plugin.origin().fileName(),
                plugin.origin().sha256(),
                about.published());
    }

    private Manifest.DatasetFacts dataset(int index) {
        SpecItem item = plan.spec().datasets().get(index);
        Dataset dataset = plan.datasets().get(index);
        Associations known = dataset.associations();
        List<String> fixed = Arrays.stream(Side.values())
                .flatMap(side -> dataset.offers(side).entrySet().stream()
                        .filter(offer -> offer.getValue() instanceof Offer.Fixed)
                        .map(offer -> dataset.entities(side).label() + " " + offer.getKey()))
                .toList();
        return new Manifest.DatasetFacts(
                item.name(),
                item.plugin().id(),
                dataset.synthetic(),
                known.entities(Side.DISEASE).label(),
                known.entities(Side.MIRNA).label(),
                known.diseases(),
                known.mirnas(),
                known.pairs().size(),
                fixed,
                dataset.notes());
    }

    private Manifest.ProtocolFacts protocol(Trial trial) {
        SpecItem item = plan.spec().protocols().get(trial.protocol());
        return new Manifest.ProtocolFacts(
                item.name(),
                item.plugin().id(),
                trial.design().id(),
                item.plugin().plain(),
                item.sweep().map(sweep -> new Manifest.SweepFacts(sweep.study(), sweep.point())));
    }

    private static Manifest.PredictorFacts predictor(Contestant contestant) {
        return new Manifest.PredictorFacts(
                contestant.name(),
                contestant.spec().type(),
                contestant.untuned(),
                contestant.tuning() != null,
                Optional.ofNullable(contestant.sweep())
                        .map(sweep -> new Manifest.SweepFacts(sweep.study(), sweep.point())));
    }

    private static List<Manifest.Result> results(List<Board> boards, List<Failure> failures) {
        List<Manifest.Result> results = new ArrayList<>();
        for (Board board : boards) {
            for (Scorecard card : board.cards()) {
                DrewOn used = card.sources();
                results.add(new Manifest.Result(
                        board.dataset(),
                        board.protocol(),
                        card.name(),
                        card.folds().size(),
                        card.seconds(),
                        used.inflated(),
                        !used.unverified().isEmpty(),
                        card.cautions().contains(Caution.NEAR_PERFECT),
                        board.audit().notAudited().getOrDefault(card.name(), ""),
                        used.similarities(),
                        used.notes(),
                        ""));
            }
        }
        failures.stream()
                .filter(failure -> !failure.leaked())
                .forEach(failure -> results.add(new Manifest.Result(
                        failure.dataset(),
                        failure.protocol(),
                        failure.predictor(),
                        0,
                        0,
                        false,
                        false,
                        false,
                        "",
                        List.of(),
                        List.of(),
                        failure.message())));
        return results;
    }

    private List<String> notes(List<Board> boards, List<Failure> failures) {
        List<String> notes = new ArrayList<>(plan.registry().notes());
        boards.forEach(board ->
                board.notes().forEach(note -> notes.add(board.dataset() + ", " + board.protocol() + ": " + note)));
        failures.stream().filter(Failure::leaked).forEach(failure -> notes.add(failure.message()));
        return notes;
    }
}
