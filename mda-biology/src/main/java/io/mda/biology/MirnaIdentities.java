package io.mda.biology;

import static io.mda.biology.MirBaseAliases.lower;

import io.mda.api.Names;
import io.mda.api.Vocabulary.Reading;
import io.mda.api.Vocabulary.Status;
import io.mda.names.MirnaNames;
import io.mda.names.TextIndex;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Says which human precursor a name means, by miRBase: a current, former or mature name, an MI or MIMAT accession, or a
 * gene symbol. Gene copies are one precursor: {@code hsa-let-7a-1} means {@code hsa-let-7a}.
 */
public final class MirnaIdentities implements Serializable {

    /** The 92 of miR-17-92 is no gene copy. */
    private static final Pattern CLUSTER = Pattern.compile(".*\\d[a-z]*-\\d{2,}");

    /** What miRBase makes of a precursor's name today. */
    public enum NameStanding {
        /** It names a miRNA. */
        CURRENT,
        /** It has no letter and stands for several miRNAs, as {@code hsa-mir-29} does. */
        FAMILY,
        /** miRBase has dropped the entry, mostly because it is a fragment of another RNA. */
        WITHDRAWN
    }

    /**
     * One meaning of a name.
     *
     * @param name the precursor's name in lower case, with no gene copy
     * @param members the names that a family stands for; otherwise empty
     */
    public record Meaning(String name, NameStanding standing, List<String> members) {}

    /** Each maps a key in lower case to precursors without their copies. */
    private final TextIndex current = new TextIndex();

    private final TextIndex matures = new TextIndex();

    private final TextIndex foreignAccessions = new TextIndex();
    private final Set<String> foreignSpecies = new HashSet<>();
    private final TextIndex lettered = new TextIndex();
    private final MirBaseAliases history;

    /** Reads miRBase's files, which a function gives by their names in the catalogue. */
    public MirnaIdentities(Function<String, Path> files) {
        Precursor.readAll(files.apply(Precursor.FILE)).forEach(this::addPrecursor);
        history = new MirBaseAliases(files.apply(MirBaseAliases.FILE), this::isHuman);
    }

    private void addPrecursor(Precursor entry) {
        String precursor = MirnaNames.precursor(entry.name());
        List.of(lower(entry.accession()), entry.name(), precursor)
                .forEach(key -> add(current, key, List.of(precursor)));
        MirnaNames.withoutLetter(precursor).ifPresent(family -> add(lettered, family, List.of(precursor)));
        entry.matures().forEach((name, accession) -> {
            add(current, lower(accession), List.of(precursor));
            add(matures, name, List.of(precursor));
        });
    }

    /** Tells whether an entry is human, and notes the accession and the species of any other. */
    private boolean isHuman(MirBaseAliases.Holder entry) {
        if (entry.current().startsWith("hsa-")) {
            return true;
        }
        foreignAccessions.add(lower(entry.accession()), "");
        // A few entries bear no species: "mir-1".
        if (entry.current().matches("[a-z0-9]+-(?i:mir|let|lin).*")) {
            foreignSpecies.add(species(entry.current()));
        }
        return false;
    }

    /** Returns today's precursors for the entries that have had a name; none for an entry that is withdrawn. */
    private Set<String> heirs(String name, boolean mature) {
        Set<String> heirs = mature ? get(matures, name) : new TreeSet<>();
        for (MirBaseAliases.Holder entry : history.holders(name, mature)) {
            heirs.addAll(
                    get(current, current.has(lower(entry.accession())) ? lower(entry.accession()) : entry.precursor()));
        }
        return heirs;
    }

    private Set<String> withdrawn(String name) {
        return Stream.of(false, true)
                .flatMap(mature -> history.holders(name, mature).stream())
                .map(MirBaseAliases.Holder::precursor)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns every meaning of a name: none, one or several. */
    public List<Meaning> meanings(String name) {
        String key = MirnaNames.spelledOut(Names.key(name));
        String precursor = MirnaNames.precursor(key);
        if (current.has(key)) {
            return meanings(get(current, key), NameStanding.CURRENT);
        }
        String gene = MirnaNames.withoutArm(key);
        if (CLUSTER.matcher(gene).matches() && !current.has(gene)) {
            return List.of();
        }
        if (current.has(precursor)) {
            return meanings(get(current, precursor), NameStanding.CURRENT);
        }
        // An arm's former name has its heirs, even where the name without the arm has come to stand for a family.
        if (!key.equals(gene) && !heirs(key, true).isEmpty()) {
            return meanings(heirs(key, true), NameStanding.CURRENT);
        }
        boolean formerCopy = !gene.equals(precursor) && !heirs(gene, false).isEmpty();
        if (history.isFamily(precursor, lettered.get(precursor)) && !formerCopy) {
            return List.of(new Meaning(precursor, NameStanding.FAMILY, List.copyOf(get(lettered, precursor))));
        }
        for (String form : List.of(key, gene, precursor)) {
            for (boolean mature : List.of(false, true)) {
                if (!heirs(form, mature).isEmpty()) {
                    return meanings(heirs(form, mature), NameStanding.CURRENT);
                }
            }
        }
        return meanings(withdrawn(withdrawn(key).isEmpty() ? precursor : key), NameStanding.WITHDRAWN);
    }

    /** Returns a name's meanings, or why it has none. */
    public Reading read(String name) {
        List<Meaning> meanings = meanings(name);
        if (meanings.isEmpty()) {
            return ofAnotherSpecies(name) ? new Reading(Status.OTHER_SPECIES, List.of(), List.of()) : Reading.UNKNOWN;
        }
        Status status = meanings.get(0).standing() == NameStanding.WITHDRAWN ? Status.WITHDRAWN : Status.KNOWN;
        return new Reading(status, meanings.stream().map(Meaning::name).toList(), List.of());
    }

    private static List<Meaning> meanings(Set<String> names, NameStanding standing) {
        return names.stream()
                .map(name -> new Meaning(name, standing, List.of()))
                .toList();
    }

    /** Tells whether a name or accession is that of a miRNA of another species, or of a virus. */
    public boolean ofAnotherSpecies(String name) {
        String key = MirnaNames.spelledOut(Names.key(name));
        return foreignAccessions.has(key) || (MirnaNames.looksLike(key) && foreignSpecies.contains(species(key)));
    }

    private static String species(String name) {
        return name.split("-", 2)[0];
    }

    private static void add(TextIndex table, String key, Collection<String> values) {
        values.stream().filter(value -> !table.get(key).contains(value)).forEach(value -> table.add(key, value));
    }

    private static Set<String> get(TextIndex table, String key) {
        return new TreeSet<>(table.get(key));
    }

    /** Returns the current names, with their gene copies, of the precursors that once had a name. */
    List<String> renamedTo(String name) {
        return Stream.of(name, MirnaNames.precursor(name))
                .map(form -> history.holders(form, false))
                .filter(holders -> !holders.isEmpty())
                .findFirst()
                .orElse(List.of())
                .stream()
                .map(MirBaseAliases.Holder::current)
                .toList();
    }
}
