package io.mda.spec;

import io.mda.spec.yaml.DottedPath;
import io.mda.spec.yaml.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/** The combinations of the values listed under {@code sweep}, or under {@code tune}'s {@code parameters}. */
record ParameterGrid(Map<String, List<Node>> axes, Node written) {
    static final int MOST_POINTS = 10_000;

    /** One value for each parameter. */
    record Setting(Map<String, Node> values) {
        Node.Mapping applyTo(Node.Mapping parameters) {
            Node changed = parameters;
            for (Map.Entry<String, Node> value : values.entrySet()) {
                changed = DottedPath.set(changed, value.getKey(), value.getValue());
            }
            return (Node.Mapping) changed;
        }

        Map<String, String> shown() {
            Map<String, String> shown = new LinkedHashMap<>();
            values.forEach((key, value) -> shown.put(key, value.show()));
            return shown;
        }

        Setting with(String key, Node value) {
            Map<String, Node> more = new LinkedHashMap<>(values);
            more.put(key, value);
            return new Setting(more);
        }
    }

    static ParameterGrid of(Node node, String what) {
        Map<String, List<Node>> axes = new LinkedHashMap<>();
        node.mapping(what).entries().forEach((key, entry) -> {
            List<Node> values = entry.value().items("'" + key + "'");
            if (values.isEmpty() || values.stream().map(Node::show).distinct().count() < values.size()) {
                throw entry.value().mismatch("'" + key + "'", "a list of one or more different values");
            }
            axes.put(key, values);
        });
        if (axes.isEmpty()) {
            throw node.mismatch(what, "one or more parameters, each with a list of values");
        }
        return new ParameterGrid(axes, node);
    }

    double size() {
        return axes.values().stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
    }

    /** Lists every combination, the last parameter changing fastest. */
    List<Setting> all() {
        if (size() > MOST_POINTS) {
            throw written.place()
                    .fault("this grid has " + (long) size() + " points, past the limit of " + MOST_POINTS
                            + ". List fewer values, or tune with 'method: random'.");
        }
        List<Setting> settings = List.of(new Setting(Map.of()));
        for (Map.Entry<String, List<Node>> axis : axes.entrySet()) {
            settings = settings.stream()
                    .flatMap(setting -> axis.getValue().stream().map(value -> setting.with(axis.getKey(), value)))
                    .toList();
        }
        return settings;
    }

    /** Draws different combinations; all of them if there are no more than {@code count}. */
    List<Setting> sample(int count, SplittableRandom random) {
        if (size() <= count) {
            return all();
        }
        Set<Setting> drawn = new LinkedHashSet<>();
        while (drawn.size() < count) {
            Map<String, Node> values = new LinkedHashMap<>();
            axes.forEach((key, listed) -> values.put(key, listed.get(random.nextInt(listed.size()))));
            drawn.add(new Setting(values));
        }
        return new ArrayList<>(drawn);
    }
}
