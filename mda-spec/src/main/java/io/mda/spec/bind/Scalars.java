package io.mda.spec.bind;

import io.mda.api.InputException;
import io.mda.spec.plugin.Suggestions;
import io.mda.spec.yaml.Node;
import io.mda.tables.TableSource;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.WeakHashMap;

/** The shapes of single values other than numbers. */
final class Scalars {
    private Scalars() {}

    record TextShape() implements Shape {
        @Override
        public Object bind(Node node, String what, Binder binder) {
            return node.text(what);
        }

        @Override
        public Map<String, Object> schema() {
            return Map.of("type", List.of("string", "number", "boolean"));
        }

        @Override
        public String describe() {
            return "text";
        }
    }

    record Flag() implements Shape {
        @Override
        public Object bind(Node node, String what, Binder binder) {
            if (!node.show().matches("(?i)true|false")) {
                throw node.mismatch(what, describe());
            }
            return Boolean.valueOf(node.show());
        }

        @Override
        public Map<String, Object> schema() {
            return Map.of("type", "boolean");
        }

        @Override
        public String describe() {
            return "true or false";
        }
    }

    record OneOf(Class<?> type) implements Shape {
        private List<String> words() {
            return Arrays.stream(type.getEnumConstants()).map(this::plain).toList();
        }

        @Override
        public Object bind(Node node, String what, Binder binder) {
            int index = words().indexOf(node.text(what).toLowerCase(Locale.ROOT));
            if (index < 0) {
                throw node.place()
                        .fault(what + " cannot be '" + node.show() + "'. " + Suggestions.forName(node.show(), words()));
            }
            return type.getEnumConstants()[index];
        }

        @Override
        public String plain(Object value) {
            return ((Enum<?>) value).name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        @Override
        public Map<String, Object> schema() {
            return Map.of("enum", words());
        }

        @Override
        public String describe() {
            return "one of " + String.join(", ", words());
        }
    }

    record File(boolean checked) implements Shape {
        private static Path resolve(Node node, String text) {
            return node.place()
                    .folder()
                    .resolve(text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text);
        }

        /** Returns the place of the {@code #} if a value is {@code FILE#NAME}. */
        static OptionalInt hashMark(Node.Scalar value) {
            return TableSource.hashMark(value.text(), text -> {
                try {
                    return Files.isRegularFile(resolve(value, text));
                } catch (InvalidPathException e) {
                    return false;
                }
            });
        }

        @Override
        public Object bind(Node node, String what, Binder binder) {
            String text = node.text(what);
            Path file;
            try {
                file = resolve(node, text);
            } catch (InvalidPathException e) {
                throw new InputException(node.place() + ": " + what + " cannot be the path '" + text + "' here.", e);
            }
            if (!checked && !text.isBlank()) {
                return file;
            }
            file = binder.locate(file);
            if (text.isBlank() || !Files.isReadable(file)) {
                throw node.place().fault(what + (Files.exists(file) ? " cannot be read: " : " names no file: ") + file);
            }
            binder.found(file);
            return file;
        }

        @Override
        public Object plain(Object value) {
            return value.toString();
        }

        @Override
        public Map<String, Object> schema() {
            return Map.of("type", "string");
        }

        @Override
        public String describe() {
            return checked ? "a file" : "a path";
        }
    }

    /** A type that reads itself with {@code parse(String)}. It is written with {@code toString()} only if that reads back as an equal value, and otherwise as the user wrote it. */
    record Parsed(Method parse) implements Shape {
        /** The text that each value was read from. */
        private static final Map<Object, String> WRITTEN = Collections.synchronizedMap(new WeakHashMap<>());

        static Optional<Shape> of(Class<?> type) {
            return Arrays.stream(type.getDeclaredMethods())
                    .filter(method -> method.getName().equals("parse")
                            && Modifier.isStatic(method.getModifiers())
                            && Arrays.equals(method.getParameterTypes(), new Class<?>[] {String.class}))
                    .findFirst()
                    .map(method -> {
                        method.setAccessible(true);
                        return new Parsed(method);
                    });
        }

        @Override
        public Object bind(Node node, String what, Binder binder) {
            String text = node.text(what);
            Object value = RecordShape.reflect(
                    () -> parse.invoke(null, text),
                    reason -> node.place().fault(what + " cannot be '" + text + "': " + reason + "."));
            WRITTEN.put(value, text);
            return value;
        }

        @Override
        public Object plain(Object value) {
            return readsBack(value) ? value.toString() : WRITTEN.getOrDefault(value, value.toString());
        }

        private boolean readsBack(Object value) {
            try {
                return value.equals(parse.invoke(null, value.toString()));
            } catch (ReflectiveOperationException e) {
                return false;
            }
        }

        @Override
        public Map<String, Object> schema() {
            return Map.of("type", List.of("string", "number"));
        }

        @Override
        public String describe() {
            return "a "
                    + RecordShape.key(parse.getDeclaringClass().getSimpleName()).replace('-', ' ');
        }
    }
}
