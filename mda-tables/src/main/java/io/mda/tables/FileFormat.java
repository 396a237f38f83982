package io.mda.tables;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;

/** One file in one format. */
interface FileFormat {
    /** Returns the format's name, for people. */
    String name();

    /** Returns what the format calls one of its parts. */
    default String partWord() {
        return "sheet";
    }

    /** Returns the sheets or variables that hold something, or nothing for a format without any. */
    default List<String> parts() throws IOException {
        return List.of();
    }

    /** Gives the rows of a part, until the receiver returns false. */
    void read(String part, Predicate<Row> receiver) throws IOException;

    /** Gives rows that are in memory, until the receiver returns false. */
    static void give(List<Row> rows, Predicate<Row> receiver) {
        for (Row row : rows) {
            if (!receiver.test(row)) {
                return;
            }
        }
    }
}
