package io.mda.tables.columns;

import io.mda.api.Side;
import io.mda.names.MirnaNames;
import io.mda.tables.Row;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the words of a column's header say about it.
 *
 * @param diseaseLabel the user's own word for a disease
 * @param mirnaLabel the user's own word for a miRNA
 */
public record HeaderWords(String diseaseLabel, String mirnaLabel) {
    /** For diseases and miRNAs. */
    public static final HeaderWords USUAL = new HeaderWords("disease", "miRNA");

    private static final int SEARCHED_CELLS = 60;
    private static final Pattern BREAKS = Pattern.compile("[^\\p{L}]+");
    private static final String QUALIFIERS =
            "(?:s|e?s?names?|ids?|idx|index|num|number|no|code|terms?|symbol|type|heading|accession|acc|mature|precursor"
                    + "|pre|human|hsa|associated|related|list|node|of|the)*";
    private static final Pattern QUALIFIED = Pattern.compile(QUALIFIERS);
    private static final Pattern DISEASE =
            qualified("disease|dis|d|disorder|phenotype|illness|\u75be\u75c5(?:\u540d\u79f0)?");
    private static final Pattern DISEASE_OF_A_KIND =
            qualified("cancer|tumou?r|mesh|doid|do|omim|condition|indication|diagnosis|trait");
    private static final Pattern MIRNA = qualified("mirna|microrna|mir|mirbase|mi|m");
    private static final Pattern IDENTIFIER = Pattern.compile(".*(ids?|idx|index|num|number|no|code|accession|acc)");

    private static final Pattern OTHER = qualified(
            "name|id|index|idx|no|number|drug|compound|target|gene|protein|lncrna|circrna|ncrna|rna|microbe|metabolite|family|sequence"
                    + "|source|from|to|src|dst|head|tail|node|row|entity|user|item|i|j");

    /** Words that head columns, but are also diseases, genes or codes: Cancer, SRC, C1. */
    private static final Pattern ALSO_A_NAME =
            Pattern.compile("(?i:cancer|tumou?r|[a-wyz])|(?!ID$|NAME$|DRUG$|GENE$)[A-Z]{1,4}|.*\\d");

    private static Pattern qualified(String words) {
        return Pattern.compile(QUALIFIERS + "(?:" + words + ")" + QUALIFIERS);
    }

    static String letters(String header) {
        return header.length() > 40
                ? "?"
                : BREAKS.matcher(header.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    /** Rates how surely a header names a side's column; 0 is not at all. A name beats an identifier. */
    public int rating(String header, Side side) {
        String letters = letters(header);
        if (MirnaNames.looksLike(header) || (letters.length() == 1 && header.length() > 1)) {
            return 0;
        }
        int name = IDENTIFIER.matcher(letters).matches() ? 0 : 1;
        String own = letters(label(side));
        if (letters.startsWith(own)
                && QUALIFIED.matcher(letters.substring(own.length())).matches()) {
            return 5 + name;
        }
        if (letters.equals(letters(label(side.other())))) {
            return 0;
        }
        if ((side == Side.DISEASE ? DISEASE : MIRNA).matcher(letters).matches()) {
            return 3 + name;
        }
        return side == Side.DISEASE && DISEASE_OF_A_KIND.matcher(letters).matches() ? 1 + name : 0;
    }

    /** Returns the user's word for a side. */
    public String label(Side side) {
        return side == Side.DISEASE ? diseaseLabel : mirnaLabel;
    }

    /** Returns the side that a header names. */
    public Optional<Side> side(String header) {
        return Arrays.stream(Side.values())
                .filter(side -> rating(header, side) > 0)
                .findFirst();
    }

    /** Tells whether a row has a header for each side, and no miRNA. */
    public boolean namesBothSides(Row row) {
        List<String> cells = row.cells().subList(0, Math.min(row.size(), SEARCHED_CELLS));
        Stream<Side> sides = cells.stream().flatMap(cell -> side(cell).stream());
        return cells.stream().noneMatch(MirnaNames::looksLike)
                && sides.distinct().count() == 2;
    }

    /** Tells whether a cell is one of the words that head columns, rather than a name. */
    public boolean isHeader(String cell) {
        String letters = letters(cell);
        boolean numbered = cell.chars().filter(Character::isDigit).count() > 1;
        boolean known = !letters.isEmpty()
                && (OTHER.matcher(letters).matches()
                        || Stream.of(HeaderKind.LABEL, HeaderKind.AMOUNT, HeaderKind.ASIDE, HeaderKind.FILLER)
                                .anyMatch(kind -> kind.isNamedBy(cell)));
        return !numbered && !MirnaNames.looksLike(cell) && (known || side(cell).isPresent());
    }

    /** Tells whether a cell heads columns, and is no entity's name as well. */
    public boolean isSurelyHeader(String cell) {
        return isHeader(cell) && !ALSO_A_NAME.matcher(cell).matches();
    }

    /** Tells whether a header is what R or pandas writes above row numbers. */
    public static boolean isRowNumber(String header) {
        return header.matches("(?i)|#|x|\\.\\.\\.1|unnamed: \\d+(\\.\\d+)*|index|level_0|no\\.?");
    }
}
