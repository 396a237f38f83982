package io.mda.eval.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.RankedPair;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Standing;
import io.mda.eval.Mda;
import io.mda.eval.Toys;
import io.mda.eval.folder.DrewOn;
import io.mda.eval.metric.RankedFit;
import io.mda.eval.plan.FitRecord;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumeTest {
    private static final Mda MDA = Toys.builder().build();
    private static final String SPEC = "datasets: blocks\npredictors: [vote]\n";

    @TempDir
    Path folder;

    private Path out() {
        return folder.resolve("out");
    }

    private Path spec(String text) {
        return Toys.write(folder.resolve("study.yaml"), text);
    }

    private long computed(String text) {
        return MDA.run(spec(text), out()).computed();
    }

    private List<Path> fits() throws IOException {
        try (Stream<Path> files = Files.walk(out().resolve("fits"))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    @Test
    void onlyWhatChangedIsComputedAndNothingIsDeleted() throws IOException {
        assertThat(computed(SPEC)).isEqualTo(10);
        assertThat(computed(SPEC)).isZero();
        assertThat(
                        computed(
                                "datasets: {type: blocks, name: renamed}\npredictors: {type: vote, name: too, sign: 1.0}\nmetrics: ndcg"))
                .isZero();
        assertThat(computed("datasets: blocks\npredictors: [vote, {type: vote, name: added, sign: 0.5}]"))
                .isEqualTo(5);
        assertThat(computed(SPEC + "protocols: {type: k-fold, repeats: 2}")).isEqualTo(10);
        assertThat(computed(SPEC + "seed: 2")).isEqualTo(10);
        assertThat(computed(SPEC)).isZero();
        assertThat(fits()).hasSize(35);
    }

    @Test
    void aChangedFileIsNeverServedFromOldResults() {
        String text = "datasets: blocks\npredictors: {type: vote, file: input.txt}";
        Toys.write(folder.resolve("input.txt"), "one");
        computed(text);
        Toys.write(folder.resolve("input.txt"), "two");

        assertThat(computed(text)).isEqualTo(5);
    }

    @Test
    void changedDataIsNeverServedFromOldResultsEvenIfItsSourceNamesNoFile() {
        Path spec = spec("datasets: mine\npredictors: degree\nprotocols: leave-one-out");
        Dataset data = Dataset.of(Toys.associations("10", "11"));
        for (double value : new double[] {0.1, 0.2}) {
            Offer offer = Offer.of(Similarity.of(Matrix.ofRows(new double[] {1, value}, new double[] {value, 1})));
            Mda mda = Toys.builder(Toys.dataset("mine", data.offering(Side.MIRNA, "sequence", offer)))
                    .build();

            assertThat(mda.run(spec, out()).computed()).isEqualTo(3);
        }
    }

    @Test
    void aFitOfFormatOneOpensWhole() throws IOException {
        ByteBuffer ranks = ByteBuffer.allocate(84).putDouble(0.5);
        IntStream.rangeClosed(1, 19).forEach(ranks::putInt);
        String json = """
                {"format":1,"code":{"vote":"ab"},"seconds":1.5,"trace":[3.0,2.0],"diagnostics":{"iterations":2.0},
                 "choice":{"values":{"sign":"1"},"metric":"auc","score":0.75},
                 "sources":{"plugins":["vote"],"similarities":["disease gip"],"notes":["A note."],"inflated":true},
                 "ranks":"%s"}
                """.formatted(Base64.getEncoder().encodeToString(ranks.array()));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream zip = new GZIPOutputStream(packed)) {
            zip.write(json.getBytes(StandardCharsets.UTF_8));
        }
        RankedPair pair = new RankedPair(
                new Pair(1, 2),
                0.5,
                3,
                4,
                new Standing(5, 6, 7),
                new Standing(8, 9, 10),
                new Standing(11, 12, 13),
                new Standing(14, 15, 16),
                new Standing(17, 18, 19));

        assertThat(FitFile.readFrom(new ByteArrayInputStream(packed.toByteArray()))
                        .toRecord())
                .isEqualTo(new FitRecord(
                        new RankedFit(List.of(pair), Map.of(), Map.of()),
                        1.5,
                        List.of(3.0, 2.0),
                        Map.of("iterations", 2.0),
                        new FitRecord.TunedPoint(Map.of("sign", "1"), "auc", 0.75),
                        new DrewOn(
                                List.of("vote"),
                                List.of("disease gip"),
                                List.of("A note."),
                                true,
                                List.of(),
                                List.of(),
                                List.of())));
    }

    @Test
    void aDamagedFitIsMadeAgain() throws IOException {
        computed(SPEC);
        String summary = Files.readString(out().resolve("summary.tsv"));
        byte[] whole = Files.readAllBytes(fits().get(0));
        Files.write(fits().get(0), Arrays.copyOf(whole, whole.length - 3));
        Files.write(fits().get(1), new byte[0]);

        assertThat(computed(SPEC)).isEqualTo(2);
        assertThat(out().resolve("summary.tsv")).hasContent(summary);
    }

    @Test
    void aFailedWriteSaysSoAndLosesNoFinishedFit() {
        Path partial = out().resolve(".mda-partial");
        RunOptions plain = RunOptions.into(out());
        TaskRunner diskFailsAfterTwoTasks = (plan, tasks, sink) -> {
            plain.runner().run(plan, tasks.subList(0, 2), sink);
            assertThat(partial.toFile().delete()).isTrue();
            plain.runner().run(plan, tasks.subList(2, 5), sink);
        };

        assertThatThrownBy(() -> MDA.run(
                        MDA.read(spec(SPEC)),
                        new RunOptions(
                                out(),
                                false,
                                diskFailsAfterTwoTasks,
                                plain.progress(),
                                plain.reporter(),
                                false,
                                false)))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("Cannot write")
                .hasMessageContaining("run the same command again");
        assertThat(computed(SPEC)).isEqualTo(6);
    }

    @Test
    void aSecondRunIntoABusyFolderIsRefused() {
        try (RunFolder held = RunFolder.open(out(), "study")) {
            assertThatThrownBy(() -> MDA.run(spec(SPEC), held.path()))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("another run");
        }
        assertThat(computed(SPEC)).isEqualTo(10);
    }

    @Test
    void aFolderOfAnotherNameIsRefused() {
        computed(SPEC);

        assertThatThrownBy(() -> computed(SPEC + "name: other"))
                .hasMessageContaining("holds the run 'study', not 'other'");
    }

    @Test
    void aFolderThatMdaDidNotWriteIsLeftAlone() throws IOException {
        Toys.write(Files.createDirectory(out()).resolve("summary.tsv"), "mine");

        assertThatThrownBy(() -> computed(SPEC))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("mda did not write it");
        assertThat(out().toFile().list()).containsExactly("summary.tsv");
        assertThat(out().resolve("summary.tsv")).hasContent("mine");
    }
}
