package io.mda.cli;

import io.mda.api.PluginSpec;
import io.mda.eval.Mda;
import io.mda.eval.bind.ParameterDoc;
import io.mda.eval.plugin.Kind;
import io.mda.eval.plugin.Suggestions;
import io.mda.eval.yaml.DottedPath;
import io.mda.eval.yaml.Node;
import io.mda.eval.yaml.Place;
import io.mda.eval.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The {@code --set} options of a command with one dataset and one method. A bare key goes to whichever has it. */
final class Changes {
    private static final Set<String> SPEC_KEYS =
            Set.of("name", "seed", "datasets", "similarities", "predictors", "protocols", "metrics");

    private final List<String> waiting;
    private final Set<String> keys = new TreeSet<>();

    Changes(List<String> given) {
        this.waiting = new ArrayList<>(given);
        for (String change : given) {
            if (change.indexOf('=') < 1) {
                throw place(change).fault("write KEY=VALUE, as in rank=50.");
            }
        }
    }

    private static Place place(String change) {
        return Place.option("--set " + change);
    }

    private static String head(String change) {
        return change.split("[.=]", 2)[0].strip();
    }

    /** Takes the changes that address a spec from its root. */
    String[] takeForSpec() {
        List<String> taken = waiting.stream()
                .filter(change -> SPEC_KEYS.contains(head(change)))
                .toList();
        waiting.removeAll(taken);
        return taken.toArray(String[]::new);
    }

    /** Tells whether any change is left for a plugin. */
    boolean waiting() {
        return !waiting.isEmpty();
    }

    /** Takes the changes that address one plugin, and returns it with them, ready to be bound. */
    Node takeFor(Mda mda, Kind kind, PluginSpec plugin, String option) {
        Place place = Place.option(option);
        Node node =
                Node.of(plugin.parameters(), place).mapping(option).with("type", new Node.Scalar(plugin.type(), place));
        List<String> own = mda.registry().find(kind, plugin.type()).stream()
                .flatMap(installed -> ParameterDoc.of(installed).stream())
                .map(parameter -> head(parameter.key()))
                .toList();
        keys.addAll(own);
        // Without a spec, the dataset and the predictor still answer to their places in one.
        String position = kind.id() + "s.0.";
        for (String change : List.copyOf(waiting)) {
            if (change.startsWith(position) || own.contains(head(change))) {
                String[] parts = change.substring(change.startsWith(position) ? position.length() : 0)
                        .split("=", 2);
                node = DottedPath.set(node, parts[0].strip(), Yaml.parse(parts[1], place(change)));
                waiting.remove(change);
            }
        }
        return node;
    }

    /** Refuses a change that nothing took. */
    void finish() {
        if (waiting()) {
            String change = waiting.get(0);
            throw place(change)
                    .fault("neither the dataset nor the method has a parameter '" + head(change) + "'. "
                            + Suggestions.forName(head(change), keys));
        }
    }
}
