package io.mda.eval.predict;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.api.Training;
import io.mda.biology.DiseaseSources;
import io.mda.biology.Lazy;
import io.mda.eval.Mda;
import io.mda.eval.engine.PreparedDataset;
import io.mda.eval.predict.enrichment.Enrichment;
import io.mda.eval.predict.names.Doubts;
import io.mda.eval.predict.names.Kinship;
import io.mda.eval.predict.names.Likeness;
import io.mda.eval.predict.names.Lookup;
import io.mda.eval.predict.names.Newcomers;
import io.mda.eval.predict.names.Novelty;
import io.mda.eval.predict.names.SparseRows;
import io.mda.eval.predict.names.Subject;
import io.mda.names.Synonyms;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers by name from what a dataset holds, with no predictor. One thread may use it at a time.
 *
 * <pre>{@code
 * Knowledge hmdd = new Knowledge(mda, mda.dataset("hmdd"));
 * hmdd.known(Optional.of("HCC"), Optional.of("miR-21")).pairs().forEach(pair -> System.out.println(pair.studies()));
 * }</pre>
 */
public final class Knowledge {
    /** Starts a note that a reader must not miss. */
    public static final String WARNING = "Take care: ";

    /** A note names so many subtypes or relatives, and counts the rest. */
    private static final int NAMED = 8;

    private final Mda mda;
    private final Dataset dataset;
    private final Kept kept;
    private final Map<Side, Lookup> lookups = new EnumMap<>(Side.class);
    private final Map<Side, Likeness> likeness = new EnumMap<>(Side.class);
    private final Map<Side, SparseRows> biology = new EnumMap<>(Side.class);
    private @Nullable PreparedDataset prepared;
    private final Map<Boolean, Novelty> novelties = new HashMap<>();
    private final Supplier<Kinship> kinship = new Lazy<>(this::findKin);

    /** Prepares to answer. Most of the work waits until a question needs it. */
    public Knowledge(Mda mda, Dataset dataset) {
        this.mda = mda;
        // Synonyms may need the dataset's ontology, and so a prepared dataset. Most datasets come with theirs.
        this.prepared = Synonyms.areGrouped(dataset) ? null : mda.prepare(dataset);
        this.dataset = prepared == null ? dataset : prepared.dataset();
        this.kept = Kept.of(mda, this.dataset);
    }

    /** Returns the dataset, checked for fits. An answer that is all in the cache never waits for that. */
    PreparedDataset prepared() {
        if (prepared == null) {
            prepared = mda.prepare(dataset);
        }
        return prepared;
    }

    private Training training() {
        return prepared().whole().training();
    }

    /** Returns the dataset. */
    public Dataset dataset() {
        return dataset;
    }

    Lookup lookup(Side side) {
        return lookups.computeIfAbsent(
                side, key -> new Lookup(dataset, side, new Newcomers(mda, dataset, side, this::training)));
    }

    Likeness likeness(Side side) {
        return likeness.computeIfAbsent(side, key -> new Likeness(dataset, this::training, side));
    }

    /** Returns the subject's mean biological similarity to each entity of its side; 0 where none is known. */
    double[] biology(Subject subject) {
        if (subject.newcomer()) {
            return subject.similarities();
        }
        String doing = "Comparing " + (subject.side() == Side.DISEASE ? "diseases" : "miRNAs");
        return biology.computeIfAbsent(
                        subject.side(),
                        side -> kept.once(SparseRows.class, List.of(side), doing, likeness(side)::biology))
                .row(subject.index());
    }

    private Kinship findKin() {
        return new Kinship(
                dataset.associations(),
                likeness(Side.DISEASE),
                DiseaseSources.of(dataset),
                work -> kept.once(Kinship.KinTable.class, List.of(), "Finding related names", work));
    }

    Novelty novelty(boolean withSubtypes) {
        return novelties.computeIfAbsent(
                withSubtypes, any -> new Novelty(dataset.associations(), kinship.get(), withSubtypes));
    }

    /** Says what a dataset holds, to complete "not in": "HMDD up to 2023", or else "this dataset". */
    public static String coverage(Dataset dataset) {
        return DiseaseSources.of(dataset).map(DiseaseSources::coverage).orElse("this dataset");
    }

