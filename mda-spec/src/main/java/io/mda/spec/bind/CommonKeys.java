package io.mda.spec.bind;

import io.mda.api.Parameter;
import io.mda.spec.plugin.Installed;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Registry;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys that every plugin of a kind takes beside its own, unless it has one of that name itself. */
final class CommonKeys {
    static final String NEGATIVES = "negatives";

    /** Those that one parameter record declares. Every binding asks for them, and reflection is slow. */
    private static final ClassValue<List<Field>> DECLARED = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return Stream.of(type.getRecordComponents())
                    .filter(component -> component.isAnnotationPresent(Parameter.class)
                            && component.getAnnotation(Parameter.class).common())
                    .flatMap(component -> Field.of(component).stream())
                    .toList();
        }
    };

    private CommonKeys() {}

    record OfProtocols(
            @Parameter(
                    doc = "Rank against this many sampled candidates for each held-out pair, not against all.",
                    min = 1)
            Optional<Integer> negatives,

            @Parameter(doc = "Train on only this share of each split's training pairs.", above = 0, max = 1)
            Optional<Double> trainShare,

            @Parameter(doc = "Add this many false pairs for each training pair.", min = 0, max = 10)
            Optional<Double> noise,

            @Parameter(
                    doc =
                            "The false pairs of this level of noise are no candidates. A sweep sets it to its highest level.",
                    min = 0,
                    max = 10)
            Optional<Double> mostNoise) {}

    static List<Field> of(Installed plugin, Registry registry) {
        Stream<Field> declared = registry.all().stream()
                .filter(other -> other.kind() == plugin.kind())
                .flatMap(other -> DECLARED.get(other.parameterType()).stream());
        return Stream.concat(plugin.kind() == Kind.PROTOCOL ? ofProtocols().stream() : Stream.empty(), declared)
                .filter(field -> Binder.shape(plugin).fields().stream()
                        .noneMatch(own -> own.key().equals(field.key())))
                .toList();
    }

    static List<Field> ofProtocols() {
        return RecordShape.of(OfProtocols.class).fields();
    }
}
