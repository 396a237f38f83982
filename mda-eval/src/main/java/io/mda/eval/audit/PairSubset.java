package io.mda.eval.audit;

import io.mda.api.Pair;
import java.util.List;

/**
 * Some of a dataset's pairs, from which a paper may have made a matrix.
 *
 * @param name which pairs they are, as in "the training pairs that go with test.csv"
 * @param leftOut the known pairs that are not among them
 * @param holdsTheTest whether the fold's test pairs are among them
 */
public record PairSubset(String name, List<Pair> leftOut, boolean holdsTheTest) {}
