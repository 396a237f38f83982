package io.mda.tables.columns;

import java.util.regex.Pattern;

/** What a column holds, as far as its header tells. */
public enum HeaderKind {
    /** Another kind of RNA, which may take the miRNAs' side. */
    OTHER_RNA("(lnc|linc|circ|circular|nc|pi|sno|ts|t|e)?rnas?(name|symbol|id)?"),
    /** What tells associations from other rows. */
    LABEL(
            "(is|has|true)?(labels?|associations?|associated|assoc|interactions?|known|links?|linked|edge|class|y|positive"
                    + "|relation|related|truth|groundtruth|adj|adjacency)"),
    /** A score or a count. */
    AMOUNT("values?|val|scores?|weights?|rating|prob|probability|confidence|prediction|count|freq|n|sim|similarity"),
    /** Something that goes with a pair, and is neither of its names. */
    ASIDE(
            "causality|causal|fold|repeat|split|rank|pmids?|pubmed(id)?|year|description|category|notes?|comments?|evidence"),
    /** PubMed's ids. */
    PMID("(ref|references?)?(pmid|pubmed(id)?)s?"),
    /** The study that reported a pair, by an id of any kind. */
    STUDY("(study|studies|paper|publication|doi)(ids?)?"),
    /** When a study appeared. */
    DATE("(pub|publication|published)?(year|date)|(year|date)(ofpublication|published)"),
    /** No header, or what R, MATLAB or pandas writes in place of one. */
    FILLER("|v|x|var|col|column|unnamed|field|c");

    private final Pattern letters;

    HeaderKind(String letters) {
        this.letters = Pattern.compile(letters);
    }

    public boolean isNamedBy(String header) {
        return letters.matcher(HeaderWords.letters(header)).matches();
    }
}
