package io.mda.cli;

import io.mda.api.InputException;
import io.mda.report.answer.Answer;
import io.mda.report.answer.AnswerBook;
import io.mda.report.answer.AnswerJson;
import io.mda.report.answer.AnswerPage;
import io.mda.report.layout.Terminal;
import io.mda.tables.stored.TsvWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** Where an answer goes, and in what form. */
final class AnswerOptions {
    private static final int ON_SCREEN = 50;

    enum AnswerFormat {
        TABLE,
        TSV,
        JSON,
        HTML,
        XLSX
    }

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "The format of the answer: table, tsv, json or html. Default: table, or the one that matches the extension of --out.")
    private Optional<AnswerFormat> format = Optional.empty();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write the answer to a file. Its extension sets the format: xlsx, html, csv, tsv or json.")
    private Optional<Path> out = Optional.empty();

    /** Refuses what cannot be written, before any work is done. */
    void check() {
        boolean workbook = file().filter(file -> file.endsWith(".xlsx")).isPresent();
        if (workbook != (format() == AnswerFormat.XLSX)) {
            throw new InputException("A workbook needs --out with a name that ends in .xlsx, and no other --format.");
        }
    }

    private Optional<OutputFile> file() {
        return out.map(OutputFile::new);
    }

    private AnswerFormat format() {
        return format.or(() -> file().map(file -> Stream.of(AnswerFormat.JSON, AnswerFormat.HTML, AnswerFormat.XLSX)
                        .filter(it -> file.endsWith("." + it.name().toLowerCase(Locale.ROOT)))
                        .findAny()
                        .orElse(file.endsWith(".htm") ? AnswerFormat.HTML : AnswerFormat.TSV)))
                .orElse(AnswerFormat.TABLE);
    }

    /** Tells whether the answer is for a person to read, and not for a program or a spreadsheet. */
    boolean forReader() {
        return format() == AnswerFormat.TABLE || format() == AnswerFormat.HTML;
    }

    void refuse(Collection<Path> inputs) {
        file().ifPresent(file -> file.refuse(inputs));
    }

    /** Keeps so many rows; by default all, or a screenful in a table. */
    Answer cut(Answer answer, Optional<Integer> top) {
        if (top.orElse(1) < 1) {
            throw new InputException("--top must be at least 1, not " + top.get() + ".");
        }
        return answer.cutTo(top.orElse(format() == AnswerFormat.TABLE ? ON_SCREEN : Integer.MAX_VALUE), "--top");
    }

    void write(Answer answer, Subcommand command) throws IOException {
        write(answer, () -> AnswerJson.of(answer), command);
    }

    void write(Answer answer, Supplier<String> json, Subcommand command) throws IOException {
        OutputFile.TextContent text = writer -> {
            switch (format()) {
                case TSV ->
                    answer.table()
                            .write(out.map(path -> TsvWriter.suiting(path, writer))
                                    .orElseGet(() -> new TsvWriter(writer)));
                case JSON -> writer.write(json.get());
                case HTML -> writer.write(AnswerPage.of(answer));
                default -> writer.write(AnswerText.of(answer));
            }
        };
        if (out.isEmpty()) {
            text.writeTo(command.out());
        } else if (format() == AnswerFormat.XLSX) {
            file().orElseThrow().writeBytes(bytes -> AnswerBook.write(answer, bytes));
        } else {
            file().orElseThrow().write(text);
        }
        if (out.isPresent() || format() == AnswerFormat.TSV) {
            answer.summary().stream().map(Terminal::oneLine).forEach(command::tell);
        }
        out.ifPresent(path -> command.tell("Wrote " + path + "."));
    }
}
