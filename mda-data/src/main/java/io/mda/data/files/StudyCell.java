package io.mda.data.files;

import io.mda.tables.CellValues;
import io.mda.tables.Row;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the studies that one cell names, as people and spreadsheets write them. */
final class StudyCell {
    private static final Pattern PUBMED =
            Pattern.compile("(?i)(https?://)?(pubmed\\.ncbi\\.nlm\\.nih\\.gov|(www\\.)?ncbi\\.nlm\\.nih\\.gov/pubmed)/"
                    + "|\\b(pmids?|pubmed( ?id)?)[\\h:\uff1a=#_-]*(?=\\d)");
    private static final Pattern GROUPED_DIGITS = Pattern.compile("\\d{1,2}([,.'\u2019\\h])\\d{3}\\1\\d{3}([.,]0+)?");
    private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d{1,5})?E\\+\\d\\d");
    private static final Pattern NUMBERS = Pattern.compile("(?:[\\d\\h\\v.,;|/&'\"()\\[\\]]|and)++");
    private static final Pattern NUMBER = Pattern.compile("(\\d+)(\\.0+(?!\\d))?");
    private static final Pattern SURE_BREAK = Pattern.compile("[;|\uff1b\\v]");
    private static final Pattern POSSIBLE_BREAK = Pattern.compile("[,\uff0c\u3001\\h]+");

    /** A DOI with any address or label before it. It runs to the next space, or to a mark before another DOI. */
    private static final Pattern DOI = Pattern.compile(
            "(?i)(?:(?:https?://)?(?:dx\\.|www\\.)?doi\\.org/|https?://\\S*?/|\\bdoi\\b[\\h:=]*)*"
                    + "(10\\.\\d{4,9}(?:/|%2f)(?:(?![;,|](?:https?:|doi|pmid|10\\.\\d{4}|\\d{7,8}(?![^\\s;,|])))\\S)++)");

    /** What a publisher's address puts after a DOI. */
    private static final Pattern PAGE =
            Pattern.compile("(?i)(/(full|abstract|pdf|epdf|html?|meta)|\\.(pdf|full|abstract))*/?([?#].*)?$");

    private static final Pattern PMID = Pattern.compile("(?<![\\w.-])[1-9]\\d{6,7}(?![\\w-])");
    private static final Pattern LABELLED_PMID = Pattern.compile("(?:" + PUBMED + ")(\\d+)");
    private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");

    private StudyCell() {}

    /** Tells whether a cell itself says that its numbers are PMIDs. */
    static boolean citesPubMed(String cell) {
        return PUBMED.matcher(cell).find();
    }

    /** Returns the ids, of which a blank or a mark for no value has none. */
    static List<String> read(Path file, Row row, int column) {
        if (PMID.matcher(row.cell(column)).matches()) {
            return List.of(row.cell(column));
        }
        List<String> dois = DOI.matcher(row.cell(column))
                .results()
                .map(found -> plainDoi(found.group(1)))
                .toList();
        if (!dois.isEmpty()) {
            // Other ids may follow after a semicolon or a bar. Of the words beside a DOI, as in a citation, only a PMID
            // is one.
            Stream<String> others = SURE_BREAK
                    .splitAsStream(DOI.matcher(row.cell(column))
                            .replaceAll(found -> found.group().matches(".*[;|]") ? "\0;" : "\0"))
                    .filter(part -> !part.contains("\0"))
                    .flatMap(part -> read(file, Row.of(row.line(), List.of(part.strip())), 0).stream());
            // A citation's article number is as long as a PMID, so among words a number needs its label.
            String rest = DOI.matcher(row.cell(column)).replaceAll(" ");
            Stream<String> pmids =
                    NUMBERS.matcher(PUBMED.matcher(rest).replaceAll(" ")).matches()
                            ? PMID.matcher(rest).results().map(MatchResult::group)
                            : LABELLED_PMID.matcher(rest).results().map(found -> found.group(found.groupCount()));
            return Stream.of(dois.stream(), others, pmids)
                    .flatMap(ids -> ids)
                    .distinct()
                    .toList();
        }
        String cell = PUBMED.matcher(row.cell(column)).replaceAll(" ").strip();
        if (ROUNDED.matcher(cell).matches()) {
            throw row.fault(
                    file,
                    column,
                    ", an id that a spreadsheet has rounded. Format the column as text, and fill it again.");
        }
        Matcher grouped = GROUPED_DIGITS.matcher(cell);
        if (grouped.matches()) {
            return List.of(cell.substring(0, grouped.start(2) < 0 ? cell.length() : grouped.start(2))
                    .replaceAll("\\D", ""));
        }
        if (CellValues.isWhole(Math.abs(row.number(column))) && !cell.matches("0\\d.*")) {
            return List.of(Long.toString((long) row.number(column)));
        }
        if (NUMBERS.matcher(cell).matches() && !cell.matches(".*\\.\\d*[1-9].*")) {
            return NUMBER.matcher(cell).results().map(found -> found.group(1)).toList();
        }
        return SURE_BREAK
                .splitAsStream(cell)
                .map(String::strip)
                .flatMap(StudyCell::codesOrWhole)
                .filter(id -> !CellValues.isMissing(id))
                .toList();
    }

    /** Puts each paper's PMID in the place of its DOI, where some cell gives just those two. */
    static Map<String, List<String>> withOneIdAPaper(Map<String, List<String>> idsByCell) {
        Map<String, String> pmidByDoi = new HashMap<>();
        for (List<String> ids : idsByCell.values()) {
            if (ids.size() == 2
                    && DOI.matcher(ids.get(0)).matches()
                    && PMID.matcher(ids.get(1)).matches()) {
                pmidByDoi.merge(ids.get(0), ids.get(1), BinaryOperator.minBy(Comparator.naturalOrder()));
            }
        }
        Map<String, List<String>> joined = new HashMap<>(idsByCell);
        joined.replaceAll((cell, ids) -> ids.stream()
                .map(id -> pmidByDoi.getOrDefault(id, id))
                .distinct()
                .toList());
        return joined;
    }

    /** "GSE1, GSE2" is two studies, and "Li, 2016" one. */
    private static Stream<String> codesOrWhole(String text) {
        List<String> words = POSSIBLE_BREAK.splitAsStream(text).toList();
        return words.stream().allMatch(word -> word.matches(".*\\d.*") || word.equals("NA"))
                ? words.stream()
                : Stream.of(text);
    }

    /** DOIs ignore case. An address escapes some of their signs, and a sentence may put a full stop or a bracket after one. */
    private static String plainDoi(String written) {
        String doi = ESCAPE.matcher(written)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
        String closing = "[.,;|/\\]\"'" + (doi.contains("(") ? "" : ")") + (doi.contains("<") ? "" : ">") + "]+$";
        return PAGE.matcher(doi.replaceFirst(closing, "")).replaceFirst("").toLowerCase(Locale.ROOT);
    }
}
