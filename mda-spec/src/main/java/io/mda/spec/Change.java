package io.mda.spec;

import io.mda.spec.yaml.DottedPath;
import io.mda.spec.yaml.Node;
import io.mda.spec.yaml.Place;
import io.mda.spec.yaml.Yaml;

/**
 * One {@code --set PATH=VALUE}.
 *
 * @param path dotted, as in {@code protocols.0.repeats}
 * @param value parsed as YAML; its place is the option
 */
public record Change(String path, Node value) {
    public static Change parse(String text) {
        Place place = Place.option("--set " + text);
        String[] parts = text.split("=", 2);
        if (parts.length < 2 || parts[0].isBlank()) {
            throw place.fault("write KEY=VALUE, as in rank=50 or protocols.0.repeats=3.");
        }
        return new Change(parts[0].strip(), Yaml.parse(parts[1], place));
    }

    /** Returns the path's first key. */
    public String head() {
        return path.split("\\.", 2)[0];
    }

    Node applyTo(Node tree) {
        return DottedPath.set(tree, path, value);
    }
}
