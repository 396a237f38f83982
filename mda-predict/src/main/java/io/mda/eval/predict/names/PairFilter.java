package io.mda.eval.predict.names;

import java.io.Serializable;

/** Decides, from what is known of a pair, whether it stays in a list of candidates. */
public interface PairFilter extends Serializable {
    boolean admits(Novelty.PairStatus status);
}
