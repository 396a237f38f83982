package io.mda.api;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Decides when two spellings are one name: letter case, commas and stray spaces never make two. */
public final class Names {
    private static final Pattern GAPS = Pattern.compile("[\\s\\p{Z},]+");
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

    private Names() {}

    /** Returns the text that all spellings of a name share. */
    public static String key(String name) {
        String visible = INVISIBLE
                .matcher(Normalizer.normalize(name, Normalizer.Form.NFC))
                .replaceAll("");
        return GAPS.matcher(visible).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
    }
}
