package io.mda.report.answer;

import static io.mda.report.answer.Answers.format;

import io.mda.api.Side;
import io.mda.eval.predict.Candidate;
import io.mda.eval.predict.Candidate.Related;
import io.mda.eval.predict.Ranking;
import io.mda.eval.predict.Ranking.Counts;
import io.mda.eval.predict.backtest.TrackRecord;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ColumnKind;
import io.mda.report.layout.ShownTable;
import io.mda.report.layout.TextPart;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words a ranking of candidates. */
record RankingAnswer(Answers answers, Hyperlinks links, Ranking ranking) {
    private static final int LONGEST_REASON = 32;
    private static final int CITED = 3;

    Answer answer() {
        String title = format(
                        "Top %,d of %,d candidates",
                        candidates().size(), ranking.counts().ranked())
                + ranking.subject().map(subject -> " for " + subject).orElse("") + ", " + answers.method();
        return new Answer(title, ranking.notes(), table(), findings(), legend(), Optional.empty(), answers.sources());
    }

    private List<Candidate> candidates() {
        return ranking.candidates();
    }

    private List<String> findings() {
        List<String> findings = new ArrayList<>(List.of(TrackRecordText.of(ranking.trackRecord(), answers)));
        if (ranking.counts().listed() > 0 && ranking.trackRecord() instanceof TrackRecord.Measured) {
            findings.add(
                    "That record is of lists that kept what other databases have. Without those pairs, expect fewer hits.");
        }
        ranking.confirmation()
                .ifPresent(found -> findings.add(format(
                        "Confirmed by %s: %,d of %,d. Of as many candidates chosen by degree (popularity alone) it confirms %,d, and of random ones %,.1f.",
                        String.join(" or ", found.sources()),
                        found.confirmed(),
                        candidates().size(),
                        found.degree(),
                        found.chance())));
        long related = candidates().stream().filter(c -> !c.related().isEmpty()).count();
        if (related > 0) {
            findings.add(format(
                    "Already known under a related name: %,d of %,d. --novel leaves those out.",
                    related, candidates().size()));
        }
        long listed = candidates().stream().filter(c -> !c.listedIn().isEmpty()).count();
        if (listed > 0) {
            findings.add(format(
                    "Already listed in another database: %,d of %,d. --novel leaves those out.",
                    listed, candidates().size()));
        }
        leftOut().ifPresent(findings::add);
        if (candidates().size() > 1
                && candidates().stream()
                        .allMatch(c -> c.score() == candidates().get(0).score())) {
            findings.add("These candidates all have one score, so their order means nothing.");
        }
        return findings;
    }

    private Optional<String> leftOut() {
        Counts counts = ranking.counts();
        List<String> causes = Stream.of(
                        Map.entry(counts.known(), "already known"),
                        Map.entry(counts.underSynonym(), "known under a synonym"),
                        Map.entry(counts.underSubtype(), "known for a subtype"),
                        Map.entry(counts.underRelated(), "known under a related name"),
                        Map.entry(counts.listed(), "listed in another database"),
                        Map.entry(counts.noMirna(), "with the name of a whole family or of a withdrawn miRNA"),
                        Map.entry(counts.unchecked(), "unchecked, as the database has lost the miRNA's recent papers"))
                .filter(cause -> cause.getKey() > 0)
                .map(cause -> format("%,d %s", cause.getKey(), cause.getValue()))
                .toList();
        return causes.isEmpty()
                ? Optional.empty()
                : Optional.of("Left out of the list: " + String.join(", ", causes) + ".");
    }

    private List<String> legend() {
        List<String> legend = new ArrayList<>();
        legend.add(
                "popularity-rank: its place if the list were ordered by the number of known pairs (the degree) alone. A candidate that ranks far above this is specific to your question.");
        legend.add(format(
                "because: known pairs that resemble the candidate, namely a similar %1$s that is linked to this %2$s, and a similar %2$s that is linked to this %1$s. In brackets is a study of that known pair, if the data names one.",
                ranking.mirnaLabel(), ranking.diseaseLabel()));
        if (candidates().stream().anyMatch(c -> !c.related().isEmpty())) {
            legend.add(
                    "related: a name under which the pair is already known. +N stands for N more names, which files and pages list.");
        }
        if (candidates().stream().anyMatch(c -> !c.listedIn().isEmpty())) {
            legend.add(Answers.LISTED_IN);
        }
        answers.onDoubtful(candidates().stream().map(Candidate::disease)).ifPresent(legend::add);
        if (candidates().stream().anyMatch(Candidate::familyWide)) {
            legend.add("A name marked * stands for a whole family, not for one miRNA.");
        }
        legend.add("A score only orders the candidates; it is not a probability. A candidate is a pair that is not in "
                + answers.coverage()
                + ". It is a hypothesis, not a finding; pages and files link to a search of PubMed for it.");
        return legend;
    }

