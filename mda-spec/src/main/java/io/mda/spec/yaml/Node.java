package io.mda.spec.yaml;

import io.mda.api.PluginSpec;
import io.mda.api.SimilaritySpec;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** An immutable YAML value with its place. Scalars stay text: the parameter they are bound to decides their type. */
public sealed interface Node {
    /** Returns where it was written. */
    Place place();

    /** Returns it as one line of YAML, for names and messages. */
    String show();

    /** A single value. */
    record Scalar(String text, Place place) implements Node {
        @Override
        public String show() {
            return text;
        }
    }

    /** A key or a list item with nothing after it. */
    record Empty(Place place) implements Node {
        @Override
        public String show() {
            return "";
        }
    }

    /** A list. */
    record ItemList(List<Node> items, Place place) implements Node {
        @Override
        public String show() {
            return items.stream().map(Node::show).collect(Collectors.joining(", ", "[", "]"));
        }
    }

    /** A mapping's value, with the place of its key. */
    record KeyedValue(Place place, Node value) {}

    /** Keys and values, in the order written. */
    record Mapping(Map<String, KeyedValue> entries, Place place) implements Node {
        /** The key under which a bare value stands once other keys have been set beside it. */
        public static final String BARE = "\0";

        /** Returns a mapping with no keys. */
        public static Mapping empty(Place place) {
            return new Mapping(Map.of(), place);
        }

        public Optional<Node> get(String key) {
            return Optional.ofNullable(entries.get(key)).map(KeyedValue::value);
        }

        /** Adds or replaces a key. */
        public Mapping with(String key, Node value) {
            Map<String, KeyedValue> changed = new LinkedHashMap<>(entries);
            changed.put(key, new KeyedValue(value.place(), value));
            return new Mapping(Collections.unmodifiableMap(changed), place);
        }

        /** Drops keys. */
        public Mapping without(String... keys) {
            Map<String, KeyedValue> changed = new LinkedHashMap<>(entries);
            List.of(keys).forEach(changed::remove);
            return new Mapping(Collections.unmodifiableMap(changed), place);
        }

        @Override
        public String show() {
            return entries.entrySet().stream()
                    .map(entry -> (entry.getKey().equals(BARE) ? "" : entry.getKey() + ": ")
                            + entry.getValue().value().show())
                    .collect(Collectors.joining(", ", "{", "}"));
        }
    }

    /** Converts plain data: maps, lists, specs, and anything else as its text. */
    static Node of(Object data, Place place) {
        if (data instanceof PluginSpec spec) {
            return of(plain(spec), place);
        }
        if (data instanceof Map<?, ?> map) {
            Map<String, KeyedValue> entries = new LinkedHashMap<>();
            map.forEach((key, value) -> entries.put(key.toString(), new KeyedValue(place, of(value, place))));
            return new Mapping(Collections.unmodifiableMap(entries), place);
        }
        if (data instanceof List<?> list) {
            return new ItemList(list.stream().map(item -> of(item, place)).toList(), place);
        }
        return new Scalar(data.toString(), place);
    }

    /** Returns a spec as YAML would hold it: a bare id, or a map with its type. */
    static Object plain(PluginSpec spec) {
        Map<String, Object> plain = new LinkedHashMap<>(Map.of("type", spec.type()));
        if (spec instanceof SimilaritySpec similarity && !similarity.name().equals(spec.type())) {
            plain.put("name", similarity.name());
        }
        plain.putAll(spec.parameters());
        return plain.size() == 1 ? spec.type() : plain;
    }

    /** Returns this as a single value's text; {@code what} names it in the fault otherwise. */
    default String text(String what) {
        if (this instanceof Scalar scalar) {
            return scalar.text();
        }
        throw mismatch(what, "a single value");
    }

    /** Returns this as a list's items; a single value or mapping is a list of one. */
    default List<Node> items(String what) {
        if (this instanceof Empty) {
            throw mismatch(what, "a list");
        }
        return this instanceof ItemList sequence ? sequence.items() : List.of(this);
    }

    /** Returns this as a mapping. */
    default Mapping mapping(String what) {
        if (this instanceof Mapping mapping) {
            return mapping;
        }
        throw mismatch(what, "a mapping of keys to values");
    }

    /** Returns the fault for a value that is not what was expected. */
    default RuntimeException mismatch(String what, String expected) {
        return place().fault(what + " must be " + expected
                + (this instanceof Empty ? ", but has no value." : ", not '" + show() + "'."));
    }
}
