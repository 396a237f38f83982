package io.mda.eval.predict.names;

import io.mda.api.Associations;
import io.mda.api.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells whether a pair is already known: as it stands, under a synonym, under a subtype, or under a related name. */
public final class Novelty {
    /** How well a pair is known, the best first. */
    public enum PairStatus {
        KNOWN,
        UNDER_SYNONYM,
        UNDER_SUBTYPE,
        UNDER_RELATED,
        NEW,
        /** Not known, but the dataset has lost the miRNA's later reports. */
        UNCHECKED,

        /** Not known, but the name is a family's or has been withdrawn, so there is no one miRNA to test. */
        NO_MIRNA
    }

    private final Associations known;
    private final Kinship kinship;

    /** The miRNAs that are no one thing to test. */
    private final BitSet untestable = new BitSet();

    private final BitSet unchecked = new BitSet();

    /** The farthest relation by which another entity's pairs count as an entity's own. */
    private final Relation reach;

    /** Takes a disease with its subtypes, or under its exact name and its synonyms alone. */
    public Novelty(Associations known, Kinship kinship, boolean withSubtypes) {
        this.known = known;
        this.kinship = kinship;
        this.reach = withSubtypes ? Relation.SUBTYPE : Relation.SYNONYM;
        for (Subject mirna : Subject.all(Side.MIRNA, known.entities(Side.MIRNA))) {
            untestable.set(mirna.index(), familyWide(mirna) || mirna.withdrawn());
            unchecked.set(mirna.index(), Doubts.isUnchecked(mirna.entity()));
        }
    }

    /**
     * Returns the status of a subject's pair with each partner. A miRNA that is asked about is taken as it is, so only a
     * disease's list has {@link PairStatus#NO_MIRNA} and {@link PairStatus#UNCHECKED}.
     *
     * @param partners all entities of the other side, in order
     */
    public PairStatus[] statuses(Subject subject, List<Subject> partners) {
        BitSet own = partnersOf(subject.side(), subject.newcomer() ? new int[0] : new int[] {subject.index()});
        BitSet ofSelves = partnersOf(subject.side(), selves(subject));
        BitSet ofSubtypes = partnersOf(subject.side(), subtypes(subject));
        BitSet ofRelatives = partnersOf(subject.side(), kinship.of(subject).entities());
        PairStatus[] statuses = new PairStatus[partners.size()];
        for (int p = 0; p < statuses.length; p++) {
            Kin kin = kinship.of(partners.get(p));
            if (own.get(p)) {
                statuses[p] = PairStatus.KNOWN;
            } else if (ofSelves.get(p) || holdsAny(ofSelves, kin, kin.synonyms())) {
                statuses[p] = PairStatus.UNDER_SYNONYM;
            } else if (ofSubtypes.get(p)
                    || holdsAny(ofSubtypes, kin, kin.synonyms())
                    || holdsAny(ofSelves, kin, kin.closest(reach))) {
                statuses[p] = PairStatus.UNDER_SUBTYPE;
            } else if (subject.side() == Side.DISEASE && untestable.get(p)) {
                statuses[p] = PairStatus.NO_MIRNA;
            } else if (subject.side() == Side.DISEASE && unchecked.get(p)) {
                statuses[p] = PairStatus.UNCHECKED;
            } else if (ofRelatives.get(p)
                    || holdsAny(ofRelatives, kin, kin.synonyms())
                    || holdsAny(ofSelves, kin, kin.entities().length)) {
                statuses[p] = PairStatus.UNDER_RELATED;
            } else {
                statuses[p] = PairStatus.NEW;
            }
        }
        return statuses;
    }

    private BitSet partnersOf(Side side, int[] entities) {
        BitSet partners = new BitSet();
        for (int entity : entities) {
            for (int partner : known.partners(side, entity)) {
                partners.set(partner);
            }
        }
        return partners;
    }

    /** Tells whether a set holds one of the first so many relatives. */
    private static boolean holdsAny(BitSet set, Kin kin, int count) {
        for (int i = 0; i < count; i++) {
            if (set.get(kin.entities()[i])) {
                return true;
            }
        }
        return false;
    }

    /** Lists the names under which a pair is known: synonyms, then other diseases, then other miRNAs. */
    public <T> List<T> related(Subject disease, Subject mirna, BiFunction<String, Relation, T> entry) {
        List<Map.Entry<String, Relation>> related = new ArrayList<>();
        collect(disease, selves(mirna), related);
        collect(mirna, selves(disease), related);
        return related.stream()
                .sorted(Comparator.comparing(name -> name.getValue() != Relation.SYNONYM))
                .map(name -> entry.apply(name.getKey(), name.getValue()))
                .toList();
    }

    private void collect(Subject subject, int[] partners, List<Map.Entry<String, Relation>> related) {
        Kin kin = kinship.of(subject);
        for (int i = 0; i < kin.entities().length; i++) {
            if (linked(subject.side(), kin.entities()[i], partners)) {
                related.add(Map.entry(known.entities(subject.side()).name(kin.entities()[i]), kin.relation(i)));
            }
        }
    }

    private boolean linked(Side side, int entity, int[] partners) {
        for (int partner : partners) {
            if (side == Side.DISEASE ? known.contains(entity, partner) : known.contains(partner, entity)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the numbers of the subject, if the dataset has it, and then of its synonyms that have a pair. */
    public int[] selves(Subject subject) {
        Kin kin = kinship.of(subject);
        return IntStream.concat(IntStream.of(subject.index()), Arrays.stream(kin.entities(), 0, kin.synonyms()))
                .filter(index -> index >= 0)
                .toArray();
    }

    /** Returns the numbers of the subject's subtypes that have a pair and that count, the best studied first. */
    public int[] subtypes(Subject subject) {
        Kin kin = kinship.of(subject);
        return Arrays.copyOfRange(kin.entities(), kin.synonyms(), kin.closest(reach));
    }

    /** Returns the numbers of all whose pairs count as the subject's: its {@link #selves} and its {@link #subtypes}. */
    public int[] included(Subject subject) {
        return IntStream.concat(IntStream.of(selves(subject)), IntStream.of(subtypes(subject)))
                .toArray();
    }

    /** Counts the subject's known partners, with those of its synonyms and of the subtypes that count. */
    public int degree(Subject subject) {
        return partnersOf(subject.side(), included(subject)).cardinality();
    }

    /** Returns the numbers of the subject's other relatives that have a pair. */
    public int[] relatives(Subject subject) {
        Kin kin = kinship.of(subject);
        return Arrays.copyOfRange(kin.entities(), kin.closest(reach), kin.entities().length);
    }

    /** Returns the subject's name, and those of all whose pairs count as its own. */
    public Stream<String> names(Subject subject) {
        return Stream.concat(
                Stream.of(subject.name()),
                IntStream.of(included(subject)).mapToObj(known.entities(subject.side())::name));
    }

    public boolean familyWide(Subject mirna) {
        return kinship.familyWide(mirna);
    }
}
