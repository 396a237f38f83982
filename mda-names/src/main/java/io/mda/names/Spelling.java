package io.mda.names;

import io.mda.api.Names;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Undoes what word processors, keyboards and programs do to a name. */
public final class Spelling {
    private static final Pattern GAPS = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");
    private static final Pattern DASHES = Pattern.compile("[\u2010-\u2015\u2212]");
    private static final Pattern FULL_WIDTH = Pattern.compile("[\uFF10-\uFF19\uFF21-\uFF3A\uFF41-\uFF5A]+");

    /** Signs tell names apart, as in HER2+ and HER2-. A hyphen between words does not. */
    private static final Pattern PUNCTUATION =
            Pattern.compile("(?:[\\s\\p{Punct}&&[^*+<>=-]]|-(?=[\\p{L}\\p{N}])|(?<= )-(?= ))++");

    private Spelling() {}

    /** Returns a name with plain spaces, hyphens, apostrophes and letters. */
    public static String tidy(String written) {
        String plain = DASHES.matcher(Normalizer.normalize(written, Normalizer.Form.NFC))
                .replaceAll("-");
        plain = FULL_WIDTH.matcher(plain).replaceAll(wide -> Normalizer.normalize(wide.group(), Normalizer.Form.NFKC));
        return GAPS.matcher(plain.replace('\u2019', '\'')).replaceAll(" ").strip();
    }

    /** Returns the text that a name shares with those that differ only in punctuation, or in a miRNA's species prefix. */
    public static String key(String name) {
        String spelled = MirnaNames.spelledOut(MirnaNames.mended(tidy(name)));
        return PUNCTUATION.matcher(Names.key(spelled)).replaceAll(" ").strip();
    }
}
