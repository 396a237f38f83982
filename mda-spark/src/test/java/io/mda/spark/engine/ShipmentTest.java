package io.mda.spark.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.eval.Mda;
import io.mda.eval.run.RunOptions;
import io.mda.spark.bridge.Cluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShipmentTest {
    @TempDir
    Path folder;

    /** An executor in this process, which like a real one gets only bytes and an archive. */
    private final class Executor implements Cluster {
        private int batchesRun;

        @Override
        public int slots() {
            return 1;
        }

        @Override
        public void run(byte[] job, Path files, List<byte[]> batches, ObjIntConsumer<byte[]> results) {
            UnaryOperator<byte[]> worker = new ClusterEngine().open(job, files, folder.resolve("executor"), 1);
            for (int i = 0; i < batches.size(); i++) {
                results.accept(worker.apply(batches.get(i)), i);
                batchesRun++;
            }
        }
    }

    @Test
    void reportsCutOffsAndWithheldStudiesReachAnExecutor() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder rows = new StringBuilder("disease,mirna,study,year\n");
        for (int row = 0; row < 300; row++) {
            // Later rows bring new miRNAs, which the cut-off must hide.
            rows.append("d" + random.nextInt(20) + ",m" + random.nextInt(20 + row / 10) + ",s" + row / 2 + ","
                    + (2005 + row / 20) + "\n");
        }
        Files.writeString(folder.resolve("pairs.csv"), rows);
        Files.createDirectory(folder.resolve("executor"));
        Path spec = Files.writeString(folder.resolve("spec.yaml"), """
                datasets: [{type: files, associations: pairs.csv}]
                predictors: [forecast, {type: attention, tune: {parameters: {half-life: [1, 8]}}}]
                protocols: [{type: by-study, folds: 2}, {type: by-date, before: 2014, until: 2018}]
                """);
        Mda mda = Mda.create();
        mda.run(spec, folder.resolve("local"));
        Executor executor = new Executor();

        mda.run(
                mda.read(spec),
                new RunOptions(
                        folder.resolve("shipped"),
                        false,
                        new ClusterRunner(executor),
                        new RunOptions.Progress() {},
                        run -> {},
                        false,
                        false));

        assertThat(executor.batchesRun).isPositive();
        for (String table : List.of("summary.tsv", "tuning.tsv")) {
            assertThat(folder.resolve("shipped").resolve(table))
                    .hasSameBinaryContentAs(folder.resolve("local").resolve(table));
        }
    }

    @Test
    void scoresTravelToAnExecutorAndBack() throws IOException {
        String study =
                "datasets: [{type: synthetic, diseases: 20, mirnas: 25, density: 0.2}]\nprotocols: [{type: k-fold, folds: 2}]\n";
        Mda mda = Mda.create();
        Path first = Files.writeString(folder.resolve("first.yaml"), study + "predictors: [degree]");
        mda.run(mda.read(first), RunOptions.into(folder.resolve("local")).keepingScores());
        Path second = Files.writeString(
                folder.resolve("second.yaml"), study + "predictors: [{type: scores, folder: local/scores/degree}]");
        Files.createDirectory(folder.resolve("executor"));
        Cluster withoutSharedDisk = new Cluster() {
            @Override
            public int slots() {
                return 1;
            }

            @Override
            public void run(byte[] job, Path files, List<byte[]> batches, ObjIntConsumer<byte[]> results) {
                assertThat(folder.resolve("local")
                                .toFile()
                                .renameTo(folder.resolve("moved").toFile()))
                        .isTrue();
                new Executor().run(job, files, batches, results);
            }
        };

        mda.run(
                mda.read(second),
                new RunOptions(
                                folder.resolve("shipped"),
                                false,
                                new ClusterRunner(withoutSharedDisk),
                                new RunOptions.Progress() {},
                                run -> {},
                                false,
                                false)
                        .keepingScores());

        assertThat(folder.resolve("shipped/scores/scores/synthetic/k-fold/1-2/scores.tsv"))
                .hasSameBinaryContentAs(folder.resolve("moved/scores/degree/synthetic/k-fold/1-2/scores.tsv"));
    }
}
