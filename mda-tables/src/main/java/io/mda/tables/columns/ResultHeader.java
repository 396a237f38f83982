package io.mda.tables.columns;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a column of a table of differential expression holds, by the headers that the usual tools write. */
public enum ResultHeader {
    /** A fold change whose header names a logarithm. */
    LOG_CHANGE(".*log(2|10)?(fc|foldchange|ratio).*|(fc|foldchange)log2?|l2?fc|log2(tn|tumou?rnormal)"),
    /** Any other fold change. */
    PLAIN_CHANGE("(abs|linear|avg|mean)?(fc(abs|linear)?|foldchange.*)|foldregulation|rq"),
    /** A p-value that is adjusted for the number of tests. Partek calls Benjamini and Hochberg's adjustment "stepup". */
    ADJUSTED_P(
            "(?!(neg|minus)?log).*(padj|adj(usted)?p(val|$)|pval(ue)?(adj|corr)|fdr|qval|correctedp|pcorr|benjamini|stepup).*"
                    + "|q|bh|(bh|by)p(val(ue)?)?"),
    /** A p-value as its test gave it. */
    RAW_P("(raw)?p(val(ue)?)?"),
    /** The mean level of expression. */
    MEAN_LEVEL("basemean|logcpm|aveexpr");

    /** One or two letters, such as Q, may be a name as well. */
    private static final int SHORTEST_WORD = 3;

    private static final Pattern MARKS = Pattern.compile("[^a-z0-9]");

    private final Pattern letters;

    ResultHeader(String letters) {
        this.letters = Pattern.compile(letters);
    }

    /** Returns a header's letters and digits, in lower case. */
    public static String letters(String header) {
        return MARKS.matcher(header.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    public boolean isNamedBy(String header) {
        return letters.matcher(letters(header)).matches();
    }

    /** Tells whether a header shows that its table is one of expression. Other tables have plain p-values too. */
    public static boolean showsExpression(String header) {
        return (letters(header).length() >= SHORTEST_WORD || header.equalsIgnoreCase("fc"))
                && Stream.of(LOG_CHANGE, PLAIN_CHANGE, ADJUSTED_P, MEAN_LEVEL).anyMatch(kind -> kind.isNamedBy(header));
    }
}
