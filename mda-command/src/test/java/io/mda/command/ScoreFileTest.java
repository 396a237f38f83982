package io.mda.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.Associations;
import io.mda.api.Entities;
import io.mda.api.Matrix;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreFileTest {
    @TempDir
    Path fold;

    private Matrix read(String text) throws IOException {
        Files.writeString(fold.resolve("scores.csv"), text);
        return ScoreFile.read(
                fold,
                Associations.of(
                        Entities.named("disease", List.of("a", "b")),
                        Entities.named("miRNA", List.of("m1", "m2", "m3")),
                        List.of()),
                false);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.5,2,3\n4,5,-6\n",
                "\uFEFF0.5,2,3\r\n\r\n4,5,-6",
                "5.0e-01 2.0e+00 3.0e+00\n4.0e+00 5.0e+00 -6.0e+00\n",
                "   0.5   2   3\n   4   5  -6\n",
                "0,5;2;3\n4;5;-6\n",
                ",0,1,2\n0,0.5,2,3\n1,4,5,-6\n",
                "0,1,2\n0.5,2,3\n4,5,-6\n",
                "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0.5,2,3\n\"2\",4,5,-6\n",
                "\"V1\",\"V2\",\"V3\"\n\"1\",0.5,2,3\n\"2\",4,5,-6\n",
                "disease,m3,m1,m2\nB,-6,4,5\nA,3,0.5,2\n"
            })
    void whatEachLanguageWritesGivesOneMatrix(String text) throws IOException {
        assertThat(read(text)).isEqualTo(Matrix.ofRows(new double[] {0.5, 2, 3}, new double[] {4, 5, -6}));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "1,2/3,4/5,6|it is 3 x 2, not 2 x 3",
                "7,8,9/1,2,3/4,5,6|it is 3 x 3, not 2 x 3",
                "7,1,2,3/9,4,5,6|it is 2 x 4, not 2 x 3",
                "m1,m1,m2/1,2,3/4,5,6|'m1' is repeated",
                "a,1,2,3/z,4,5,6|'z' names no disease",
                "1,2,3/4,NA,6|scores.csv:2: column 2 holds 'NA'",
                "1,2,3/4,5,1e999|scores.csv:2: column 3",
                "1,2,3/4,5|scores.csv:2: column 3",
                "/|it is 0 x 0"
            })
    void aFaultIsNamed(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('/', '\n')))
                .isInstanceOf(ProgramFailure.class)
                .hasMessageContaining(message);
    }

    @Test
    void everyWrittenMatrixReadsBackExactly() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 200; trial++) {
            Matrix scores = Matrix.of(
                    random.nextInt(2, 6),
                    random.nextInt(2, 6),
                    (i, j) -> random.nextBoolean()
                            ? random.nextInt(3)
                            : random.nextGaussian() * Math.pow(10, random.nextInt(-30, 30)));
            MatrixFormat.CSV.write(fold.resolve("scores.csv"), scores, MatrixFormat.CellType.FEATURE);
            assertThat(ScoreFile.read(
                            fold,
                            Associations.of(entities(scores.rows()), entities(scores.columns()), List.of()),
                            false))
                    .isEqualTo(scores);
        }
    }

    private static Entities entities(int count) {
        return Entities.named(
                "entity", IntStream.range(0, count).mapToObj(i -> "e" + i).toList());
    }
}
