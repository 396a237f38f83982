package io.mda.spark.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Pair;
import io.mda.api.Split;
import io.mda.eval.plan.Task;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClusterRunnerTest {
    @ParameterizedTest
    @CsvSource({"1,1,1", "5,3,15", "5,200,260", "5430,3,5430", "45001,2,15001"})
    void everyFitIsInExactlyOneBatch(int folds, int contestants, int expectedBatches) {
        List<Task> tasks = IntStream.rangeClosed(1, folds)
                .mapToObj(fold -> new Task(
                        0,
                        0,
                        new Split(1, fold, List.of(new Pair(0, fold))),
                        false,
                        IntStream.range(0, contestants).boxed().toList(),
                        false))
                .toList();

        List<Task[]> batches = ClusterRunner.batches(tasks, 2);

        assertThat(batches).hasSize(expectedBatches);
        assertThat(fits(batches.stream().flatMap(Arrays::stream))).isEqualTo(fits(tasks.stream()));
    }

    private static List<String> fits(Stream<Task> tasks) {
        return tasks.flatMap(task ->
                        task.contestants().stream().map(one -> task.split().fold() + "/" + one))
                .sorted()
                .toList();
    }
}
