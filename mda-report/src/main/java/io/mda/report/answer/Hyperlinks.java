package io.mda.report.answer;

import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Side;
import io.mda.eval.predict.names.Doubts;
import io.mda.names.MirnaNames;
import io.mda.report.layout.Cell;
import io.mda.report.layout.TextPart;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes names and PMIDs into links. Users' text goes only into the query of a fixed address. */
final class Hyperlinks {
    private static final int BRIEF_STUDIES = 3;
    private static final Pattern PMID = Pattern.compile("\\d{7,8}");

    private final Dataset dataset;

    // A long table has each name in many rows.
    private final Map<String, Cell> diseaseCells = new HashMap<>();
    private final Map<String, Cell> mirnaCells = new HashMap<>();
    private final Map<String, String> diseaseQueries = new HashMap<>();
    private final Map<String, String> mirnaQueries = new HashMap<>();

    Hyperlinks(Dataset dataset) {
        this.dataset = dataset;
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    /** A shorter number is more likely a user's own id. */
    static boolean isPmid(String study) {
        return PMID.matcher(study).matches();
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

    boolean isMirna(String name) {
        return dataset.entities(Side.MIRNA).find(name).isPresent();
    }

    Cell disease(String name) {
        return diseaseCells.computeIfAbsent(name, this::diseaseCell);
    }

    private Cell diseaseCell(String name) {
        Entities diseases = dataset.entities(Side.DISEASE);
        String link = diseases.find(name).stream()
                .boxed()
                .flatMap(i -> diseases.get(i).ownHeadings().stream())
                .findFirst()
                .map(heading -> "https://www.ncbi.nlm.nih.gov/mesh/?term=" + encoded('"' + heading + "\"[MeSH Terms]"))
                .orElse("");
        String shown = new Doubts(dataset).ofDisease(name).isPresent() ? name + " (doubtful)" : name;
        return new Cell(name, shown, List.of(new TextPart(shown, link)));
    }

    /** Returns a search of PubMed for a pair. The disease has no quotes, so that PubMed adds its synonyms and subtypes. */
    Cell search(String disease, String mirna) {
        String link = "https://pubmed.ncbi.nlm.nih.gov/?term="
                + mirnaQueries.computeIfAbsent(mirna, name -> encoded(anySpelling(name)))
                + diseaseQueries.computeIfAbsent(
                        disease, name -> encoded(" AND (" + plain(name).toLowerCase(Locale.ROOT) + ")"));
        return new Cell(link, link, List.of(new TextPart("search", link)));
    }

    private static String anySpelling(String mirna) {
        String precursor = MirnaNames.precursorKey(mirna).replaceFirst("^hsa-", "");
        Stream<String> spellings = MirnaNames.looksLike(mirna)
                ? Stream.of(
                                precursor,
                                precursor + "-5p",
                                precursor + "-3p",
                                precursor.replace("mir-", "microRNA-"),
                                precursor.replace("mir-", "miRNA-"))
                        .distinct()
                : Stream.of(mirna);
        return spellings.map(name -> '"' + plain(name) + '"').collect(Collectors.joining(" OR ", "(", ")"));
    }

    /** Drops what PubMed would read as part of its query language. */
    private static String plain(String name) {
        return name.replaceAll("\\[[^]]*]|[\"()\\[\\]*]", " ").strip();
    }

    Cell mirna(String name) {
        return mirnaCells.computeIfAbsent(name, Hyperlinks::mirnaCell);
    }

    private static Cell mirnaCell(String name) {
        return Cell.of(List.of(new TextPart(
                name, MirnaNames.looksLike(name) ? "https://www.mirbase.org/results/?query=" + encoded(name) : "")));
    }
}
