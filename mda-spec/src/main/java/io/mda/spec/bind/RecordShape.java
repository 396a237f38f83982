package io.mda.spec.bind;

import io.mda.api.Parameter;
import io.mda.spec.plugin.Suggestions;
import io.mda.spec.yaml.DottedPath;
import io.mda.spec.yaml.Node;
import io.mda.spec.yaml.Place;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** A parameter record: strict keys, defaults, dotted keys and shorthands. */
record RecordShape(Constructor<?> constructor, List<Field> fields) implements Shape {
    private static final ClassValue<RecordShape> SHAPES = new ClassValue<>() {
        @Override
        protected RecordShape computeValue(Class<?> type) {
            RecordComponent[] components = type.getRecordComponents();
            Class<?>[] types =
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
            Constructor<?> constructor =
                    (Constructor<?>) reflect(() -> type.getDeclaredConstructor(types), IllegalStateException::new);
            constructor.setAccessible(true);
            return new RecordShape(
                    constructor,
                    Arrays.stream(components)
                            .map(Field::of)
                            .flatMap(List::stream)
                            .toList());
        }
    };

    interface Reflective {
        Object call() throws ReflectiveOperationException;
    }

    static RecordShape of(Class<?> type) {
        return SHAPES.get(type);
    }

    /** Calls a plugin's code; the message of its IllegalArgumentException becomes the fault. */
    static Object reflect(Reflective code, Function<String, RuntimeException> fault) {
        try {
            return code.call();
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof IllegalArgumentException refusal) {
                throw fault.apply(String.valueOf(refusal.getMessage()).replaceFirst("\\.$", ""));
            }
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    static String key(String javaName) {
        return javaName.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }

    @Override
    public Object bind(Node node, String what, Binder binder) {
        Node.Mapping given = splitAtHash(expand(unfoldShorthand(node, what), what));
        Object[] arguments = new Object[fields.size()];
        for (int i = 0; i < arguments.length; i++) {
            Field field = fields.get(i);
            Optional<Node> value = given.get(field.key()).or(field::fallback);
            if (value.isEmpty() && field.required()) {
                throw node.place()
                        .fault(what + " needs '" + field.key() + "'. "
                                + field.parameter().doc());
            }
            arguments[i] = value.isEmpty() ? Optional.empty() : binder.bindField(field, value.get());
        }
        return construct(List.of(arguments).iterator(), reason -> node.place().fault(what + ": " + reason + "."));
    }

    /** Takes a value for each field, in order, and gathers those of an inline component into its record. */
    private Object construct(Iterator<Object> values, Function<String, RuntimeException> fault) {
        Object[] arguments = Arrays.stream(constructor.getDeclaringClass().getRecordComponents())
                .map(component -> component.getAnnotation(Parameter.class).inline()
                        ? of(component.getType()).construct(values, fault)
                        : values.next())
                .toArray();
        return reflect(() -> constructor.newInstance(arguments), fault);
    }

    /** Binds only the keys that were written, and returns them as plain data. */
    Map<String, Object> bindGiven(Node.Mapping node, String what, Binder binder) {
        Node.Mapping given = expand(node, what);
        Map<String, Object> plain = new LinkedHashMap<>();
        for (Field field : fields) {
            given.get(field.key())
                    .ifPresent(value -> plain.put(field.key(), field.shape().plain(binder.bindField(field, value))));
        }
        return plain;
    }

    private Optional<Field> shorthand(boolean spec) {
        return fields.stream()
                .filter(field -> field.parameter().shorthand() && field.isSpec() == spec)
                .findFirst();
    }

    private Node.Mapping unfoldShorthand(Node node, String what) {
        Optional<Field> bare = shorthand(false).or(() -> shorthand(true));
        if (!(node instanceof Node.Mapping mapping)) {
            return bare.isEmpty() || node instanceof Node.Empty
                    ? node.mapping(what)
                    : Node.Mapping.empty(node.place()).with(bare.get().key(), node);
        }
        Optional<Node> bareValue = mapping.get(Node.Mapping.BARE);
        if (bareValue.isPresent() && bare.isPresent()) {
            Node.Mapping rest = mapping.without(Node.Mapping.BARE);
            return rest.get(bare.get().key()).isPresent()
                    ? rest
                    : rest.with(bare.get().key(), bareValue.get());
        }
        Optional<Field> spec = shorthand(true);
        if (spec.isEmpty() || mapping.get("type").isEmpty()) {
            return mapping;
        }
        // Beside a `type` every key is the plugin's, but for this record's flags, such as `from-associations`.
        Node.Mapping own = Node.Mapping.empty(node.place());
        Node.Mapping plugin = mapping;
        for (Field field : fields) {
            Optional<Node> value = mapping.get(field.key());
            if (value.isPresent() && field.shape() instanceof Scalars.Flag) {
                own = own.with(field.key(), value.get());
                plugin = plugin.without(field.key());
            }
        }
        return own.with(spec.get().key(), plugin);
    }

    /** Parts {@code FILE#NAME} between the file's key and the key that may follow a hash. */
    private Node.Mapping splitAtHash(Node.Mapping given) {
        String key = given.get("path").isPresent() ? "path" : "file";
        Optional<String> after = fields.stream()
                .filter(field -> field.parameter().afterHash())
                .map(Field::key)
                .findFirst();
        if (after.isEmpty() || !(given.get(key).orElse(given) instanceof Node.Scalar value)) {
            return given;
        }
        OptionalInt mark = Scalars.File.hashMark(value);
        if (mark.isEmpty()) {
            return given;
        }
        if (given.get(after.get()).isPresent()) {
            throw value.place()
                    .fault("the " + after.get() + " is named twice: after the # of " + value.text() + ", and by '"
                            + after.get() + "'.");
        }
        return given.with(key, new Node.Scalar(value.text().substring(0, mark.getAsInt()), value.place()))
                .with(after.get(), new Node.Scalar(value.text().substring(mark.getAsInt() + 1), value.place()));
    }

    /** Finds the field that a key, which may be dotted, starts with. An unknown key is refused with the valid ones. */
    static Field field(List<Field> among, String key, Place place, String what) {
        String first = key.split("\\.", 2)[0];
        return among.stream()
                .filter(candidate -> candidate.key().equals(first))
                .findFirst()
                .orElseThrow(() -> place.fault(what + " has no parameter '" + first + "'. "
                        + Suggestions.forName(
                                first, among.stream().map(Field::key).toList())));
    }

    /** Refuses unknown keys, and applies each dotted key to what was written or else to the default. */
    private Node.Mapping expand(Node.Mapping written, String what) {
        Node.Mapping given = written;
        for (Map.Entry<String, Node.KeyedValue> entry : written.entries().entrySet()) {
            String[] path = entry.getKey().split("\\.", 2);
            Field field = field(fields, entry.getKey(), entry.getValue().place(), what);
            if (path.length == 2) {
                Node value = entry.getValue().value();
                Node base = given.get(field.key()).or(field::fallback).orElse(new Node.Empty(value.place()));
                given = given.without(entry.getKey()).with(field.key(), DottedPath.set(base, path[1], value));
            }
        }
        return given;
    }

    @Override
    public Map<String, Object> plain(Object record) {
        Map<String, Object> plain = new LinkedHashMap<>();
        for (Field field : fields) {
            Object value = field.read(record);
            if (!value.equals(Optional.empty())) {
                plain.put(field.key(), field.shape().plain(value));
            }
        }
        return plain;
    }

    @Override
    public Map<String, Object> schema() {
        List<Object> forms = new ArrayList<>(List.of(JsonSchema.ofFields(fields, Map.of(), true)));
        fields.stream()
                .filter(field -> field.parameter().shorthand())
                .forEach(field -> forms.add(field.shape().schema()));
        return Map.of("anyOf", forms);
    }

    @Override
    public String describe() {
        List<String> forms = new ArrayList<>();
        fields.stream()
                .filter(field -> field.parameter().shorthand())
                .forEach(field -> forms.add(field.shape().describe()));
        forms.add("a mapping");
        return String.join(" or ", forms);
    }

    @Override
    public Optional<RecordShape> nested() {
        return Optional.of(this);
    }
}
