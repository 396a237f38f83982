package io.mda.biology;

import io.mda.api.Vocabulary;
import io.mda.biology.ontology.DiseaseNames;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A dataset's vocabulary on one side: it reads names by {@link DiseaseNames} or {@link MirnaIdentities}, and offers newcomers
 * from {@link Mesh} or {@link MirBase}. Neither is loaded until a question needs it, so an evaluation never waits for them.
 */
public final class Resolver implements Vocabulary {
    private final Supplier<Function<String, Reading>> loadReader;
    private final Supplier<Vocabulary> loadNewcomers;
    private @Nullable Function<String, Reading> reader;
    private @Nullable Vocabulary newcomers;

    /** Takes the ways to load both. */
    public Resolver(Supplier<Function<String, Reading>> loadReader, Supplier<Vocabulary> loadNewcomers) {
        this.loadReader = loadReader;
        this.loadNewcomers = loadNewcomers;
    }

    @Override
    public synchronized Reading read(String name) {
        if (reader == null) {
            reader = loadReader.get();
        }
        return reader.apply(name);
    }

    private synchronized Vocabulary newcomers() {
        if (newcomers == null) {
            newcomers = loadNewcomers.get();
        }
        return newcomers;
    }

    @Override
    public Collection<String> names() {
        return newcomers().names();
    }

    @Override
    public Optional<Newcomer> find(String name) {
        return newcomers().find(name);
    }
}