    private ShownTable table() {
        double largest = candidates().stream()
                .mapToDouble(c -> Math.abs(c.score()))
                .max()
                .orElse(0);
        int decimals = largest == 0 ? 0 : Math.max(0, 3 - (int) Math.floor(Math.log10(largest)));
        String score = decimals > 8 || largest > 1e9 ? "%.3e" : "%." + decimals + "f";
        return new ShownTable.Builder<>(candidates())
                .number("rank", c -> Cell.count(c.rank(), ""))
                .add(answers.column(Side.DISEASE), kind(Candidate::disease), c -> links.disease(c.disease()))
                .add(answers.column(Side.MIRNA), kind(Candidate::mirna), this::mirna)
                .number("score", c -> Cell.number(c.score(), score))
                .add(
                        "evidence",
                        ranking.confirmation().isPresent() ? ColumnKind.NAME : ColumnKind.FILES_ONLY,
                        c -> Cell.of(String.join("; ", c.evidence())))
                .prose("because", RankingAnswer::because)
                .prose("related", this::related)
                .add("note", ColumnKind.FILES_ONLY, this::note)
                .number("popularity-rank", c -> Cell.count(c.popularityRank(), ""))
                .add("pubmed", ColumnKind.LINK, c -> links.search(c.disease(), c.mirna()))
                .ifAny("listed-in", ColumnKind.SHORT, c -> Cell.of(String.join("; ", c.listedIn())))
                .build();
    }

    private Cell note(Candidate candidate) {
        return Cell.of(Stream.of(
                        Optional.of("family name").filter(any -> candidate.familyWide()),
                        answers.doubts().ofDisease(candidate.disease()),
                        answers.doubts().ofMirna(candidate.mirna()))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("; ")));
    }

    private ColumnKind kind(Function<Candidate, String> name) {
        return ranking.subject()
                        .filter(subject -> candidates().stream().map(name).allMatch(subject::equals))
                        .isPresent()
                ? ColumnKind.SUBJECT
                : ColumnKind.NAME;
    }

    private Cell mirna(Candidate candidate) {
        String name = candidate.mirna();
        return candidate.familyWide()
                ? new Cell(name, name + " *", List.of(TextPart.plain(name + " *")))
                : links.mirna(name);
    }

    private static Cell because(Candidate candidate) {
        return Cell.of(TextPart.joined(candidate.because().stream().map(RankingAnswer::cited), "; "))
                .briefly(candidate.because().stream()
                        .map(reason -> shortened(
                                        reason.disease().equals(candidate.disease())
                                                ? reason.mirna()
                                                : reason.disease())
                                + reason.studies().stream()
                                        .findFirst()
                                        .map(study -> " [" + study + "]")
                                        .orElse(""))
                        .collect(Collectors.joining("; ")));
    }

    private static List<TextPart> cited(Candidate.Reason reason) {
        List<TextPart> parts = new ArrayList<>(List.of(new TextPart(
                reason.mirna() + " with " + reason.disease(), Hyperlinks.papers(reason.disease(), reason.mirna()))));
        List<String> studies = reason.studies();
        if (!studies.isEmpty()) {
            parts.add(TextPart.plain(Hyperlinks.isPmid(studies.get(0)) ? " [PMID " : " ["));
            parts.addAll(TextPart.joined(
                    studies.stream().limit(CITED).map(study -> Hyperlinks.studies(List.of(study))), ", "));
            parts.add(TextPart.plain(studies.size() > CITED ? " +" + (studies.size() - CITED) + "]" : "]"));
        }
        return parts;
    }

    private static String shortened(String name) {
        return name.length() <= LONGEST_REASON
                ? name
                : name.substring(0, LONGEST_REASON - 3).stripTrailing() + "...";
    }

    private Cell related(Candidate candidate) {
        List<String> all = candidate.related().stream().map(Related::toString).toList();
        return Cell.of(TextPart.joined(
                        candidate.related().stream()
                                .map(it -> List.of(
                                        new TextPart(
                                                it.name(),
                                                links.isMirna(it.name())
                                                        ? Hyperlinks.papers(candidate.disease(), it.name())
                                                        : Hyperlinks.papers(it.name(), candidate.mirna())),
                                        TextPart.plain(" (" + it.relation().words() + ")"))),
                        "; "))
                .briefly(all, 1);
    }
}
