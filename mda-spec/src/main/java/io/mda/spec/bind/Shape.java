package io.mda.spec.bind;

import io.mda.api.DatasetSpec;
import io.mda.api.Parameter;
import io.mda.api.PredictorSpec;
import io.mda.api.SimilaritySpec;
import io.mda.spec.plugin.Kind;
import io.mda.spec.yaml.Node;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a parameter of one Java type may be: how it is read, written back and described. */
interface Shape {
    /** Reads a value; {@code what} names it in a fault. */
    Object bind(Node node, String what, Binder binder);

    /** Returns a bound value as plain data that binds to an equal value. */
    default Object plain(Object value) {
        return value;
    }

    Map<String, Object> schema();

    /** Returns a few words on what may be written. */
    String describe();

    /** Returns the record that this is or holds, whose keys need describing too. */
    default Optional<RecordShape> nested() {
        return Optional.empty();
    }

    static Shape of(Type type, Parameter parameter) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            Shape element = of(arguments[arguments.length - 1], parameter);
            if (generic.getRawType() == List.class) {
                return new Containers.ListOf(element);
            }
            if (generic.getRawType() == Optional.class) {
                return new Containers.OptionalOf(element);
            }
            if (generic.getRawType() == Map.class && arguments[0] == String.class) {
                return new Containers.MapOf(element);
            }
        }
        if (type instanceof Class<?> plain) {
            Optional<Shape> shape = simple(plain, parameter)
                    .or(() -> NumberShape.of(plain, parameter))
                    .or(() -> Scalars.Parsed.of(plain));
            if (shape.isPresent()) {
                return shape.get();
            }
            if (plain.isRecord()) {
                return RecordShape.of(plain);
            }
        }
        throw new IllegalArgumentException("a parameter cannot have the type " + type.getTypeName());
    }

    private static Optional<Shape> simple(Class<?> type, Parameter parameter) {
        if (type.isEnum()) {
            return Optional.of(new Scalars.OneOf(type));
        }
        return Optional.ofNullable(Map.<Class<?>, Shape>of(
                        String.class, new Scalars.TextShape(),
                        boolean.class, new Scalars.Flag(),
                        Boolean.class, new Scalars.Flag(),
                        Path.class, new Scalars.File(parameter.checked()),
                        SimilaritySpec.class, new SpecShape(Kind.SIMILARITY),
                        PredictorSpec.class, new SpecShape(Kind.PREDICTOR),
                        DatasetSpec.class, new SpecShape(Kind.DATASET))
                .get(type));
    }
}
