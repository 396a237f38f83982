package io.mda.report.layout;

import java.util.List;
import java.util.stream.Stream;

/**
 * A run of text.
 *
 * @param link an address on the web; or, if it has no scheme, a question that only the server can answer; or nothing
 */
public record TextPart(String text, String link) {
    public static TextPart plain(String text) {
        return new TextPart(text, "");
    }

    /** Joins runs of parts with a separator. */
    public static List<TextPart> joined(Stream<List<TextPart>> items, String separator) {
        return items.flatMap(item -> Stream.concat(Stream.of(plain(separator)), item.stream()))
                .skip(1)
                .toList();
    }
}
