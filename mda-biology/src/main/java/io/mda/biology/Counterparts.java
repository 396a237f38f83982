package io.mda.biology;

import io.mda.names.MirnaNames;
import io.mda.names.TextIndex;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Says which human miRNA a mouse's or a rat's stands for: the one whose mature sequence is the same, or differs in at most two letters.
 * It must have the same seed or the same name. Names alone will not do, since the same number may be another miRNA in another species.
 */
public final class Counterparts implements Serializable {
    /** miRBase's mature sequences, by their name in the catalogue. */
    public static final String FILE = "mirbase-22/mature.fa";

    private static final int MOST_DIFFERENCES = 2;

    /** The human mature name, by a rodent's accession, mature name or precursor, in lower case. */
    private final TextIndex human = new TextIndex();

    private record Mature(String name, String accession, String sequence) {
        String seed() {
            return sequence.substring(1, 8);
        }

        String withoutSpecies() {
            return name.substring(name.indexOf('-'));
        }

        /** Counts the letters that differ, and a shift of the start as one more. The end varies within a species too, so it only breaks ties. */
        double distance(Mature other) {
            return Math.min(
                            differences(sequence, other.sequence),
                            1
                                    + Math.min(
                                            differences(sequence.substring(1), other.sequence),
                                            differences(sequence, other.sequence.substring(1))))
                    + Math.abs(sequence.length() - other.sequence.length()) / 100.0
                    + (withoutSpecies().equals(other.withoutSpecies()) ? 0 : 0.1);
        }

        private static long differences(String first, String second) {
            return IntStream.range(0, Math.min(first.length(), second.length()))
                    .filter(i -> first.charAt(i) != second.charAt(i))
                    .count();
        }
    }

    /** Reads miRBase's sequences, in which each header has a name and an accession, and its former names. */
    public Counterparts(Path file, Path aliases) {
        List<Mature> all = new ArrayList<>();
        SequenceFile.forEachRecord(file, name -> name.matches("(hsa|mmu|rno)-.*"), (header, sequence) -> {
            String[] words = MirBaseAliases.lower(header).split(" ", 3);
            all.add(new Mature(words[0], words[1], sequence));
        });
        Map<String, List<Mature>> bySeedOrName = new HashMap<>();
        all.stream()
                .filter(it -> it.name().startsWith("hsa-"))
                .forEach(it -> List.of(it.seed(), it.withoutSpecies())
                        .forEach(key -> bySeedOrName
                                .computeIfAbsent(key, any -> new ArrayList<>())
                                .add(it)));
        for (Mature rodent :
                all.stream().filter(it -> !it.name().startsWith("hsa-")).toList()) {
            List<Mature> near = Stream.of(rodent.seed(), rodent.withoutSpecies())
                    .flatMap(key -> bySeedOrName.getOrDefault(key, List.of()).stream())
                    .toList();
            double least = near.stream().mapToDouble(rodent::distance).min().orElse(Double.POSITIVE_INFINITY);
            List<String> nearest = near.stream()
                    .filter(it -> rodent.distance(it) == least)
                    .map(Mature::name)
                    .distinct()
                    .toList();
            if (least < MOST_DIFFERENCES + 1 && nearest.size() == 1) {
                Stream.of(rodent.accession(), rodent.name(), MirnaNames.precursor(rodent.name()))
                        .distinct()
                        .forEach(key -> human.add(key, nearest.get(0)));
            }
        }
        Set<String> current = all.stream().map(Mature::name).collect(Collectors.toSet());
        MirBaseAliases.forEachEntry(aliases, (holder, names) -> {
            List<String> meant = List.copyOf(human.get(MirBaseAliases.lower(holder.accession())));
            names.stream()
                    .skip(1)
                    .map(MirBaseAliases::lower)
                    .filter(name -> !current.contains(name))
                    .forEach(former -> meant.forEach(it -> human.add(former, it)));
        });
    }

    /** Takes a name with no species for a mouse's. */
    public static String withSpecies(String name) {
        return name.matches("(?i)(mir|let|microrna)[-\\d].*") ? "mmu-" + name : name;
    }

    /** Returns the human miRNA, if there is one. */
    public Optional<String> of(String name) {
        String key = MirBaseAliases.lower(MirnaNames.mended(withSpecies(name)));
        List<String> found =
                human.get(human.has(key) || !key.equals(MirnaNames.withoutArm(key)) ? key : MirnaNames.precursor(key));
        return found.stream().map(MirnaNames::precursor).distinct().count() == 1
                ? Optional.of(Set.copyOf(found).size() == 1 ? found.get(0) : MirnaNames.precursor(found.get(0)))
                : Optional.empty();
    }
}
