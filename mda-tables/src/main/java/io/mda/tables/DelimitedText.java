package io.mda.tables;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import io.mda.api.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.io.input.SequenceReader;

/** CSV, TSV and their kin, with quoting as in RFC 4180, but for {@link StrayQuotes}. */
public record DelimitedText(Path file, Supplier<BufferedReader> source, Separator separator) implements FileFormat {
    private static final int SAMPLE_LINES = 200;
    private static final int SAMPLE_LETTERS = 200_000;
    private static final int SAMPLE_LEAST_LINES = 12;

    /** The parser lets a quote run to the end of the file; this last line, which no text holds, shows when it did. */
    private static final String END = "\0";

    private static final Pattern EXCEL_HINT = Pattern.compile("sep=.");

    /** Finds the separator of a text, which a function opens afresh for each reading. */
    static DelimitedText of(Path file, Supplier<BufferedReader> source) throws IOException {
        List<String> sample = new ArrayList<>();
        try (BufferedReader text = source.get()) {
            int letters = 0;
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                if (!line.isBlank() && !(line.startsWith("# ") || line.startsWith("% "))) {
                    sample.add(line);
                    letters += line.length();
                }
                if (sample.size() >= (letters > SAMPLE_LETTERS ? SAMPLE_LEAST_LINES : SAMPLE_LINES)) {
                    break;
                }
            }
        }
        boolean hinted = !sample.isEmpty() && EXCEL_HINT.matcher(sample.get(0)).matches();
        return new DelimitedText(file, source, Separator.of(hinted ? sample.subList(0, 1) : sample));
    }

    @Override
    public String name() {
        return separator == Separator.NONE
                ? "text"
                : separator.name().toLowerCase(Locale.ROOT).replace('_', '-') + "-separated text";
    }

    @Override
    public void read(String part, Predicate<Row> receiver) throws IOException {
        records(new StrayQuotes(file, source.get(), separator), record -> {
            List<String> cells = new ArrayList<>(record.getFieldCount());
            for (int i = 0; i < record.getFieldCount(); i++) {
                String cell = record.getField(i);
                if (separator != Separator.SPACE || !cell.isEmpty()) {
                    cells.add(CellValues.strip(CellValues.unguard(cell)));
                }
            }
            boolean hint = record.getStartingLineNumber() == 1 && cells.equals(List.of("sep=", ""));
            return hint || receiver.test(Row.of(record.getStartingLineNumber(), cells));
        });
    }

    /** Gives the records strictly as they are written, until the receiver returns false. */
    public void records(Predicate<CsvRecord> receiver) throws IOException {
        records(source.get(), receiver);
    }

    private void records(Reader opened, Predicate<CsvRecord> receiver) throws IOException {
        try (Reader text = new SequenceReader(opened, new StringReader("\n" + END));
                CsvReader<CsvRecord> parser = CsvReader.builder()
                        .fieldSeparator(separator.text)
                        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                        .skipEmptyLines(false)
                        // Also selects the parser that keeps a quoted cell with a lone carriage return.
                        .trimWhitespacesAroundQuotes(true)
                        .maxBufferSize(TextFiles.LINE_LIMIT)
                        .build(CsvRecordHandler.of(limits -> limits.maxFields(TextFiles.LINE_LIMIT)), text)) {
            Iterator<CsvRecord> records = parser.iterator();
            long line = 1;
            while (hasNext(records, line)) {
                CsvRecord record = records.next();
                String last = record.getField(record.getFieldCount() - 1);
                if (last.endsWith(END) && !last.equals(END)) {
                    throw InputException.at(file, record.getStartingLineNumber(), "a quote (\") is never closed.");
                }
                boolean blank = record.getFieldCount() == 1 && last.isEmpty();
                if (last.equals(END) || (!blank && !receiver.test(record))) {
                    return;
                }
                line = record.getStartingLineNumber() + 1;
            }
        }
    }

    private boolean hasNext(Iterator<CsvRecord> records, long line) {
        try {
            return records.hasNext();
        } catch (CsvParseException e) {
            if (e.getCause() instanceof InputException fault) {
                throw fault;
            }
            throw new InputException(
                    file + ":" + line + ": a quote (\") is never closed, or text follows the closing one. Inside a"
                            + " quoted cell, write a quote twice.",
                    e);
        }
    }
}
