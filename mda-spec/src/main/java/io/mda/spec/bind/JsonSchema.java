package io.mda.spec.bind;

import io.mda.spec.plugin.Installed;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Registry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Builds JSON Schema, as plain data, from parameter records. */
public final class JsonSchema {
    private JsonSchema() {}

    /** Returns a JSON object from keys and values in turn, in that order. */
    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    /** Refers to the definition of a kind. */
    public static Map<String, Object> reference(Kind kind) {
        return Map.of("$ref", "#/definitions/" + kind.id());
    }

    /** Allows a list of items, or one item alone. */
    public static Map<String, Object> listOf(Map<String, Object> item) {
        return Map.of("anyOf", List.of(object("type", "array", "items", item), item));
    }

    /** Describes a record that is no plugin's, with more keys beside its own. */
    public static Map<String, Object> ofRecord(Class<? extends Record> type, Map<String, Object> more) {
        return ofFields(RecordShape.of(type).fields(), more, true);
    }

    /** Defines a kind: the id of any installed plugin, or a mapping with its parameters and the {@code more} keys. */
    public static Map<String, Object> ofKind(Registry registry, Kind kind, Map<String, Object> more) {
        List<Object> forms = new ArrayList<>(List.of(Map.of("enum", registry.ids(kind))));
        for (Installed plugin : registry.all(kind)) {
            Map<String, Object> keys =
                    object("type", Map.of("const", plugin.id()), "name", new Scalars.TextShape().schema());
            keys.putAll(more);
            // A dataset's offer may supply what a similarity requires.
            Map<String, Object> form = ofFields(
                    Stream.concat(Binder.shape(plugin).fields().stream(), CommonKeys.of(plugin, registry).stream())
                            .toList(),
                    keys,
                    kind != Kind.SIMILARITY);
            form.put("description", plugin.about().summary());
            forms.add(form);
        }
        if (kind == Kind.SIMILARITY) {
            forms.add(object("type", "string", "description", "A name from the dataset or from 'similarities'."));
            forms.add(object(
                    "type",
                    "object",
                    "required",
                    List.of("type"),
                    "properties",
                    Map.of("type", Map.of("not", Map.of("enum", registry.ids(kind))))));
        }
        return Map.of("anyOf", forms);
    }

    static Map<String, Object> ofFields(List<Field> fields, Map<String, Object> more, boolean complete) {
        Map<String, Object> properties = new LinkedHashMap<>(more);
        List<String> required = new ArrayList<>(more.containsKey("type") ? List.of("type") : List.of());
        for (Field field : fields) {
            Map<String, Object> property = new LinkedHashMap<>(field.shape().schema());
            property.put(
                    "description",
                    field.parameter().doc()
                            + field.fallback()
                                    .map(node -> " Default: " + node.show())
                                    .orElse(""));
            properties.put(field.key(), property);
            if (complete && field.required()) {
                required.add(field.key());
            }
        }
        return object(
                "type",
                "object",
                "properties",
                properties,
                "required",
                required,
                "patternProperties",
                Map.of("\\.", Map.of()),
                "additionalProperties",
                false);
    }
}
