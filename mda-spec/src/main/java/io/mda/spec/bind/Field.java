package io.mda.spec.bind;

import io.mda.api.Parameter;
import io.mda.spec.yaml.Node;
import io.mda.spec.yaml.Place;
import io.mda.spec.yaml.Yaml;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One component of a parameter record, with its key in a spec. */
record Field(String key, Parameter parameter, Shape shape, List<Method> accessors, Optional<Node> fallback) {
    /** Returns the component's own field or, if it is inline, those of its record. */
    static List<Field> of(RecordComponent component) {
        String where = component.getDeclaringRecord().getName() + "." + component.getName();
        Parameter parameter = component.getAnnotation(Parameter.class);
        if (parameter == null) {
            throw new IllegalArgumentException(where + " has no @Parameter");
        }
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        if (parameter.inline()) {
            return RecordShape.of(component.getType()).fields().stream()
                    .map(inner -> new Field(
                            inner.key,
                            inner.parameter,
                            inner.shape,
                            Stream.concat(Stream.of(accessor), inner.accessors.stream())
                                    .toList(),
                            inner.fallback))
                    .toList();
        }
        return List.of(new Field(
                RecordShape.key(component.getName()),
                parameter,
                Shape.of(component.getGenericType(), parameter),
                List.of(accessor),
                Optional.of(parameter.defaults())
                        .filter(text -> !text.isEmpty())
                        .map(text -> Yaml.parse(text, Place.inCode("the default of " + where)))));
    }

    boolean required() {
        return fallback.isEmpty() && !(shape instanceof Containers.OptionalOf);
    }

    /** Tells whether it holds a similarity, directly or as an Optional. */
    boolean isSpec() {
        return (shape instanceof Containers.OptionalOf optional ? optional.element() : shape) instanceof SpecShape;
    }

    Object read(Object record) {
        Object value = record;
        for (Method accessor : accessors) {
            Object holder = value;
            value = RecordShape.reflect(() -> accessor.invoke(holder), IllegalStateException::new);
        }
        return value;
    }
}
