package io.mda.bench;

import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
import io.mda.bench.order.WorkOrder;
import io.mda.bench.order.WorkOrder.WorkKind;
import io.mda.bench.work.Works;
import io.mda.eval.Mda;
import io.mda.linalg.Backend;
import io.mda.spec.Change;
import io.mda.spec.Changes;
import io.mda.spec.Contestant;
import io.mda.spec.Spec;
import io.mda.spec.bind.ParameterDoc;
import io.mda.spec.plugin.Installed;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Origin;
import io.mda.spec.plugin.Registry;
import io.mda.spec.plugin.Suggestions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What can be measured: the installed plugins or, with a spec, its predictors and datasets under their names. */
final class Subjects {
    /** What a similarity that combines others is given, unless a setting says otherwise. */
    private static final List<String> VIEWS = List.of("semantic", "functional", "gip");

    private final BenchInputs inputs;
    private final Mda mda;
    private final Optional<Spec> spec;

    Subjects(BenchInputs inputs) {
        this.inputs = inputs;
        Mda.Builder builder = Mda.builder().threads(1).allowCommands(inputs.allowCommands());
        inputs.plugins().forEach(builder::plugins);
        Mda plain = builder.build();
        spec = inputs.spec().map(file -> plain.read(file, inputs.settings().toArray(String[]::new)));
        mda = spec.map(plain::under).orElse(plain);
    }

    BenchInputs inputs() {
        return inputs;
    }

    Registry registry() {
        return mda.registry();
    }

    Optional<Spec> spec() {
        return spec;
    }

    /** Returns the build that the user has now. */
    MeasuredBuild build() {
        return new MeasuredBuild(List.of(), inputs.plugins(), inputs.spec());
    }

    /** Loads a case's data here, which shows a download's progress, and any fault once rather than for each plugin. */
    void checkData(String data) {
        spec.stream()
                .flatMap(it -> it.datasets().stream())
                .filter(item -> item.name().equals(data))
                .findFirst()
                .ifPresentOrElse(
                        item -> mda.dataset(new DatasetSpec(
                                item.plugin().id(), item.plugin().plain())),
                        () -> mda.dataset(Works.dataset(data)));
    }

    /** Says in an {@link InputException} why something cannot be measured. */
    void check(String id) {
        if (!Case.isProduct(id)) {
            parameters(id);
        }
    }

    /** Returns what a build is to do for a case. */
    CaseJob job(Case measured, MeasuredBuild build) {
        String id = measured.id();
        return new CaseJob(
                new WorkOrder(
                        kind(id),
                        id,
                        measured.data(),
                        measured.backend().name(),
                        build.plugins().stream()
                                .map(place -> place.toAbsolutePath().toString())
                                .toList(),
                        Case.isProduct(id) ? Map.of() : parameters(id),
                        build.spec()
                                .map(file -> file.toAbsolutePath().toString())
                                .orElse(""),
                        inputs.settings(),
                        inputs.allowCommands()),
                build.classPath());
    }

    WorkKind kind(String id) {
        if (Case.isProduct(id)) {
            return id.equals(Case.PRODUCT) ? WorkKind.PRODUCT : WorkKind.SINGLE_PRODUCT;
        }
        Installed plugin = plugin(id);
        return plugin.kind() == Kind.SIMILARITY
                ? WorkKind.SIMILARITY
                : plugin.about().runsCommands() ? WorkKind.PROGRAM : WorkKind.PREDICTOR;
    }

    /** Returns the plugin that an id, or a name of the spec, stands for. */
    Installed plugin(String id) {
        if (spec.isEmpty()) {
            return mda.registry().get(id);
        }
        List<Contestant> all = spec.get().contestants();
        return mda.registry()
                .get(all.stream()
                        .filter(contestant -> contestant.name().equals(id))
                        .findFirst()
                        .orElseThrow(() -> InputException.in(
                                spec.get().file().orElseThrow(),
                                "no predictor is called '" + id + "'. "
                                        + Suggestions.forName(
                                                id,
                                                all.stream()
                                                        .map(Contestant::name)
                                                        .toList())))
                        .spec()
                        .type());
    }

    /** Names the code behind a case: its jar, that jar's version, and the start of its checksum. */
    String version(String id) {
        Origin origin =
                Case.isProduct(id) ? Origin.of(Backend.class) : plugin(id).origin();
        return origin.fileName() + (Case.isProduct(id) ? "" : " " + plugin(id).version()) + " ("
                + origin.sha256().substring(0, 12) + ")";
    }

    /** Checks the settings against a plugin, and returns the parameters that they give. A spec holds its own. */
    private Map<String, Object> parameters(String id) {
        Installed plugin = plugin(id);
        if (spec.isPresent()) {
            return Map.of();
        }
        if (plugin.kind() != Kind.PREDICTOR && plugin.kind() != Kind.SIMILARITY) {
            throw new InputException(
                    "'" + id + "' is a " + plugin.kind().id() + "; only predictors and similarities are measured.");
        }
        if (plugin.about().runsCommands()) {
            throw new InputException("'" + id + "' runs a program that a spec must name. Give --spec.");
        }
        Set<String> set = inputs.settings().stream()
                .map(Change::parse)
                .map(change -> change.path().replaceFirst("^\\w+s\\.0\\.", "").split("\\.", 2)[0])
                .collect(Collectors.toSet());
        Map<String, Object> given = new HashMap<>();
        for (ParameterDoc doc : ParameterDoc.of(plugin)) {
            if (doc.required() && plugin.kind() == Kind.SIMILARITY && doc.key().equals("of")) {
                given.put("of", VIEWS);
            } else if (doc.required() && !doc.key().contains(".") && !set.contains(doc.key())) {
                throw new InputException("'" + id + "' has no default for '" + doc.key()
                        + "'. Measure it with: mda bench " + id + " --set " + doc.key() + "=VALUE");
            }
        }
        Changes changes = new Changes(mda.rules(), inputs.settings());
        Map<String, Object> bound =
                new TreeMap<>(changes.bind(plugin.kind(), id, given, id).plain());
        changes.finish();
        bound.keySet().removeIf(key -> !set.contains(key) && !given.containsKey(key));
        return bound;
    }
}
