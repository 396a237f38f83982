package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Pair;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.eval.engine.PreparedDataset;
import io.mda.eval.predict.enrichment.Enrichment;
import io.mda.eval.predict.names.Kinship;
import io.mda.eval.predict.names.Likeness;
import io.mda.eval.predict.names.Lookup;
import io.mda.eval.predict.names.Newcomers;
import io.mda.eval.predict.names.Novelty;
import io.mda.eval.predict.names.Relation;
import io.mda.eval.predict.names.SparseRows;
import io.mda.eval.predict.names.Subject;
import io.mda.names.Synonyms;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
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
    private final Mda mda;
    private final Dataset dataset;
    private final Kept kept;
    private final Map<Side, Lookup> lookups = new EnumMap<>(Side.class);
    private final Map<Side, Likeness> likeness = new EnumMap<>(Side.class);
    private final Map<Side, SparseRows> biology = new EnumMap<>(Side.class);
    private @Nullable PreparedDataset prepared;
    private @Nullable Novelty novelty;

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

    Novelty novelty() {
        if (novelty == null) {
            Kinship kinship = new Kinship(
                    dataset.associations(),
                    likeness(Side.DISEASE),
                    work -> kept.once(Kinship.KinTable.class, List.of(), "Finding related names", work));
            novelty = new Novelty(dataset.associations(), kinship);
        }
        return novelty;
    }

    /** Finds the entity that a question names, and notes what a reader should know of it. */
    Subject subject(Side side, String typed, List<String> notes) {
        Subject subject = lookup(side).find(typed);
        if (!Names.key(typed).equals(Names.key(subject.name()))) {
            notes.add("Took '" + typed + "' to mean '" + subject.name() + "'.");
        }
        if (side == Side.MIRNA && novelty().familyWide(subject)) {
            notes.add("The name '" + subject.name() + "' stands for a whole family, not for one miRNA.");
        }
        if (subject.withdrawn()) {
            notes.add("miRBase has withdrawn '" + subject.name() + "', so it may not be a real miRNA.");
        }
        List<String> synonyms = novelty().synonyms(subject);
        if (!synonyms.isEmpty()) {
            notes.add("Besides '" + subject.name() + "' (" + subject.degree(dataset.associations())
                    + " known), the dataset lists it as: " + String.join("; ", synonyms) + ".");
        }
        return subject;
    }

    /** Starts an answer's notes. */
    List<String> notes() {
        return new ArrayList<>(
                dataset.synthetic()
                        ? List.of("The data is synthetic: nothing here means anything in biology.")
                        : List.of());
    }

    /** Lists the known pairs of a disease or a miRNA or, with both names, the one pair. Any of their names will do. */
    public Publications known(Optional<String> disease, Optional<String> mirna) {
        if (disease.isPresent() && mirna.isPresent()) {
            return ofPair(disease.get(), mirna.get());
        }
        return ofOne(
                disease.isPresent() ? Side.DISEASE : Side.MIRNA,
                disease.or(() -> mirna).orElseThrow(() -> new InputException("Give a disease, a miRNA or both.")));
    }

    private Publications ofOne(Side side, String name) {
        List<String> notes = notes();
        Subject subject = subject(side, name, notes);
        int[] selves = novelty().selves(subject);
        Entities others = dataset.entities(side.other());
        List<Support> pairs = IntStream.range(0, others.size())
                .mapToObj(i -> side == Side.DISEASE
                        ? support(subject.name(), selves, others.name(i), new int[] {i})
                        : support(others.name(i), new int[] {i}, subject.name(), selves))
                .flatMap(Optional::stream)
                .sorted(Support.BEST_FIRST)
                .toList();
        Optional<String> asked = Optional.of(subject.name());
        return new Publications(
                asked.filter(any -> side == Side.DISEASE), asked.filter(any -> side == Side.MIRNA), pairs, notes);
    }

    private Publications ofPair(String diseaseName, String mirnaName) {
        List<String> notes = notes();
        Subject disease = subject(Side.DISEASE, diseaseName, notes);
        Subject mirna = subject(Side.MIRNA, mirnaName, notes);
        List<Candidate.Related> related = novelty().related(disease, mirna, Candidate.Related::new).stream()
                .filter(name -> name.relation() != Relation.SYNONYM)
                .toList();
        if (!related.isEmpty()) {
            notes.add("The pair is reported under these related names. Ask for them to see their studies: "
                    + Candidate.Related.list(related) + ".");
        }
        return new Publications(
                Optional.of(disease.name()),
                Optional.of(mirna.name()),
                support(disease, mirna).stream().toList(),
                notes);
    }

    Optional<Support> support(Subject disease, Subject mirna) {
        return support(
                disease.name(),
                novelty().selves(disease),
                mirna.name(),
                novelty().selves(mirna));
    }

    /** A study that reports the pair under two names counts once. */
    private Optional<Support> support(String disease, int[] rows, String mirna, int[] columns) {
        Associations known = dataset.associations();
        List<Pair> pairs = IntStream.of(rows)
                .boxed()
                .flatMap(d ->
                        IntStream.of(columns).filter(m -> known.contains(d, m)).mapToObj(m -> new Pair(d, m)))
                .toList();
        List<Report> reports = Report.merged(pairs.stream()
                .flatMap(pair -> known.reports(pair).stream())
                .map(report -> new Report(pairs.get(0), report.study(), report.period(), report.claim()))
                .toList());
        return pairs.isEmpty() ? Optional.empty() : Optional.of(new Support(disease, mirna, reports));
    }

    /** Finds the diseases that a set of miRNAs points to, among all miRNAs with a pair or those of a background. */
    public Enrichment enrich(MirnaList set, Optional<MirnaList> background) {
        return new Enricher(dataset().associations(), lookup(Side.MIRNA), notes(), set, background).result();
    }
}
