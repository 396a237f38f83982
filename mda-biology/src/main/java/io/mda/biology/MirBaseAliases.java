package io.mda.biology;

import io.mda.api.InputException;
import io.mda.names.MirnaNames;
import io.mda.names.TextIndex;
import io.mda.tables.TextFiles;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The history of miRBase's names, from {@code aliases.txt}: an accession, a tab, and the names that it has had, the current one last. */
public final class MirBaseAliases implements Serializable {
    /** The file's name in the catalogue. */
    public static final String FILE = "mirbase-22/aliases.txt";

    /** Mature accessions are given in order. Those from here on are of miRNAs found too late to share a bare name. */
    private static final String FIRST_LATE = "MIMAT0007000";

    /** For each accession and name in lower case, also without its gene copy: an accession and its current name, in turn. */
    private final TextIndex holders = new TextIndex();

    /** The precursors whose mature forms were found early. */
    private final TextIndex early = new TextIndex();

    /** The lettered precursors, by their name without the letter. */
    private final TextIndex lettered = new TextIndex();

    /** An entry of miRBase that has had some name. */
    record Holder(String accession, String current) {
        boolean mature() {
            return accession.startsWith("MIMAT");
        }

        /** Returns its precursor's name in lower case, with no gene copy. */
        String precursor() {
            return MirnaNames.precursor(lower(current));
        }
    }

    /** Reads the entries of all species. */
    public MirBaseAliases(Path file) {
        this(file, holder -> true);
    }

    MirBaseAliases(Path file, Predicate<Holder> wanted) {
        forEachEntry(file, (holder, names) -> {
            if (wanted.test(holder)) {
                add(holder, names);
            }
        });
    }

    /** Gives each entry, with its accession and then all the names that it has had. */
    static void forEachEntry(Path file, BiConsumer<Holder, List<String>> action) {
        TextFiles.forEachLine(file, (line, number) -> {
            List<String> names = List.of(line.strip().split("[\t;]"));
            if (names.size() > 1 && names.get(0).startsWith("MI")) {
                action.accept(new Holder(names.get(0), names.get(names.size() - 1)), names);
            } else if (!line.isBlank()) {
                throw InputException.at(
                        file, number, "expected a miRBase accession, a tab, and names that end in ';'.");
            }
        });
    }

    private void add(Holder holder, List<String> names) {
        names.stream()
                .map(MirBaseAliases::lower)
                .flatMap(name -> Stream.of(name, MirnaNames.withoutCopy(name)))
                .distinct()
                .forEach(key -> {
                    holders.add(key, holder.accession());
                    holders.add(key, holder.current());
                });
        if (holder.mature() && holder.accession().compareTo(FIRST_LATE) < 0) {
            early.add(holder.precursor(), holder.accession());
        }
        if (!holder.mature()) {
            MirnaNames.withoutLetter(holder.precursor()).ifPresent(family -> lettered.add(family, holder.precursor()));
        }
    }

    /** Returns the precursors, or else the mature miRNAs, that have had a name. */
    List<Holder> holders(String name, boolean mature) {
        List<String> found = holders.get(lower(name));
        return IntStream.range(0, found.size() / 2)
                .mapToObj(i -> new Holder(found.get(2 * i), found.get(2 * i + 1)))
                .filter(holder -> holder.mature() == mature)
                .toList();
    }

    /**
     * Tells whether a name with no letter stands for a family, given its lettered members. miRBase once called miR-29a miR-29,
     * and miR-451a miR-451. But miR-29b was found early and papers that say miR-29 mean both, while those that say miR-451 mean miR-451a.
     */
    boolean isFamily(String name, Collection<String> members) {
        Set<String> heirs = holders(name, false).stream().map(Holder::precursor).collect(Collectors.toSet());
        boolean oneHeir = heirs.size() == 1
                && members.stream().filter(member -> !heirs.contains(member)).noneMatch(early::has);
        return Set.copyOf(members).size() > 1 && !oneHeir;
    }

    /**
     * Returns the current name for an accession or a former name. There is none for a name that is still in use, with or
     * without a gene copy's number, for one that several miRNAs have had, and for one that stands for a family.
     */
    public Optional<String> current(String name) {
        List<Holder> precursors = holders(name, false);
        List<Holder> matures = holders(name, true);
        boolean inUse = Stream.concat(precursors.stream(), matures.stream())
                        .anyMatch(holder -> holder.current().equalsIgnoreCase(name))
                || precursors.stream().anyMatch(holder -> holder.precursor().equals(lower(name)));
        // A precursor and its mature form differ in case alone, and case is not trusted, so the precursor wins.
        List<String> names = (precursors.isEmpty() ? matures : precursors)
                .stream().map(Holder::current).distinct().toList();
        return inUse || names.size() != 1 || isFamily(name, lettered.get(lower(name)))
                ? Optional.empty()
                : Optional.of(names.get(0));
    }

    /** miRBase's names are plain ASCII with no spaces, so this is their {@link Names#key}. */
    static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
