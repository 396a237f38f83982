package io.mda.bench;

import io.mda.api.InputException;
import io.mda.eval.Mda;
import io.mda.eval.bind.Binder;
import io.mda.eval.bind.Bound;
import io.mda.eval.bind.ParameterDoc;
import io.mda.eval.bind.Typed;
import io.mda.eval.plugin.Installed;
import io.mda.eval.plugin.Kind;
import io.mda.eval.yaml.DottedPath;
import io.mda.eval.yaml.Node;
import io.mda.eval.yaml.Place;
import io.mda.eval.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a child JVM needs in order to find and bind the plugins as its parent did.
 *
 * @param places folders and jars of plugins
 * @param settings parameters for every plugin measured, each {@code KEY=VALUE}
 */
record Plugins(List<String> places, List<String> settings) {
    /** What a similarity that combines others is given, unless a setting says otherwise. */
    private static final List<String> VIEWS = List.of("semantic", "functional", "gip");

    Mda.Builder builder() {
        Mda.Builder builder = Mda.builder().threads(1);
        places.forEach(place -> builder.plugins(Path.of(place)));
        return builder;
    }

    /** Binds a plugin, or says in an {@link InputException} why it cannot be measured. */
    Bound bind(Mda mda, String id) {
        Installed plugin = mda.registry().get(id);
        if (plugin.kind() != Kind.PREDICTOR && plugin.kind() != Kind.SIMILARITY) {
            throw new InputException(
                    "'" + id + "' is a " + plugin.kind().id() + "; only predictors and similarities are measured.");
        }
        if (plugin.about().runsCommands()) {
            throw new InputException("'" + id + "' runs a program that a spec must name.");
        }
        List<String> required = ParameterDoc.of(plugin).stream()
                .filter(doc -> doc.required() && !doc.key().contains("."))
                .map(ParameterDoc::key)
                .toList();
        Place place = Place.inCode(id);
        Node given = Node.of(
                plugin.kind() == Kind.SIMILARITY && required.contains("of") ? Map.of("of", VIEWS) : Map.of(), place);
        for (String setting : settings) {
            String[] parts = setting.split("=", 2);
            if (parts.length < 2 || parts[0].isBlank()) {
                throw new InputException("--set " + setting + ": write it as KEY=VALUE, such as rank=20.");
            }
            given = DottedPath.set(given, parts[0].strip(), Yaml.parse(parts[1], Place.option("--set " + setting)));
        }
        Node.Mapping parameters = given.mapping(id);
        for (String key : required) {
            if (parameters.get(key).isEmpty()) {
                throw new InputException("'" + id + "' has no default for '" + key + "'. Measure it with: mda bench "
                        + id + " --set " + key + "=VALUE");
            }
        }
        return new Binder(mda.rules(), Map.of())
                .plugin(plugin.kind(), new Typed(new Node.Scalar(id, place), Optional.empty(), parameters));
    }
}
