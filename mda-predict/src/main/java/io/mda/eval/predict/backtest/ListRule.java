package io.mda.eval.predict.backtest;

import io.mda.eval.predict.names.Novelty.PairStatus;
import java.io.Serializable;
import java.util.Set;

/**
 * What a list of candidates holds.
 *
 * @param admitted the statuses of the pairs that stay in it
 * @param withSubtypes whether a pair of a subtype counts for the disease, both as known and as a later find
 */
public record ListRule(Set<PairStatus> admitted, boolean withSubtypes) implements Serializable {}
