package io.mda.biology;

import io.mda.api.Names;
import io.mda.tables.Separator;
import io.mda.tables.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The names that HMDD v2.0's diseases have in v3.
 *
 * <p>The published mapping sends some diseases to others: cervical cancer to bladder cancer, and aging to colorectal
 * cancer. Taken for synonyms, those would hide candidates and confirm them falsely, so MeSH checks each entry.
 */
final class ReleaseMapping {
    private static final int STEM = 5;

    private final Mesh mesh;
    private final Set<String> anyHeading;
    private final Map<String, List<String>> earlierByLater = new HashMap<>();
    private final Map<String, String> laterByEarlier = new HashMap<>();

    ReleaseMapping(Sources sources) {
        MeshTree tree = MeshTree.read(sources.file("mesh/mtrees2014.bin.gz"));
        this.mesh = new Mesh(tree);
        this.anyHeading = Set.copyOf(tree.headings());
        published(sources).forEach((later, group) -> {
            // Several later names, between semicolons, are kinds of the disease and not other names for it.
            List<String> sound = group.stream()
                    .filter(earlier -> !later.contains(";") && holds(earlier, later, group))
                    .toList();
            earlierByLater.put(Names.key(later), sound);
            sound.forEach(earlier -> laterByEarlier.put(Names.key(earlier), later));
        });
    }

    /** Returns the mapping as it was published: each later name with its earlier ones. */
    static Map<String, List<String>> published(Sources sources) {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        Table.open(sources.file("benchmark-2019/disease-mapping.txt"))
                .separator(Separator.TAB)
                .forEach(row -> {
                    if (row.line() > 1 && !row.cell(2).equals("NA")) {
                        groups.computeIfAbsent(row.cell(2), later -> new ArrayList<>())
                                .add(row.cell(0));
                    }
                });
        return groups;
    }

    private boolean holds(String earlier, String later, List<String> group) {
        Optional<String> heading = mesh.heading(earlier);
        if (heading.isEmpty()) {
            // An organism, a tissue or a process must at least share a word with the disease that it is taken for.
            return !anyHeading.contains(earlier)
                    || overlap(earlier, later) > 0
                    || group.stream().anyMatch(other -> !other.equals(earlier) && overlap(earlier, other) > 0);
        }
        if (mesh.heading(later).isPresent()) {
            return heading.equals(mesh.heading(later));
        }
        // Two headings are two diseases, so only the closest in wording is this one.
        return group.stream()
                .filter(other -> mesh.heading(other).isPresent())
                .noneMatch(other -> overlap(other, later) > overlap(earlier, later));
    }

    /** Returns the share of two names' word stems that both have. */
    private static double overlap(String first, String second) {
        Set<String> ours = stems(first);
        Set<String> theirs = stems(second);
        long shared = ours.stream().filter(theirs::contains).count();
        return (double) shared / (ours.size() + theirs.size() - shared);
    }

    private static Set<String> stems(String name) {
        return Arrays.stream(Names.key(name).split("\\W+"))
                .map(word -> word.substring(0, Math.min(STEM, word.length())))
                .collect(Collectors.toSet());
    }

    /** Returns MeSH as it stood at HMDD v2.0. */
    Mesh mesh() {
        return mesh;
    }

    Optional<String> laterName(String earlier) {
        return Optional.ofNullable(laterByEarlier.get(Names.key(earlier)));
    }

    List<String> earlierNames(String later) {
        return earlierByLater.getOrDefault(Names.key(later), List.of());
    }
}
