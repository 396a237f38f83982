package io.mda.data.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.api.Dataset;
import io.mda.api.Side;
import io.mda.api.Training;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as researchers published them, with the counts that were found in them independently. */
class RealFilesTest extends Scratch {
    private static Path real(String name) {
        Path file = Path.of(System.getenv().getOrDefault("MDA_DATA_DIR", "absent"), name);
        assumeTrue(Files.exists(file));
        return file;
    }

    @ParameterizedTest
    @CsvSource({
        "wild/pairs-1based-bom-crlf.csv, first=mirna, 383, 495, 5430",
        "wild/all-pairs-labelled.csv, first=mirna, 383, 495, 5430",
        "wild/matrix-named-rows-cols.csv, '', 380, 495, 5425",
        "wild/pairs-names-disease-first.xlsx, '', 849, 1057, 16934",
        "wild/pairs-two-index-columns.csv, '', 14, 336, 1815",
        "wild/matrix-numeric-header-index.csv, first=mirna, 591, 853, 12446",
        "wild/matrix.mat, first=mirna, 339, 917, 7456",
        "wild/pairs-non-utf8.csv, first=mirna encoding=gbk, 692, 832, 25087",
        "wild/matrix-signed.csv, first=mirna positive=above-zero, 210, 348, 2284",
        "wild/matrix-signed.csv, first=mirna positive=non-zero, 210, 348, 4264",
        "hmdd-2.0/mda-skf.mat, first=mirna, 383, 495, 5430",
        "hmdd-2.0/alldata.xlsx, '', 380, 578, 6441",
        "hmdd-3.2/alldata.xlsx, '', 894, 1206, 18732",
        "hmdd-3.2/causality.xlsx, '', 893, 1206, 18731"
    })
    void aFileGivesItsCounts(String name, String options, int diseases, int mirnas, int pairs) {
        assertThat(counts(MDA.dataset(spec(real(name), options.split(" "))))).containsExactly(diseases, mirnas, pairs);
    }

    @ParameterizedTest
    @CsvSource({"hmdd-2.0/alldata.xlsx, 380, 495, 5425", "hmdd-3.2/alldata.xlsx, 894, 1059, 17187"})
    void mergingCopiesGivesTheBenchmarksCounts(String name, int diseases, int mirnas, int pairs) {
        assertThat(counts(MDA.dataset(spec(real(name)).with("merge-copies", true))))
                .containsExactly(diseases, mirnas, pairs);
    }

    @ParameterizedTest
    @CsvSource({"wild/matrix-signed.csv, --positive", "wild/pairs-non-utf8.csv, --encoding", "wild/matrix.mat, --first"
    })
    void aDoubtNamesItsOption(String name, String option) {
        Path file = real(name);
        assertThatThrownBy(() -> MDA.dataset(spec(file))).hasMessageContaining(option);
    }

    @Test
    void publishedSimilaritiesAlign() {
        Dataset dataset = MDA.dataset(spec(real("hmdd-2.0/pairs.txt"))
                .with("disease-names", real("hmdd-2.0/disease-names.xlsx"))
                .with("mirna-names", real("hmdd-2.0/mirna-names.xlsx"))
                .with(
                        "disease-similarities",
                        Map.of(
                                "sheet",
                                real("wild/similarity-no-header.xlsx"),
                                "text",
                                real("hmdd-2.0/semantic-1.txt")))
                .with(
                        "mirna-similarities",
                        Map.of(
                                "functional",
                                Map.of("path", real("wild/misim-matrix.txt"), "names", real("wild/misim-names.xls")))));
        Training training = MDA.training(dataset);
        assertThat(training.similarity(Side.DISEASE, "sheet").values().toArray())
                .containsExactly(
                        training.similarity(Side.DISEASE, "text").values().toArray(), within(1e-12));
        assertThat(IntStream.range(0, 495).filter(training.similarity(Side.MIRNA, "functional")::covers))
                .hasSize(255);
    }

    @ParameterizedTest
    @CsvSource({
        "yamanishi-nr, yamanishi/nr_simmat_dg.txt, target, 54, 26, 90",
        "yamanishi-gpcr, yamanishi/gpcr_simmat_dg.txt, target, 223, 95, 635",
        "hmdad, hmdad/microbes.xlsx, microbe, 39, 292, 450"
    })
    void aCatalogueDatasetHasItsPublishedSize(String id, String file, String label, int rows, int columns, int pairs) {
        real(file);
        Dataset dataset = MDA.dataset(id);
        assertThat(counts(dataset)).containsExactly(rows, columns, pairs);
        assertThat(dataset.entities(Side.MIRNA).label()).isEqualTo(label);
    }
}
