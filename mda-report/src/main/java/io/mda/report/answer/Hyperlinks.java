package io.mda.report.answer;

import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Side;
import io.mda.names.MirnaNames;
import io.mda.report.layout.Cell;
import io.mda.report.layout.TextPart;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Makes names and PMIDs into links. Users' text goes only into the query of a fixed address. */
record Hyperlinks(Dataset dataset) {
    private static final int BRIEF_STUDIES = 3;

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    /** A shorter number is more likely a user's own id. */
    static boolean isPmid(String study) {
        return study.matches("\\d{7,8}");
    }

    static List<TextPart> studies(List<String> studies) {
        return TextPart.joined(
                studies.stream()
                        .map(id -> List.of(
                                new TextPart(id, isPmid(id) ? "https://pubmed.ncbi.nlm.nih.gov/" + id + "/" : ""))),
                "; ");
    }

    static Cell pmids(List<String> studies) {
        return Cell.of(studies(studies)).briefly(studies, BRIEF_STUDIES);
    }

    /** Returns the question for a pair's papers. */
    static String papers(String disease, String mirna) {
        return "known?disease=" + encoded(disease) + "&mirna=" + encoded(mirna);
    }

    Cell disease(String name) {
        Entities diseases = dataset.entities(Side.DISEASE);
        String link = diseases.find(name).stream()
                .boxed()
                .flatMap(i -> diseases.get(i).ownHeadings().stream())
                .findFirst()
                .map(heading -> "https://www.ncbi.nlm.nih.gov/mesh/?term=" + encoded('"' + heading + "\"[MeSH Terms]"))
                .orElse("");
        return Cell.of(List.of(new TextPart(name, link)));
    }

    static Cell mirna(String name) {
        return Cell.of(List.of(new TextPart(
                name, MirnaNames.looksLike(name) ? "https://www.mirbase.org/results/?query=" + encoded(name) : "")));
    }
}
