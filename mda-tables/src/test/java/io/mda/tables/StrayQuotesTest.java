package io.mda.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StrayQuotesTest {
    private static final List<String> TYPED = List.of("\"", "\"", "\"Oncomir\" is its name", "a 5\" disk", "qPCR");
    private static final List<String> QUOTED =
            List.of("Carcinoma, Renal Cell", "a\tb", "say \"x\"", "\"", "two\nlines", "First this.\n\nThen that.");

    @TempDir
    Path folder;

    private Table open(String text) throws IOException {
        return Table.open(Files.writeString(folder.resolve("t.txt"), text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\t", ",", ";"})
    void typedAndTrulyQuotedCellsAreBothReadAsMeant(String gap) throws IOException {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            int width = 2 + random.nextInt(3);
            List<List<String>> rows =
                    new ArrayList<>(List.of(List.of("a", "b", "c", "d").subList(0, width)));
            StringBuilder text = new StringBuilder(String.join(gap, rows.get(0)) + "\n");
            for (int line = 0; line < 8; line++) {
                List<String> row = new ArrayList<>(rows.get(0));
                List<String> written = new ArrayList<>(row);
                int column = trial % 2 == 0 ? width - 1 : trial / 2 % width;
                boolean typed = trial % 3 == 0 || (trial % 3 == 1 && random.nextBoolean());
                String cell =
                        typed ? TYPED.get(random.nextInt(TYPED.size())) : QUOTED.get(random.nextInt(QUOTED.size()));
                row.set(column, cell);
                written.set(column, typed ? cell : '"' + cell.replace("\"", "\"\"") + '"');
                rows.add(row);
                text.append(String.join(gap, written)).append("\r\n");
            }
            assertThat(TextTest.cells(open(text.toString()))).as("%s", text).isEqualTo(rows);
        }
    }

    @Test
    void dittoMarksSideBySideAreTwoCells() throws IOException {
        assertThat(TextTest.cells(open("a\tb\tc\nd\t\"\t\"\ne\t\"\t\"\n")))
                .containsExactly(List.of("a", "b", "c"), List.of("d", "\"", "\""), List.of("e", "\"", "\""));
    }

    @Test
    void proseOfSeveralLinesIsOneCellWhereItCannotBeRows() throws IOException {
        assertThat(TextTest.cells(
                        open("a,b,c\n\"x, y\",\"one\ntwo\",\"z, w\"\nd,e,\"First, this, that.\nThen, the rest.\"\n")))
                .containsExactly(
                        List.of("a", "b", "c"),
                        List.of("x, y", "one\ntwo", "z, w"),
                        List.of("d", "e", "First, this, that.\nThen, the rest."));
    }

    @Test
    void aQuoteLeftOpenBetweenTabsIsText() throws IOException {
        assertThat(open("a\tb\nc\t\"A cut title\nd\t\"B\"\ne\tf\n").rows())
                .map(Row::toString)
                .containsExactly("1: [a, b]", "2: [c, \"A cut title]", "3: [d, B]", "4: [e, f]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a,b\nc,\"d\ne,f\n",
                "a,b\nc,\"d\ne,\"f\"\n",
                "a,b\nc,\"d, e\" f\n",
                "a\tb\nc\t\"cut sho",
                "a\tb\nc\t\"d\ne\tf\ng\t5\"\n",
                "a,b\nc,\"d\ne,5\"\n",
                "a\tb\tc\td\ne\tf\t\"cut\ng\th\ni\tj\t5\"\n",
                "a,b,c,d\ne,f,g,\"cut\nh,i,5\",6\"\n",
                "a, b\nc, \"d\ne, 5\"\n",
                "a,b\n\"c,d\ne\",f\n",
                "a\n\"b\nc\nd\"\n"
            })
    void aQuoteThatCanBeReadTwoWaysIsRefusedAtItsLine(String text) {
        assertThatThrownBy(() -> open(text).rows()).hasMessageContaining("t.txt:2: a quote");
    }

    /** Each row has an id of its own, so a row that was swallowed shows. */
    @ParameterizedTest
    @ValueSource(strings = {"\t", ",", ";"})
    void noStrayQuoteMergesRows(String gap) throws IOException {
        List<String> cells = List.of("x", "a b", "\"open", "shut\"", "\"open too", "5\" disk", "\"");
        Random random = new Random(2);
        int read = 0;
        for (int trial = 0; trial < 1500; trial++) {
            StringBuilder text = new StringBuilder(String.join(gap, "id", "name", "note") + "\n");
            for (int line = 0; line < 4; line++) {
                text.append(String.join(
                                gap,
                                "row" + line,
                                random.nextInt(4) == 0 ? cells.get(random.nextInt(cells.size())) : "x",
                                cells.get(random.nextInt(cells.size()))))
                        .append('\n');
            }
            try {
                assertThat(open(text.toString()).rows()).as("%s", text).hasSize(5);
                read++;
            } catch (InputException refused) {
                assertThat(refused).hasMessageMatching("(?s).*t\\.txt:\\d+: .*");
            }
        }
        assertThat(read).isGreaterThan(100);
    }
}
