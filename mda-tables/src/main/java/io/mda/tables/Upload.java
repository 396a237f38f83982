package io.mda.tables;

import io.mda.api.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;

/**
 * A file that was sent to a server. It stays in memory.
 *
 * @param name what messages call it
 */
public record Upload(Path name, ByteBuffer content) {

    /**
     * Returns the file as text that {@link Table#ofText} reads to the same cells, so that a form can carry it to the next question.
     *
     * @param sheet the sheet of a workbook. If none is named, only one may have first rows that are {@code plausible}
     * @param mostRows a sheet is cut after so many rows
     * @param line writes a sheet's row as a line
     */
    public String asText(
            Optional<String> sheet, Predicate<List<Row>> plausible, int mostRows, Function<List<String>, String> line) {
        byte[] bytes = new byte[content.remaining()];
        content.duplicate().get(bytes);
        String start = new String(bytes, 0, Math.min(bytes.length, Table.SIGNATURE), StandardCharsets.ISO_8859_1);
        Foreign.refuse(name, start);
        try {
            if (!start.startsWith(Zip.START) && !start.startsWith(Xls.START)) {
                return decoded(bytes);
            }
            Table book = Table.of(
                    name,
                    start.startsWith(Zip.START)
                            ? new Zip(name, Optional.of(bytes)).format()
                            : Xls.load(name, () -> new ByteArrayInputStream(bytes)));
            return lines(
                    sheet.map(book::sheet)
                            .orElseGet(() -> onlySheet(book, plausible))
                            .head(mostRows),
                    line);
        } catch (IOException e) {
            throw Packing.fault(name, e);
        }
    }

    private String decoded(byte[] bytes) throws IOException {
        try {
            return IOUtils.toString(TextFiles.decoded(name, new ByteArrayInputStream(bytes), StandardCharsets.UTF_8));
        } catch (InputException e) {
            throw new InputException(
                    name + ": this is neither a workbook nor UTF-8 text. Save it as xlsx or as 'CSV UTF-8'.", e);
        }
    }

    private Table onlySheet(Table book, Predicate<List<Row>> plausible) {
        List<String> fitting = book.sheets().size() == 1 ? book.sheets() : book.sheets(plausible);
        if (fitting.size() != 1) {
            throw InputException.in(
                    name,
                    book.sheets().isEmpty()
                            ? "the file is empty."
                            : "there are several sheets: " + String.join(", ", book.sheets())
                                    + ". Name one with --sheet, and choose the file again.");
        }
        return book.sheet(fitting.get(0));
    }

    /** Every line gets as many cells as the widest, since a sheet leaves off the empty ones at the end of a row. */
    private static String lines(List<Row> rows, Function<List<String>, String> line) {
        int width = rows.stream().mapToInt(Row::filled).max().orElse(0);
        return rows.stream()
                .map(row ->
                        line.apply(IntStream.range(0, width).mapToObj(row::cell).toList()))
                .collect(Collectors.joining());
    }
}
