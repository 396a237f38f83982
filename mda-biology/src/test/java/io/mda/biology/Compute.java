package io.mda.biology;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import io.mda.eval.Mda;
import io.mda.names.MirnaNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** A similarity as the engine computes it, read by name. */
record Compute(Entities entities, Similarity similarity) {
    static final Mda MDA = Mda.builder().threads(2).build();

    static Compute of(SimilaritySpec spec, String... names) {
        return of(spec, Arrays.stream(names).map(Entity::named).toList());
    }

    /** Takes the entities for miRNAs if the first is named like one. */
    static Compute of(SimilaritySpec spec, List<Entity> entities) {
        Side side = MirnaNames.looksLike(entities.get(0).name()) ? Side.MIRNA : Side.DISEASE;
        Entities own = Entities.of(side == Side.MIRNA ? "miRNA" : "disease", entities);
        Entities other = Entities.named("partner", List.of("p"));
        Associations pairs = Associations.of(
                side == Side.MIRNA ? other : own, side == Side.MIRNA ? own : other, List.of(new Pair(0, 0)));
        return new Compute(own, MDA.training(Dataset.of(pairs)).similarity(side, spec));
    }

    static Path write(Path folder, String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    double get(String first, String second) {
        return similarity.get(entities.index(first), entities.index(second));
    }

    boolean known(String first, String second) {
        return similarity.known(entities.index(first), entities.index(second));
    }

    long covered() {
        return entities.names().stream()
                .filter(name -> similarity.covers(entities.index(name)))
                .count();
    }
}
