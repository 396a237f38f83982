package io.mda.tables.columns;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a column of a table of differential expression holds, by the headers that the usual tools write. */
public enum ResultHeader {
    /** A fold change whose header names a logarithm. */
    LOG_CHANGE("(fc|foldchange)log2?|l2?fc|log2(tn|tumou?rnormal)", "log(2|10)?(fc|foldchange|ratio)"),
    /** Any other fold change. */
    PLAIN_CHANGE("(abs|linear|avg|mean)?(fc(abs|linear)?|foldchange.*)|foldregulation|rq"),
    /** A p-value that is adjusted for the number of tests. Partek calls Benjamini and Hochberg's adjustment "stepup". */
    ADJUSTED_P(
            "q|bh|(bh|by)p(val(ue)?)?",
            "padj|adj(usted)?p(val|$)|pval(ue)?(adj|corr)|fdr|qval|correctedp|pcorr|benjamini|stepup"),
    /** A p-value as its test gave it. */
    RAW_P("(raw)?p(val(ue)?)?|pvalue.+vs.+"),
    /** The mean level of expression. */
    MEAN_LEVEL("basemean|logcpm|aveexpr");

    /** One or two letters, such as Q, may be a name as well. */
    private static final int SHORTEST_WORD = 3;

    private static final int LONGEST = 200;

    private static final Pattern MARKS = Pattern.compile("[^a-z0-9]");

    /** Finds where each word starts, as in "adj.P.Val" and "meanLogFC". */
    private static final Pattern WORD_START = Pattern.compile("(?<![A-Za-z])[A-Za-z]|(?<=[a-z])[A-Z]");

    private final Pattern whole;
    private final Optional<Pattern> part;

    ResultHeader(String whole) {
        this.whole = Pattern.compile(whole);
        this.part = Optional.empty();
    }

    /** A part may stand inside one word, or run on from the start of one: "Abuse of drugs" holds no FDR. */
    ResultHeader(String whole, String part) {
        this.whole = Pattern.compile(whole);
        this.part = Optional.of(Pattern.compile(part));
    }

    /** Returns a header's letters and digits, in lower case. */
    public static String letters(String header) {
        return MARKS.matcher(header.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    /** Tells whether a header names such a column. The logarithm of a p-value is no p-value. */
    public boolean isNamedBy(String header) {
        String letters = letters(header);
        if (header.length() > LONGEST || (this == ADJUSTED_P && letters.matches("(neg|minus)?log.*"))) {
            return false;
        }
        return whole.matcher(letters).matches()
                || part.filter(it -> Stream.of(header.split("[^A-Za-z0-9]"))
                                        .map(ResultHeader::letters)
                                        .anyMatch(it.asPredicate())
                                || WORD_START
                                        .matcher(header)
                                        .results()
                                        .anyMatch(word -> it.matcher(letters(header.substring(word.start())))
                                                .lookingAt()))
                        .isPresent();
    }

    /** Tells whether a header shows that its table is one of expression. Other tables have plain p-values too. */
    public static boolean showsExpression(String header) {
        return (letters(header).length() >= SHORTEST_WORD || header.equalsIgnoreCase("fc"))
                && Stream.of(LOG_CHANGE, PLAIN_CHANGE, ADJUSTED_P, MEAN_LEVEL).anyMatch(kind -> kind.isNamedBy(header));
    }
}
