package io.mda.spec.plugin;

import io.mda.api.About;
import io.mda.api.Plugin;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A plugin that was found.
 *
 * @param about its id and description
 * @param origin where its code came from
 */
public record Installed(
        Kind kind,
        About about,
        Class<?> type,
        Class<? extends Record> parameterType,
        Origin origin,
        Supplier<?> factory) {

    static Installed of(Kind kind, Supplier<?> factory, Origin origin) {
        Plugin<?> sample = (Plugin<?>) factory.get();
        Class<? extends Record> parameters = recordArgument(sample.getClass())
                .orElseThrow(
                        () -> new IllegalArgumentException(sample.getClass().getName()
                                + " must name its parameter record, as in 'implements "
                                + kind.service().getSimpleName() + "<NoParameters>'"));
        return new Installed(
                kind,
                Objects.requireNonNull(sample.about(), "about() returned null"),
                sample.getClass(),
                parameters,
                origin,
                factory);
    }

    /** Finds the record given as a type argument to the nearest supertype that is a plugin. */
    private static Optional<Class<? extends Record>> recordArgument(Type type) {
        Class<?> raw = (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
        if (!Plugin.class.isAssignableFrom(raw)) {
            return Optional.empty();
        }
        List<Type> supertypes = new ArrayList<>(Arrays.asList(raw.getGenericInterfaces()));
        Optional.ofNullable(raw.getGenericSuperclass()).ifPresent(supertypes::add);
        for (Type supertype : supertypes) {
            Optional<Class<? extends Record>> inherited = recordArgument(supertype);
            if (inherited.isPresent()) {
                return inherited;
            }
        }
        if (type instanceof ParameterizedType generic) {
            for (Type argument : generic.getActualTypeArguments()) {
                if (argument instanceof Class<?> candidate && candidate.isRecord()) {
                    return Optional.of(candidate.asSubclass(Record.class));
                }
            }
        }
        return Optional.empty();
    }

    public String id() {
        return about.id();
    }

    /** Returns the version in its jar's manifest, or {@code unversioned}. */
    public String version() {
        return Objects.requireNonNullElse(type.getPackage().getImplementationVersion(), "unversioned");
    }
}
