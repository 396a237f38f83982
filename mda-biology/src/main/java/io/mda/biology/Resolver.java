package io.mda.biology;

import io.mda.api.Vocabulary;
import io.mda.biology.ontology.DiseaseNames;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A dataset's vocabulary on one side: it reads names by {@link DiseaseNames} or {@link MirnaIdentities}, and offers newcomers
 * from {@link Mesh} or {@link MirBase}. Neither is loaded until a question needs it, so an evaluation never waits for them.
 *
 * @param diseases what else is known, on the side of the diseases
 * @param counterparts those of rodents, on the side of the miRNAs
 */
public record Resolver(
        Supplier<Function<String, Reading>> reader,
        Supplier<Vocabulary> newcomers,
        Optional<DiseaseSources> diseases,
        Optional<Supplier<Counterparts>> counterparts)
        implements Vocabulary {
    /** Takes the ways to load both. */
    public Resolver {
        reader = new Lazy<>(reader);
        newcomers = new Lazy<>(newcomers);
        counterparts = counterparts.map(Lazy::new);
    }

    @Override
    public Reading read(String name) {
        return reader.get().apply(name);
    }

    @Override
    public Collection<String> names() {
        return newcomers.get().names();
    }

    @Override
    public Optional<Newcomer> find(String name) {
        return newcomers.get().find(name);
    }
}
