package io.mda.eval.predict;

import io.mda.api.Side;
import io.mda.api.Vocabulary;
import io.mda.eval.predict.Candidate.Related;
import io.mda.eval.predict.SortedList.ListStatus;
import io.mda.eval.predict.SortedList.ListedMirna;
import io.mda.eval.predict.backtest.TrackRecord;
import io.mda.eval.predict.names.Doubts;
import io.mda.eval.predict.names.Lookup;
import io.mda.eval.predict.names.Novelty;
import io.mda.eval.predict.names.Relation;
import io.mda.eval.predict.names.Subject;
import io.mda.tables.CellValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Says what each name of a user's list is to one disease. */
final class ListSorter {
    private final Knowledge knowledge;
    private final Novelty novelty;
    private final OtherDatabases databases;
    private final KnownPairs published;
    private final Subject disease;
    private final double[] scores;
    private final List<Evidence> sources;

    /** The disease's candidates, in the order of its ranking. */
    private final List<Integer> ranked;

    /** Takes the disease's score with each of the dataset's miRNAs. */
    ListSorter(Knowledge knowledge, Subject disease, double[] scores, Query query, List<Evidence> sources) {
        boolean withSubtypes = query.rule().withSubtypes();
        this.novelty = knowledge.novelty(withSubtypes);
        this.databases = new OtherDatabases(knowledge.dataset(), withSubtypes);
        this.published = new KnownPairs(
                knowledge, new KnownQuery(query.name(), Optional.empty(), !withSubtypes, false, Optional.empty()));
        this.knowledge = knowledge;
        this.disease = disease;
        this.scores = scores;
        this.sources = sources;
        List<Subject> mirnas = Subject.all(Side.MIRNA, knowledge.dataset().entities(Side.MIRNA));
        Novelty.PairStatus[] statuses = novelty.statuses(disease, mirnas);
        Set<Novelty.PairStatus> admitted = query.rule().admitted();
        Shortlist all = new Shortlist(scores.length);
        mirnas.stream()
                .filter(mirna ->
                        admitted.contains(statuses[mirna.index()]) && !databases.rulesOut(query, disease, mirna))
                .forEach(mirna -> all.offer(disease, mirna, scores[mirna.index()]));
        this.ranked = all.entries().stream().map(entry -> entry.mirna().index()).toList();
    }

    SortedList sort(MirnaList list, TrackRecord trackRecord, List<String> notes) {
        Map<String, ListedMirna> entries = new HashMap<>();
        ListedNames names = new ListedNames(knowledge, list, true);
        list.names()
                .forEach(name ->
                        entries.computeIfAbsent(name, any -> marked(entry(name, names), names.counterpart(name))));
        notes.addAll(list.notes());
        return new SortedList(
                disease.name(),
                list,
                list.names().stream().map(entries::get).toList(),
                ranked.size(),
                trackRecord,
                notes);
    }

    private static ListedMirna marked(ListedMirna entry, Optional<String> counterpart) {
        return counterpart
                .map(human -> new ListedMirna(
                        entry.resolved(),
                        entry.status(),
                        entry.rank(),
                        entry.support(),
                        "taken for its human counterpart " + human + "; " + entry.note(),
                        entry.listedIn()))
                .orElse(entry);
    }

    private ListedMirna entry(String name, ListedNames names) {
        Lookup.LookupResult answer = names.answer(name);
        Optional<Support> support = answer.subject().flatMap(mirna -> published.support(disease, mirna));
        if (answer.reading().status() == Vocabulary.Status.WITHDRAWN
                || answer.subject().filter(Subject::withdrawn).isPresent()) {
            String resolved = answer.subject()
                    .map(Subject::name)
                    .orElse(String.join("; ", answer.reading().meanings()));
            return unranked(
                    resolved, ListStatus.WITHDRAWN, support, "miRBase has withdrawn it, so it may not be a real miRNA");
        }
        if (answer.subject().isEmpty() && answer.reading().meanings().size() == 1) {
            return unranked(
                    answer.reading().meanings().get(0),
                    ListStatus.CANDIDATE,
                    support,
                    "the dataset has no pair and no sequence for it, so it has no rank");
        }
        if (answer.subject().isEmpty()) {
            String why = CellValues.isMissing(name) ? "the row names no miRNA" : names.obstacle(name);
            return unranked("", ListStatus.UNRECOGNISED, support, why);
        }
        Subject mirna = answer.subject().get();
        List<Related> related = novelty.related(disease, mirna, Related::new);
        int place = ranked.indexOf(mirna.index());
        OptionalInt rank = place < 0 ? OptionalInt.empty() : OptionalInt.of(place + 1);
        String family = novelty.familyWide(mirna) ? "; the name stands for a whole family" : "";
        String remarks = family
                + sources.stream()
                        .filter(source -> source.holds(disease, mirna))
                        .map(source -> "; in " + source.name)
                        .collect(Collectors.joining());
        BiFunction<ListStatus, String, ListedMirna> row = (status, note) ->
                new ListedMirna(mirna.name(), status, rank, support, note + remarks, databases.listing(disease, mirna));
        Doubts doubts = new Doubts(knowledge.dataset());
        if (support.isPresent()) {
            boolean own = !mirna.newcomer()
                    && !disease.newcomer()
                    && knowledge.dataset().associations().contains(disease.index(), mirna.index());
            List<Related> others = related.stream()
                    .filter(it -> it.relation() == Relation.SYNONYM
                            || (!own && support.get().subtypes().contains(it.name())))
                    .toList();
            return row.apply(
                    ListStatus.KNOWN,
                    "published" + (others.isEmpty() ? "" : ", as " + Related.list(others))
                            + doubts.ofPair(mirna.name(), support.get().reports())
                                    .map("; "::concat)
                                    .orElse(""));
        }
        Optional<String> lost = doubts.ofMirna(mirna.name());
        if (lost.isPresent()) {
            return row.apply(
                    ListStatus.UNCHECKED,
                    lost.get() + ", so search PubMed for the pair"
                            + (related.isEmpty() ? "" : "; published for " + Related.list(related)));
        }
        if (!related.isEmpty()) {
            return row.apply(ListStatus.RELATED, "published for " + Related.list(related));
        }
        if (mirna.newcomer()) {
            return borrowed(mirna, remarks);
        }
        return rank.isPresent() || family.isEmpty()
                ? row.apply(ListStatus.CANDIDATE, "the pair is not in " + Knowledge.coverage(knowledge.dataset()))
                : row.apply(ListStatus.UNRECOGNISED, "give one member of the family, such as miR-29a for miR-29");
    }

    private ListedMirna borrowed(Subject mirna, String remarks) {
        BorrowedScores cold = new BorrowedScores(knowledge, mirna);
        if (!cold.possible()) {
            return unranked(
                    mirna.name(),
                    ListStatus.CANDIDATE,
                    Optional.empty(),
                    "no disease is known for it or for any like it" + remarks);
        }
        double score = cold.mean(neighbour -> scores[neighbour]);
        int rank =
                1 + (int) ranked.stream().filter(other -> scores[other] > score).count();
        return new ListedMirna(
                mirna.name(),
                ListStatus.CANDIDATE,
                OptionalInt.of(rank),
                Optional.empty(),
                "no disease is known for it, so it is ranked from those most like it: " + cold.describe() + remarks,
                databases.listing(disease, mirna));
    }

    private static ListedMirna unranked(String name, ListStatus status, Optional<Support> support, String note) {
        return new ListedMirna(name, status, OptionalInt.empty(), support, note, List.of());
    }
}