    Subject subject(Side side, String typed, boolean withSubtypes, List<String> notes) {
        return subject(side, typed, withSubtypes, NAMED, notes);
    }

    /** Finds the entity that a question names, and notes what a reader should know of it, with so many of its subtypes. */
    Subject subject(Side side, String typed, boolean withSubtypes, int named, List<String> notes) {
        Subject subject = lookup(side).find(typed);
        Novelty novelty = novelty(withSubtypes);
        if (!Names.key(typed).equals(Names.key(subject.name()))) {
            notes.add("Took '" + typed + "' to mean '" + subject.name() + "'.");
        }
        if (side == Side.MIRNA && novelty.familyWide(subject)) {
            notes.add("The name '" + subject.name() + "' stands for a whole family, not for one miRNA.");
        }
        if (subject.withdrawn()) {
            notes.add("miRBase has withdrawn '" + subject.name() + "', so it may not be a real miRNA.");
        }
        Doubts doubts = new Doubts(dataset);
        (side == Side.DISEASE ? doubts.ofDisease(subject.name()) : doubts.ofMirna(subject.name()))
                .ifPresent(doubt -> notes.add(WARNING + doubt + "."));
        int[] synonyms = IntStream.of(novelty.selves(subject))
                .filter(other -> other != subject.index())
                .toArray();
        if (synonyms.length > 0) {
            notes.add("Besides '" + subject.name() + "' (" + subject.degree(dataset.associations())
                    + " known), the dataset lists it as: " + listed(side, synonyms, synonyms.length) + ".");
        }
        int[] subtypes = novelty.subtypes(subject);
        if (subtypes.length > 0) {
            notes.add("It includes the pairs of " + Phrases.count(subtypes.length, "subtype") + ": "
                    + listed(side, subtypes, named) + (subtypes.length > named ? ", which 'mda known' lists" : "")
                    + ". --exact-name leaves them out.");
        }
        if (side == Side.DISEASE
                && !subject.hasPairs(dataset.associations())
                && synonyms.length + subtypes.length == 0) {
            int[] relatives = Stream.concat(
                            IntStream.of(novelty.relatives(subject)).boxed(),
                            new BorrowedScores(this, subject).nearest().stream())
                    .distinct()
                    .sorted(Comparator.comparingInt(
                            other -> -dataset.associations().degree(side, other)))
                    .mapToInt(other -> other)
                    .toArray();
            if (relatives.length > 0) {
                notes.add("These related names have known pairs: " + listed(side, relatives, NAMED) + ".");
            }
        }
        return subject;
    }

    /** Writes the first few of some entities, each with its number of pairs. */
    private String listed(Side side, int[] entities, int most) {
        return Phrases.firstFew(
                IntStream.of(entities)
                        .mapToObj(entity -> dataset.entities(side).name(entity) + " ("
                                + dataset.associations().degree(side, entity) + " known)")
                        .toList(),
                most);
    }

    /** Starts an answer's notes. */
    List<String> notes() {
        return new ArrayList<>(
                dataset.synthetic()
                        ? List.of("The data is synthetic: nothing here means anything in biology.")
                        : List.of());
    }

    /** Lists the known pairs of a disease with its subtypes, of a miRNA or, with both names, the one pair. Any of their names will do. */
    public Publications known(Optional<String> disease, Optional<String> mirna) {
        return known(disease, mirna, false);
    }

    /** Does the same, and takes the disease without its subtypes if its name is to be exact. */
    public Publications known(Optional<String> disease, Optional<String> mirna, boolean exactName) {
        if (disease.isEmpty() && mirna.isEmpty()) {
            throw new InputException("Give a disease, a miRNA or both.");
        }
        return known(new KnownQuery(disease, mirna, exactName, false, Optional.empty()));
    }

    /** Lists the known pairs that a query asks for. */
    public Publications known(KnownQuery query) {
        return new KnownPairs(this, query).publications();
    }

    /** Finds the diseases that a set of miRNAs points to, among those of a background, the rows of a whole table, or else all miRNAs with a pair. */
    public Enrichment enrich(MirnaList set, Optional<MirnaList> background) {
        return new Enricher(this, set, background).result();
    }
}
