package io.mda.eval.plan;

import io.mda.api.Pair;
import io.mda.api.Split;
import io.mda.cache.Digest;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One fold's fits: a small value that a thread or a cluster can run.
 *
 * @param dataset its place in the spec
 * @param protocol its place in the spec
 * @param split what is held out
 * @param leaked whether this is the audit's copy, with similarities from the whole dataset
 * @param contestants the places in the spec of those still to fit
 * @param keepScores whether their scores are wanted, beside their ranks
 */
public record Task(
        int dataset, int protocol, Split split, boolean leaked, List<Integer> contestants, boolean keepScores)
        implements Serializable {

    /** Returns the same fits with their scores kept. */
    public Task keepingScores() {
        return new Task(dataset, protocol, split, leaked, contestants, true);
    }

    /** Returns the same fold with other contestants. */
    public Task with(List<Integer> others) {
        return new Task(dataset, protocol, split, leaked, List.copyOf(others), keepScores);
    }

    /** Hashes what the split holds, so that the same fold under another protocol or number is the same fit. */
    String hash() {
        Digest digest = new Digest()
                .addValue(List.of(
                        leaked,
                        split.withheld().cutOff(),
                        split.withheld().studies(),
                        split.candidates().skippedDiseases(),
                        split.candidates().skippedMirnas()));
        for (List<Pair> pairs : List.of(
                split.heldOut(),
                split.withheld().pairs(),
                split.candidates().skippedPairs(),
                split.candidates().sample(),
                split.withheld().disturbance().dropped(),
                split.withheld().disturbance().added())) {
            digest.add(pairs.size());
            pairs.forEach(pair -> digest.add(pair.disease()).add(pair.mirna()));
        }
        return digest.addValue(split.withheld().disturbance().studies()).hex();
    }

    /** With fewer folds than workers, shares each fold's contestants out too. */
    public static List<Task> divide(List<Task> tasks, int workers) {
        List<Task> divided = new ArrayList<>();
        for (Task task : tasks) {
            List<Integer> all = task.contestants();
            int parts = Math.min(all.size(), (workers + tasks.size() - 1) / tasks.size());
            for (int part = 0; part < parts; part++) {
                divided.add(task.with(IntStream.iterate(part, i -> i < all.size(), i -> i + parts)
                        .mapToObj(all::get)
                        .toList()));
            }
        }
        return divided;
    }
}
