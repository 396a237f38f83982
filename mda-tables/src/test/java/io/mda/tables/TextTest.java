package io.mda.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.InputException;
import io.mda.tables.stored.Tsv;
import io.mda.tables.stored.TsvWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    @TempDir
    Path folder;

    private Path file(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("t.txt"), bytes);
    }

    private Path file(String text) throws IOException {
        return file(text.getBytes(StandardCharsets.UTF_8));
    }

    static List<List<String>> cells(Table table) {
        return table.rows().stream().map(Row::cells).toList();
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a\tX, y\nb\tZ, w\n",
                "a;X, y\r\n;\r\nb;Z, w",
                "a|X, y\rb|Z, w\r",
                "a,\"X, y\"\n\nb,\"Z, w\"\n",
                "a, \"X, y\"\nb , \"Z, w\" \n",
                "\"a\" \"X, y\"\n  b   \"Z, w\" \n",
                "sep=;\na;X, y\nb;Z, w\n",
                "\uFEFFa\u00a0\t X, y\nb\tZ, w\n"
            })
    void everySeparatorGivesTheSameCells(String text) throws IOException {
        assertThat(cells(Table.open(file(text)))).containsExactly(List.of("a", "X, y"), List.of("b", "Z, w"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1;0,25\n0,25;1\n", "1 0,25\n0,25 1\n", "1,\"0,25\"\n\"0,25\",1\n", "1, 2.5e-1\n.25, 1\n"})
    void decimalCommasAreNotSeparators(String text) throws IOException {
        List<Row> rows = Table.open(file(text)).rows();
        assertThat(rows).extracting(row -> row.number(0)).containsExactly(1.0, 0.25);
        assertThat(rows).extracting(row -> row.number(1)).containsExactly(0.25, 1.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", "1d", "0x10", "NaN", "Infinity", "1e", "1.2.3", "e5", ".", "1 2"})
    void onlyDecimalsAreNumbers(String text) {
        assertThat(Row.of(1, List.of(text)).isNumber(0)).isFalse();
    }

    @Test
    void rowsKnowTheirLines() throws IOException {
        assertThat(Table.open(file("\na,\"x\ny\"\r\n\r\nb,c\n")).rows())
                .extracting(Row::line)
                .containsExactly(2L, 5L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void aByteOrderMarkStatesTheEncodingEvenInsideGzip(String encoding) throws IOException {
        Path file = file(gzip("\uFEFFMénière,b\n".getBytes(Charset.forName(encoding))));
        assertThat(cells(Table.open(file))).containsExactly(List.of("Ménière", "b"));
    }

    @Test
    void anotherEncodingIsRefusedAtItsLineUntilItIsNamed() throws IOException {
        Path file = file(("a,b\r\n".repeat(9000) + "Ménière,b\n").getBytes(Charset.forName("windows-1252")));
        assertThatThrownBy(() -> Table.open(file).rows())
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("t.txt:9001:", "--encoding");
        assertThat(cells(Table.open(file, TextFiles.charset("windows-1252")))).endsWith(List.of("Ménière", "b"));
    }

    @Test
    void colonsSeparateOnlyWhenAskedTo() throws IOException {
        Table table = Table.open(file("5::MESH:1::1\n7::\"a::b\"::0\n"));
        assertThat(table.separator()).contains(Separator.NONE);
        assertThat(cells(table.separator(Separator.DOUBLE_COLON)))
                .containsExactly(List.of("5", "MESH:1", "1"), List.of("7", "a::b", "0"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\u0080\u0003]q\0",
                "\u0080\u0005\u0095",
                "(lp0\nI1\na.",
                "]q\0K\1a.",
                "ccopy_reg\n_reconstructor\n"
            })
    void aPickleIsNamed(String start) throws IOException {
        Path file = file(start.getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> Table.open(file)).hasMessageContaining("t.txt: this is a Python pickle");
    }

    @Test
    void aTruncatedArchiveIsRefused() throws IOException {
        byte[] packed = gzip("a,b\n".repeat(5000).getBytes(StandardCharsets.UTF_8));
        Path file = file(Arrays.copyOf(packed, packed.length - 9));
        assertThatThrownBy(() -> Table.open(file).rows()).hasMessageContaining("t.txt: the file is truncated");
    }

    @Test
    void anArchiveThatUnpacksPastTheLimitIsRefusedBeforeItIsParsed() throws IOException {
        byte[] member = gzip(new byte[1 << 24]);
        Path file = folder.resolve("big.gz");
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int i = 0; i < 65; i++) {
                out.write(member);
            }
        }
        assertThatThrownBy(() -> Table.open(file)).hasMessageContaining("limit of 1 GiB");
    }

    @Test
    void whatIsNoTableIsNamed() throws IOException {
        Path page = file("\n<!DOCTYPE html>\n<html>");
        assertThatThrownBy(() -> Table.open(page)).hasMessageContaining("web page");
        Path endless = file("a".repeat(2_000_001));
        assertThatThrownBy(() -> Table.open(endless)).hasMessageContaining("t.txt:1: the line is longer");
        assertThatThrownBy(() -> Table.open(folder)).hasMessageContaining("folder");
        assertThatThrownBy(() -> Table.open(folder.resolve("absent"))).hasMessageContaining("absent: no such file");
    }

    @Test
    void formulasAreGuardedAndNegativeNumbersAreNot() {
        assertThat(TsvWriter.line(List.of("=1+1", "-0.5", -2, "-1+1", "@x", "a\tb", "say \"x\"", "5' end")))
                .isEqualTo("'=1+1\t-0.5\t-2\t'-1+1\t'@x\t\"a\tb\"\t\"say \"\"x\"\"\"\t5' end\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.tsv", "out.csv"})
    void whateverIsWrittenIsReadBack(String name) throws IOException {
        Random random = new Random(1);
        String alphabet = "=+-@'\"\t\r\n ,;#1aé";
        List<List<String>> rows = Stream.generate(() -> Stream.generate(() -> random.ints(random.nextInt(6), 0, 16)
                                .mapToObj(i -> alphabet.substring(i, i + 1))
                                .collect(Collectors.joining()))
                        .limit(3)
                        .toList())
                // Table suspects a cell that starts with a line break, and a row with one and a comma; Tsv does not.
                .filter(row -> name.endsWith(".tsv") || !looksLikeStrayQuotes(row))
                .limit(3000)
                .toList();
        Path file = folder.resolve(name);
        try (TsvWriter out = TsvWriter.suiting(file, Files.newBufferedWriter(file))) {
            out.row("a", "b", "c");
            for (List<String> row : rows) {
                out.row(row);
            }
        }
        if (name.endsWith(".tsv")) {
            assertThat(Tsv.read(file).rows().stream().map(Row::cells)).containsExactlyElementsOf(rows);
            return;
        }
        assertThat(Table.open(file).separator(Separator.COMMA).rows().stream()
                        .skip(1)
                        .map(Row::cells))
                .containsExactlyElementsOf(rows.stream()
                        .map(TextTest::stripped)
                        .filter(row -> !String.join("", row).isEmpty())
                        .toList());
    }

    private static boolean looksLikeStrayQuotes(List<String> row) {
        String all = String.join("", row);
        return row.stream().anyMatch(cell -> cell.matches("(?s)'*[\r\n].*"))
                || (all.contains(",") && all.matches("(?s).*[\r\n].*"));
    }

    private static List<String> stripped(List<String> cells) {
        return cells.stream()
                .map(cell -> cell.strip().replaceAll("\r\n?", "\n"))
                .toList();
    }

    @Test
    void ownTablesAreReadStrictly() throws IOException {
        Path file = file("a\tb\n1\t2\n3\n");
        assertThatThrownBy(() -> Tsv.read(file)).hasMessageContaining("t.txt:3: the row has 1 cells");
    }
}
