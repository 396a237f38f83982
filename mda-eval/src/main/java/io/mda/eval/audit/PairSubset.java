package io.mda.eval.audit;

import io.mda.api.Pair;
import java.util.List;

/**
 * Some of a dataset's pairs, from which a paper may have made a matrix.
 *
 * @param fold the fold that they belong to, in the paper's own terms
 * @param leftOut the known pairs that are not among them
 * @param holdsTheTest whether the fold's test pairs are among them, beside its training pairs
 */
public record PairSubset(String fold, List<Pair> leftOut, boolean holdsTheTest) {}
