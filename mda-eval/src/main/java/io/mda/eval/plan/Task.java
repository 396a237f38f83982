package io.mda.eval.plan;

import io.mda.api.Split;
import java.io.Serializable;
import java.util.List;

/**
 * One fold's fits: a small value that a thread or a cluster can run.
 *
 * @param dataset its place in the spec
 * @param protocol its place in the spec
 * @param split what is held out
 * @param leaked whether this is the audit's copy, with similarities from the whole dataset
 * @param contestants the places in the spec of those still to fit
 */
public record Task(int dataset, int protocol, Split split, boolean leaked, List<Integer> contestants)
        implements Serializable {
    /** Returns the same fold with other contestants. */
    public Task with(List<Integer> others) {
        return new Task(dataset, protocol, split, leaked, List.copyOf(others));
    }
}
