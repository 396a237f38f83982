package io.mda.report.answer;

import io.mda.eval.predict.Candidate;
import io.mda.eval.predict.Ranking;
import io.mda.eval.predict.backtest.TrackRecord;
import io.mda.report.layout.Cell;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes answers for programs, with nothing cut short. */
public final class AnswerJson {
    private AnswerJson() {}

    /** Returns an answer as one JSON object, with an object for each row. An empty cell is null. */
    public static String of(Answer answer) {
        ObjectNode root = JsonMapper.shared().createObjectNode().put("title", answer.title());
        answer.notes().forEach(root.putArray("notes")::add);
        answer.findings().forEach(root.putArray("findings")::add);
        ArrayNode rows = root.putArray("rows");
        for (List<Cell> row : answer.table().rows()) {
            ObjectNode node = rows.addObject();
            for (int i = 0; i < row.size(); i++) {
                node.putPOJO(
                        answer.table().columns().get(i).title(),
                        row.get(i).equals(Cell.EMPTY) ? null : row.get(i).typed());
            }
        }
        return text(root);
    }

    private static String text(ObjectNode root) {
        return root.toPrettyString().replace("\r\n", "\n") + "\n";
    }

    /** Returns a ranking as one JSON object. Its keys say disease and mirna, whatever the dataset's labels. */
    public static String of(Ranking ranking, Answers answers) {
        JsonMapper mapper = JsonMapper.shared();
        ObjectNode root =
                mapper.createObjectNode().put("dataset", answers.name()).put("predictor", answers.predictor());
        ranking.subject().ifPresent(subject -> root.put("subject", subject));
        root.putObject("labels").put("disease", ranking.diseaseLabel()).put("mirna", ranking.mirnaLabel());
        root.putObject("pairs")
                .put("ranked", ranking.counts().ranked())
                .put("known", ranking.counts().known())
                .put("known-under-synonym", ranking.counts().underSynonym())
                .put("known-under-related", ranking.counts().underRelated())
                .put("family-or-withdrawn", ranking.counts().noMirna())
                .put("known-under-subtype", ranking.counts().underSubtype())
                .put("unchecked", ranking.counts().unchecked())
                .put("listed", ranking.counts().listed());
        ranking.confirmation().ifPresent(confirmation -> {
            ObjectNode evidence = root.putObject("evidence");
            confirmation.sources().forEach(evidence.putArray("sources")::add);
            evidence.put("confirmed", confirmation.confirmed())
                    .put("degree", confirmation.degree())
                    .put("chance", Cell.rounded(confirmation.chance()));
        });
        fill(root.putObject("track-record"), ranking.trackRecord());
        ranking.notes().forEach(root.putArray("notes")::add);
        ArrayNode candidates = root.putArray("candidates");
        Hyperlinks links = new Hyperlinks(answers.dataset());
        ranking.candidates().forEach(candidate -> fill(candidates.addObject(), candidate, answers, links));
        return text(root);
    }

    private static void fill(ObjectNode node, TrackRecord record) {
        if (record instanceof TrackRecord.None none) {
            node.put("protocol", "none").put("reason", none.reason());
        } else if (record instanceof TrackRecord.Measured measured) {
            node.put("protocol", measured.protocol());
            measured.cutOff().ifPresent(year -> node.put("cut-off", year));
            node.put("top", TrackRecord.TOP)
                    .put("found", Cell.rounded(measured.found()))
                    .put("degree", Cell.rounded(measured.degree()))
                    .put("chance", Cell.rounded(measured.chance()));
            measured.peers()
                    .ifPresent(peers -> node.putObject("peers")
                            .put("side", peers.side().id())
                            .put("count", peers.count())
                            .put("least-degree", peers.leastDegree())
                            .put("most-degree", peers.mostDegree())
                            .put(
                                    "match",
                                    peers.match()
                                            .name()
                                            .toLowerCase(Locale.ROOT)
                                            .replace('_', '-')));
        }
    }

    private static void fill(ObjectNode node, Candidate candidate, Answers answers, Hyperlinks links) {
        node.put("rank", candidate.rank())
                .put("disease", candidate.disease())
                .put("mirna", candidate.mirna())
                .put("score", Cell.rounded(candidate.score()));
        candidate.evidence().forEach(node.putArray("evidence")::add);
        ArrayNode because = node.putArray("because");
        for (var reason : candidate.because()) {
            ObjectNode pair = because.addObject()
                    .put("disease", reason.disease())
                    .put("mirna", reason.mirna())
                    .put("likeness", Cell.rounded(reason.likeness()));
            reason.studies().forEach(pair.putArray("pmids")::add);
        }
        ArrayNode related = node.putArray("related");
        for (var kin : candidate.related()) {
            related.addObject()
                    .put("name", kin.name())
                    .put("relation", kin.relation().label());
        }
        node.put("family-name", candidate.familyWide())
                .put("popularity-rank", candidate.popularityRank())
                .put(
                        "doubtful-disease",
                        answers.doubts().ofDisease(candidate.disease()).isPresent())
                .put(
                        "pubmed",
                        links.search(candidate.disease(), candidate.mirna()).brief());
        candidate.listedIn().forEach(node.putArray("listed-in")::add);
    }
}
