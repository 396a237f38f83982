package io.mda.tables;

import io.mda.api.InputException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What every parameter that names a table has: a file, and the user's answers on how to read it. */
public interface TableSource {

    Path path();

    /** Returns how to read it. */
    TableFormat format();

    /** Returns whether the first row is a header, if the user has said. */
    default Optional<Boolean> header() {
        return format().header();
    }

    /** Returns the encoding that was given, or else UTF-8. */
    default Charset charset() {
        return format().encoding().map(TextFiles::charset).orElse(StandardCharsets.UTF_8);
    }

    /** Opens the table. Of several sheets, takes one whose first rows alone are plausible, and tells the notes. */
    default Table open(Predicate<List<Row>> plausible, Consumer<String> notes) {
        Table opened = Table.open(path(), charset());
        Table table = format().separator().map(opened::separator).orElse(opened);
        if (format().sheet().isPresent() || table.sheets().size() < 2) {
            return format().sheet().map(table::sheet).orElse(table);
        }
        List<String> others = new ArrayList<>(table.sheets());
        List<String> fitting = table.sheets(plausible);
        if (fitting.size() != 1) {
            throw InputException.in(
                    path(),
                    "there are several sheets or variables: " + String.join(", ", others) + ". Name one, as in "
                            + path().getFileName() + "#" + (fitting.isEmpty() ? others : fitting).get(0)
                            + " (or with 'sheet' in a spec; for associations, --sheet).");
        }
        others.removeAll(fitting);
        notes.accept("passed over " + Phrases.examples(others) + ", which cannot be the table");
        return table.sheet(fitting.get(0));
    }

    /** Returns the place of the {@code #} in {@code FILE#NAME}. A file whose own name has one is taken as it is. */
    static OptionalInt hashMark(String text, Predicate<String> isFile) {
        return isFile.test(text)
                ? OptionalInt.empty()
                : IntStream.range(1, text.length() - 1)
                        .filter(i -> text.charAt(i) == '#' && isFile.test(text.substring(0, i)))
                        .max();
    }
}
