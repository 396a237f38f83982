package io.mda.spec;

import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.bind.SimilarityMention;
import io.mda.spec.yaml.Place;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One item of a spec's lists, bound and checked.
 *
 * @param name what the output calls it
 * @param plugin the plugin with its parameters
 * @param place where it was written
 * @param mentions the similarities that it names
 * @param files the files that it reads
 * @param sweep the sweep that a protocol is a point of
 */
public record SpecItem(
        String name,
        BoundPlugin plugin,
        Place place,
        List<SimilarityMention> mentions,
        Set<Path> files,
        Optional<Contestant.Sweep> sweep) {
    /** Is no point of a sweep of protocols. */
    public SpecItem(String name, BoundPlugin plugin, Place place, List<SimilarityMention> mentions, Set<Path> files) {
        this(name, plugin, place, mentions, files, Optional.empty());
    }

    /** Tells whether the user wrote it. mda adds the baseline by itself. */
    public boolean isWritten() {
        return place.byUser();
    }
}
