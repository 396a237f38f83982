package io.mda.eval.predict.names;

import io.mda.api.Associations;
import io.mda.api.Entities;
import io.mda.api.Side;
import io.mda.biology.DiseaseSources;
import io.mda.biology.Lazy;
import io.mda.names.Closeness;
import io.mda.names.NameMatcher;
import java.io.Serializable;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Gives the {@link Kin} of a dataset's entities, which is worked out once for all of them, and of newcomers. */
public final class Kinship {
    /** Each entity's kin, and the miRNAs whose names stand for a family. */
    public record KinTable(Kin[] diseases, Kin[] mirnas, BitSet familyWide) implements Serializable {}

    private final Associations known;

    private final KinTable table;
    private final Map<Side, Map<String, Kin>> newcomers = new EnumMap<>(Side.class);
    private final Map<Side, NameMatcher> matchers = new EnumMap<>(Side.class);
    private final Supplier<DiseaseKin> diseases;
    private final Supplier<MirnaKin> mirnas;

    /** Takes what gives the table, from the cache or else by the work that it is handed. */
    public Kinship(
            Associations known,
            Likeness diseaseLikeness,
            Optional<DiseaseSources> sources,
            Function<Supplier<KinTable>, KinTable> keptOr) {
        this.known = known;
        this.diseases = new Lazy<>(() -> new DiseaseKin(
                known.entities(Side.DISEASE),
                diseaseLikeness,
                new DiseaseHierarchy(known.entities(Side.DISEASE), sources)));
        this.mirnas = new Lazy<>(() -> new MirnaKin(known));
        this.table = keptOr.apply(() ->
                new KinTable(all(Side.DISEASE), all(Side.MIRNA), mirnas.get().familyWide()));
    }

    private Kin[] all(Side side) {
        return Subject.all(side, known.entities(side)).stream().map(this::find).toArray(Kin[]::new);
    }

    private Kin find(Subject subject) {
        Entities entities = known.entities(subject.side());
        List<Integer> synonyms = subject.newcomer()
                ? matchers.computeIfAbsent(subject.side(), side -> NameMatcher.of(entities, side))
                        .counterparts(subject.entity(), Closeness.SPELLING)
                : entities.synonyms(subject.index());
        return Kin.of(
                subject.side() == Side.DISEASE
                        ? diseases.get().of(subject, synonyms)
                        : mirnas.get().of(subject, synonyms),
                known,
                subject.side());
    }

    Kin of(Subject subject) {
        return subject.newcomer()
                ? newcomers
                        .computeIfAbsent(subject.side(), any -> new HashMap<>())
                        .computeIfAbsent(subject.id(), any -> find(subject))
                : (subject.side() == Side.DISEASE ? table.diseases() : table.mirnas())[subject.index()];
    }

    boolean familyWide(Subject mirna) {
        return !mirna.newcomer() && table.familyWide().get(mirna.index());
    }
}
