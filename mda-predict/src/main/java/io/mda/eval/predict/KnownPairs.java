package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Claim;
import io.mda.api.InputException;
import io.mda.api.Pair;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.eval.predict.Candidate.Related;
import io.mda.eval.predict.names.Novelty;
import io.mda.eval.predict.names.Relation;
import io.mda.eval.predict.names.Subject;
import io.mda.tables.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gathers the reports of known pairs for one question. */
final class KnownPairs {
    private final Knowledge knowledge;
    private final Associations known;
    private final KnownQuery query;
    private final Novelty novelty;

    KnownPairs(Knowledge knowledge, KnownQuery query) {
        this.knowledge = knowledge;
        this.known = knowledge.dataset().associations();
        this.query = query;
        this.novelty = knowledge.novelty(!query.exactName());
    }

    Publications publications() {
        refuseIdleFilters();
        List<String> notes = knowledge.notes();
        Optional<Subject> disease = query.disease()
                .map(name -> knowledge.subject(Side.DISEASE, name, !query.exactName(), Integer.MAX_VALUE, notes));
        Optional<Subject> mirna = query.mirna().map(name -> knowledge.subject(Side.MIRNA, name, false, notes));
        if (query.filters()) {
            notes.add("Only the reports "
                    + Stream.concat(
                                    Stream.of("that show a cause").filter(any -> query.causalOnly()),
                                    query.kind().stream().map(kind -> "with evidence of the kind '" + kind + "'"))
                            .collect(Collectors.joining(" "))
                    + " are counted, in every column.");
            long blank = known.reports().stream()
                    .map(Report::claim)
                    .filter(claim -> query.causalOnly()
                            ? claim.causal() == Claim.Causal.UNSTATED
                            : claim.kinds().isEmpty())
                    .count();
            if (blank > 0) {
                notes.add(
                        "That leaves out " + Phrases.count(blank, "report")
                                + " of the dataset that nobody has assessed in this way, so a pair that is missing here may still qualify.");
            }
        }
        List<Support> pairs = disease.isPresent() && mirna.isPresent()
                ? ofPair(disease.get(), mirna.get(), notes)
                : disease.or(() -> mirna)
                        .map(this::ofOne)
                        .orElseGet(this::all)
                        .sorted(Support.BEST_FIRST)
                        .toList();
        return new Publications(disease.map(Subject::name), mirna.map(Subject::name), pairs, notes);
    }

    /** A filter that no report of the dataset can pass is a mistake, and its empty answer would mislead. */
    private void refuseIdleFilters() {
        if (query.causalOnly()
                && known.reports().stream().allMatch(report -> report.claim().causal() == Claim.Causal.UNSTATED)) {
            throw new InputException("The dataset does not say which reports show a cause. Leave out --causal.");
        }
        query.kind().ifPresent(kind -> {
            List<String> kinds = known.reports().stream()
                    .flatMap(report -> report.claim().kinds().stream())
                    .distinct()
                    .sorted()
                    .toList();
            if (kinds.stream().noneMatch(query::isAskedFor)) {
                throw new InputException("No report has evidence of the kind " + Phrases.quote(kind) + ". "
                        + (kinds.isEmpty()
                                ? "The dataset names no kinds."
                                : "The kinds are: " + String.join("; ", kinds) + "."));
            }
        });
    }

    private Stream<Support> all() {
        return known.pairs().stream()
                .flatMap(pair -> support(
                        name(Side.DISEASE, pair.disease()),
                        new int[] {pair.disease()},
                        new int[0],
                        name(Side.MIRNA, pair.mirna()),
                        new int[] {pair.mirna()})
                        .stream());
    }

    private Stream<Support> ofOne(Subject subject) {
        int[] selves = novelty.selves(subject);
        int[] subtypes = novelty.subtypes(subject);
        return IntStream.range(0, known.size(subject.side().other()))
                .mapToObj(i -> subject.side() == Side.DISEASE
                        ? support(subject.name(), selves, subtypes, name(Side.MIRNA, i), new int[] {i})
                        : support(name(Side.DISEASE, i), new int[] {i}, new int[0], subject.name(), selves))
                .flatMap(Optional::stream);
    }

    /** Returns the reports under the disease's own names, and then those of each subtype. */
    private List<Support> ofPair(Subject disease, Subject mirna, List<String> notes) {
        List<Related> related = novelty.related(disease, mirna, Related::new).stream()
                .filter(name -> name.relation() != Relation.SYNONYM
                        && (query.exactName() || name.relation() != Relation.SUBTYPE))
                .toList();
        if (!related.isEmpty()) {
            notes.add("The pair is reported under these related names. Ask for them to see their studies: "
                    + Related.list(related) + ".");
        }
        int[] columns = novelty.selves(mirna);
        return Stream.concat(
                        Stream.of(support(disease.name(), novelty.selves(disease), new int[0], mirna.name(), columns)),
                        IntStream.of(novelty.subtypes(disease))
                                .mapToObj(subtype -> support(
                                        disease.name(), new int[0], new int[] {subtype}, mirna.name(), columns)))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Returns all the reports of one pair together. */
    Optional<Support> support(Subject disease, Subject mirna) {
        return support(
                disease.name(),
                novelty.selves(disease),
                novelty.subtypes(disease),
                mirna.name(),
                novelty.selves(mirna));
    }

    /** A study that reports the pair under two names counts once. */
    private Optional<Support> support(String disease, int[] rows, int[] subtypes, String mirna, int[] columns) {
        List<Pair> narrower = pairs(subtypes, columns);
        List<Pair> pairs =
                Stream.concat(pairs(rows, columns).stream(), narrower.stream()).toList();
        if (pairs.isEmpty()) {
            return Optional.empty();
        }
        List<Report> reports = Report.merged(pairs.stream()
                .flatMap(this::reports)
                .map(report -> new Report(pairs.get(0), report.study(), report.period(), report.claim()))
                .toList());
        return Optional.of(new Support(
                disease,
                mirna,
                reports,
                narrower.stream()
                        .map(pair -> name(Side.DISEASE, pair.disease()))
                        .distinct()
                        .toList()));
    }

    private List<Pair> pairs(int[] rows, int[] columns) {
        return IntStream.of(rows)
                .boxed()
                .flatMap(d ->
                        IntStream.of(columns).filter(m -> known.contains(d, m)).mapToObj(m -> new Pair(d, m)))
                .filter(pair -> !query.filters() || reports(pair).findAny().isPresent())
                .toList();
    }

    private Stream<Report> reports(Pair pair) {
        return known.reports(pair).stream().filter(report -> query.admits(report.claim()));
    }

    private String name(Side side, int entity) {
        return known.entities(side).name(entity);
    }
}
