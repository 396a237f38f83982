package io.mda.spec;

import static io.mda.spec.bind.JsonSchema.object;

import io.mda.spec.bind.JsonSchema;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Registry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** The JSON Schema of a spec, for editors, with every installed plugin's parameters. */
public final class SpecSchema {
    private SpecSchema() {}

    public static String of(Registry registry) {
        Map<String, Object> grid = object(
                "type",
                "object",
                "minProperties",
                1,
                "description",
                "Parameters, each with a list of values or, under tune, a range such as {from: 0.1, to: 10, log: true}. A dotted key reaches into a nested similarity.");
        Map<String, Object> tune = JsonSchema.ofRecord(
                Search.class, object("metric", JsonSchema.reference(Kind.METRIC), "parameters", grid));
        tune.put("required", List.of("parameters"));
        Map<String, Object> definitions = new LinkedHashMap<>();
        Map<String, Object> keys = new LinkedHashMap<>();
        for (Kind kind : Kind.values()) {
            definitions.put(
                    kind.id(),
                    JsonSchema.ofKind(
                            registry,
                            kind,
                            kind == Kind.PREDICTOR
                                    ? object("tune", tune, "sweep", grid)
                                    : kind == Kind.PROTOCOL ? object("sweep", grid) : Map.of()));
            if (kind == Kind.SIMILARITY) {
                keys.put("similarities", object("type", "object", "additionalProperties", JsonSchema.reference(kind)));
            } else {
                keys.put(kind.id() + "s", JsonSchema.listOf(JsonSchema.reference(kind)));
            }
        }
        Map<String, Object> schema =
                object("$schema", "http://json-schema.org/draft-07/schema#", "title", "An mda experiment");
        schema.putAll(JsonSchema.ofRecord(SpecReader.TopKeys.class, keys));
        schema.remove("patternProperties");
        schema.put("required", List.of("datasets", "predictors"));
        schema.put("definitions", definitions);
        return JsonMapper.builder()
                .enable(SerializationFeature.INDENT_OUTPUT)
                .build()
                .writeValueAsString(schema);
    }
}
