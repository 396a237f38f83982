package io.mda.biology;

import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Side;
import io.mda.api.Vocabulary;
import io.mda.api.Vocabulary.Newcomer;
import io.mda.names.MirnaNames;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** What miRBase says of human precursors: sequences, families and former names. */
public final class MirBase {

    /** The work to cite for miRBase. */
    public static final String CITATION =
            "Kozomara, Birgaoanu and Griffiths-Jones, miRBase: from microRNA sequences to function, Nucleic Acids Research 47:D155-D162, 2019";

    private final Annotations sequences = new Annotations(Side.MIRNA);
    private final Annotations families;
    private final MirnaIdentities identities;

    /** Reads miRBase's files, which a function gives by their names in the catalogue. */
    public MirBase(Function<String, Path> files, MirnaIdentities identities) {
        Precursor.readAll(files.apply(Precursor.FILE)).forEach(entry -> sequences.add(entry.name(), entry.sequence()));
        this.families = FamilyFile.miFam(files.apply("mirbase/miFam.dat.gz"), Side.MIRNA, MirBase::human);
        this.identities = identities;
    }

    private static boolean human(String name) {
        return name.startsWith("hsa-");
    }

    /** Adds a miRNA's sequences and families and, where its name is not current, what the name stands for now. */
    public Entity annotated(Entity mirna) {
        boolean current = !sequences.of(mirna.name()).isEmpty();
        List<String> precursors = current ? List.of(mirna.name()) : identities.renamedTo(mirna.name());
        Entity annotated =
                mirna.with(Entity.SEQUENCE, all(sequences, precursors)).with(Entity.FAMILY, all(families, precursors));
        if (current) {
            return annotated;
        }
        List<MirnaIdentities.Meaning> meanings = identities.meanings(mirna.name());
        if (meanings.size() != 1) {
            return annotated.with(Entity.ALIAS, List.of());
        }
        MirnaIdentities.Meaning meaning = meanings.get(0);
        return switch (meaning.standing()) {
            case WITHDRAWN -> annotated.with(Entity.WITHDRAWN, List.of("miRBase"));
            case FAMILY -> annotated.with(Entity.MEMBER, meaning.members());
            case CURRENT ->
                annotated.with(Entity.ALIAS, meaning.name().equals(mirna.name()) ? List.of() : List.of(meaning.name()));
        };
    }

    /** Offers every current precursor as a newcomer, with the likeness of its sequence to those of these miRNAs. */
    public Vocabulary vocabulary(Entities mirnas) {
        return new Vocabulary() {
            @Override
            public Collection<String> names() {
                return List.of();
            }

            @Override
            public Optional<Newcomer> find(String name) {
                String precursor = MirnaNames.precursor(name.toLowerCase(Locale.ROOT));
                return Optional.of(precursor)
                        .filter(current -> !sequences.of(current).isEmpty())
                        .map(current -> annotated(Entity.named(current)))
                        .map(newcomer -> new Newcomer(newcomer, Sequence.similarities(newcomer, mirnas)));
            }
        };
    }

    private static List<String> all(Annotations values, List<String> precursors) {
        return precursors.stream().flatMap(name -> values.of(name).stream()).toList();
    }
}
